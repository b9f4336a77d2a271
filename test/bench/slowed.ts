import { buildSync } from 'esbuild';
import { printTable } from './measure.js';
import { core, importer } from './package.js';
import { openBrowser } from './page.js';
import { tasksFor } from './tasks.js';

const IN_PAGE = `
  import * as core from '../../dist/lib/core.js';
  import * as importer from '../../dist/lib/import.js';
  import { tasksFor } from './tasks.js';
  globalThis.timeOnce = async (name, share) => {
    const call = tasksFor(core, importer)[name](share);
    const start = performance.now();
    await call(0);
    return performance.now() - start;
  };`;

/** Times every task once in a fresh page, before the engine has warmed to it, as a slow device meets it. */
export async function bench(): Promise<void> {
  const stdin = { contents: IN_PAGE, resolveDir: 'test/bench' };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  const browser = await openBrowser({ '/': '<script src="/tasks.js"></script>', '/tasks.js': script.text });
  const rows = [];
  for (const name of Object.keys(tasksFor(core, importer))) {
    const times = await browser.visit(4, async (page) => {
      await page.goto('/');
      const timeOnce = (share: number) =>
        page.evaluate<number>(`timeOnce(${JSON.stringify(name)}, ${share})`);
      return [await timeOnce(0.01), await timeOnce(1)];
    });
    rows.push([name, ...times]);
  }
  await browser.close();
  printTable('First calls in Chromium, CPU slowed 4×, ms', ['', 'A hundredth', 'Whole'], rows);
}
