import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { MazeGame } from '../../src/maze-game.js';
import { phone, touchDrag, useSite } from './harness.js';

const site = useSite({}, 'dist/site');
const QUIZ = encodeURIComponent(
  'Why do we have seasons?,The axis is tilted,We move nearer the Sun,The Moon,Clouds',
);

describe('a chase', () => {
  it('is steered by a finger: a swipe runs on, an early one turns, and the page stays put', async () => {
    const maze = '############/#*.......#m#/######.#####/######....-#/############';
    site.routes['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
      <script src="/maze-game.js"></script><maze-game maze="${maze}"></maze-game><div style="height: 3000px"></div>`;
    const page = await site.newPage(phone);
    await page.clock.install({ time: 0 });
    await page.goto(site.url('/'));
    await page.locator('[state=ready]').waitFor();
    await page.clock.pauseAt(600_000);
    await page
      .getByRole('button', { name: 'Start', exact: true })
      .evaluate((button: HTMLElement) => button.click());
    await touchDrag(page, { x: 100, y: 300 }, { x: 200, y: 300 });
    await page.clock.runFor(450);
    await touchDrag(page, { x: 200, y: 300 }, { x: 200, y: 370 });
    await page.clock.runFor(3000);
    assert.deepEqual(await page.locator('maze-game').evaluate(({ state }: MazeGame) => [state, scrollY]), [
      'won',
      0,
    ]);
  });

  for (const [width, height, smallest] of [
    [1366, 657, 30],
    [1920, 1080, 48],
  ]) {
    it(`fills a ${width}×${height} window of its own, with a question that reads from afar`, async () => {
      const page = await site.open(`/play.html?mode=chase&pace=calm&title=Seasons&quiz=${QUIZ}`, {
        viewport: { width, height },
      });
      await page.getByRole('button', { name: 'Start', exact: true }).click();
      await page.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
      const box = (await page.locator('maze-game').boundingBox())!;
      assert.ok(box.width > width * 0.95 && box.height > height * 0.85, `It is ${box.width}×${box.height}.`);
      const size = await page
        .locator('.asked')
        .evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
      assert.ok(size >= smallest, `The question is ${size} px.`);
    });
  }
});
