import type { Browser, CDPSession, Page } from 'playwright-core';
import { launch, serve, type Route } from '../e2e/harness.js';
import { inTurn, middle } from './measure.js';

export const FRAME_MS = 1000 / 60;
export const SLOWDOWNS = [1, 4];
export const SPEEDS = ['Full speed', 'CPU slowed 4×'];

export type Task<T = number> = (page: Page, devtools: CDPSession) => Promise<T>;

/** Runs a task on a blank page in a fresh profile, with the CPU slowed. */
async function onPage<T>(browser: Browser, baseURL: string, rate: number, task: Task<T>): Promise<T> {
  const page = await browser.newPage({ baseURL });
  await page.addInitScript('globalThis.__name = (value) => value');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  // Time on the CPU, which other programs do not add to.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const result = await task(page, devtools);
  await page.close();
  return result;
}

/** Starts a server and a Chromium. */
export async function openBrowser(routes: Record<string, Route>, root?: string) {
  const [server, browser] = [await serve(routes, root), await launch()];
  const visit = <T>(rate: number, task: Task<T>) => onPage(browser, server.origin, rate, task);
  /** A task's median at each speed. */
  const medians = (task: Task, runs = 3) =>
    inTurn(SLOWDOWNS, async (rate) => middle(await inTurn(Array(runs).fill(task), () => visit(rate, task))));
  return { visit, medians, close: () => (server.close(), browser.close()) };
}

/** How long a page's main thread has been busy. */
export async function busyMs(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
}
