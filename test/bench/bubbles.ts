import assert from 'node:assert/strict';
import type { BubbleGame } from '../../src/bubble-game.js';
import { MAX_SIDE } from '../../src/bubbles/level.js';
import { atMost, inTurn, middle, printTable, type Cell } from './measure.js';
import { busyMs, FRAME_MS, openBrowser, SLOWDOWNS, SPEEDS, type Task } from './page.js';

const row = (ball: (x: number) => number | string) =>
  Array.from({ length: MAX_SIDE }, (_, x) => ball(x)).join('');

/** The largest board, full but for a shaft up the middle. A shot pops the top row, and all else pops or falls. */
const level = (ball: (x: number, y: number) => number) =>
  Array.from({ length: MAX_SIDE }, (_, y) =>
    row((x) => (!y ? 1 : x === 14 || x === 15 ? '.' : ball(x, y))),
  ).join('\n');

const COLLAPSES = { fall: level((x, y) => 2 + ((x + y) % 8)), pop: level(() => 1) };

/** The main thread's cost of the largest collapse in `dist/bubble-game.js`: script, style, layout and paint. */
const collapse =
  (text: string): Task<{ shot: number; frame: number }> =>
  async (page, devtools) => {
    await page.goto('/');
    const game = await page.evaluateHandle(async (text) => {
      // The first seed that deals the top row's colour.
      for (let seed = 0; ; seed++) {
        document.body.innerHTML = `<bubble-game seed="${seed}"><pre>${text}</pre></bubble-game>`;
        const game = document.body.firstChild as BubbleGame;
        await game.loaded;
        game.start();
        await game.updateComplete;
        if (game.shadowRoot!.querySelector('.next .red')) return game;
      }
    }, text);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));

    const idle = await busyMs(devtools);
    await game.evaluate(async (game) => {
      game.shoot(0);
      await game.updateComplete;

      game.shadowRoot!.getAnimations().forEach((animation) => animation.pause());
    });
    const before = await busyMs(devtools);
    // From the landing, which sets the collapse up, to the last ball.
    const frames = await game.evaluate(async ({ shadowRoot }) => {
      shadowRoot!.getAnimations().forEach((animation) => animation.finish());
      let frames = 0;
      for (; shadowRoot!.querySelector('.effects *'); frames++) await new Promise(requestAnimationFrame);
      return frames;
    });
    const frame = ((await busyMs(devtools)) - before) / frames;
    assert.equal(await game.evaluate((game) => game.remaining), 0);
    return { shot: before - idle, frame };
  };

export async function bench(): Promise<void> {
  const browser = await openBrowser({
    '/': '<!doctype html><script src="/dist/bubble-game.js"></script><body>',
  });
  const rows: Cell[][] = [];
  for (const [name, text] of Object.entries(COLLAPSES)) {
    const speeds = await inTurn(SLOWDOWNS, (rate) =>
      inTurn([rate, rate, rate], () => browser.visit(rate, collapse(text))),
    );
    const [frames, shots] = (['frame', 'shot'] as const).map((part) =>
      speeds.map((runs) => middle(runs.map((run) => run[part]))),
    );
    rows.push([`A frame while 842 balls ${name}`, ...frames], ['Resolving that shot', ...shots]);
    atMost(`A frame while 842 balls ${name}, against the frame budget`, frames[0] / FRAME_MS, 0.25);
  }
  await browser.close();
  printTable('The bubble game in Chromium, ms', ['', ...SPEEDS], rows);
}
