import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { formatMaze, generateMaze, solveMaze, type Direction } from '../../src/core.js';
import type { MazeGame } from '../../src/maze-game.js';
import { seed, table } from './inputs.js';
import { atMost, middle, printTable, type Cell } from './measure.js';
import { busyMs, FRAME_MS, openBrowser, SPEEDS, type Task } from './page.js';

const MOVES = 60;
const PRESSES = 31;

/** Adds a game and plays a walk at once. */
const mount = (page: Page, settings: object, walk: Direction[]) =>
  page.evaluateHandle(
    async ([settings, walk]) => {
      const game = document.body.appendChild(
        Object.assign(document.createElement('maze-game'), settings),
      ) as MazeGame;
      await game.loaded;
      for (const direction of walk) game.move(direction);
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
      for (const animation of game.shadowRoot!.querySelector('maze-board')!.shadowRoot!.getAnimations())
        animation.finish();
      return game;
    },
    [settings, walk] as const,
  );

const wayOut = (size: number, more: object) => solveMaze(generateMaze({ width: size, seed, ...more }))!;

/** The main thread's milliseconds for a move and its frame: script, style, layout and paint. */
const moveCost =
  (size: number, skipped: number, more = {}): Task =>
  async (page, devtools) => {
    const walk = wayOut(size, more);
    const game = await mount(page, { size, seed, ...more }, walk.slice(0, skipped));
    const before = await busyMs(devtools);
    await game.evaluate(
      async (game, steps) => {
        for (const direction of steps) {
          game.move(direction);
          await new Promise(requestAnimationFrame);
        }
      },
      walk.slice(skipped, skipped + MOVES),
    );
    return ((await busyMs(devtools)) - before) / MOVES;
  };

/** The main thread's milliseconds for a frame, while four chasers run at their fastest and the player flees. */
const chaseCost =
  (settings: object): Task =>
  async (page, devtools) => {
    const game = await mount(page, { seed, chasers: 4, pace: 'fast', lives: 9, ...settings }, []);
    await game.evaluate((game) => (game.focus(), game.start()));
    const before = await busyMs(devtools);
    const start = performance.now();
    for (let turn = 0; turn < 6; turn++) {
      await page.keyboard.press(`Shift+Arrow${turn % 2 ? 'Down' : 'Right'}`);
      await game.evaluate(async () => {
        for (let frame = 0; frame < 25; frame++) await new Promise(requestAnimationFrame);
      });
    }
    return (((await busyMs(devtools)) - before) / (performance.now() - start)) * FRAME_MS;
  };

/**
 * Resolves at the end of the first frame after the next key press, with the milliseconds that the press and that frame
 * took. The wait between them, for the screen's next refresh, is no work of the page's.
 */
function nextPress(game: MazeGame) {
  const player = () => game.shadowRoot!.querySelector('maze-board')!.shadowRoot!.querySelector('.player')!;
  const before = player().getAttribute('style');
  const drawn = new Promise<{ work: number; hasMoved: boolean }>((resolve) => {
    let [began, work] = [0, 0];
    const end = () => (work += performance.now() - began);
    const { port1, port2 } = new MessageChannel();
    addEventListener('keydown', () => (began = performance.now()), { capture: true, once: true });
    // The game has drawn by then, in the microtasks after its own listener.
    game.addEventListener(
      'keydown',
      () => {
        end();
        requestAnimationFrame(() => {
          began = performance.now();
          const hasMoved = player().getAttribute('style') !== before;
          port1.onmessage = () => resolve({ work: end(), hasMoved });
          port2.postMessage(null);
        });
      },
      { once: true },
    );
  });
  return { drawn };
}

/** From a real key press to the frame that shows the move, among chasers that run. */
const pressCost =
  (settings: object): Task =>
  async (page) => {
    const game = await mount(page, { seed, pace: 'slow', lives: 9, ...settings }, []);
    await game.evaluate((game) => (game.focus(), game.start()));
    const times = [];
    while (times.length < PRESSES) {
      // A player who is under way steps in time with the chasers, so this one stands first.
      await page.waitForTimeout(300);
      const heading = await game.evaluate(({ view }) => view.ways.find(({ open }) => open)!.heading);
      const press = await game.evaluateHandle(nextPress);
      const key = `Arrow${['Up', 'Right', 'Down', 'Left'][Math.round(heading / 90) % 4]}`;
      await page.keyboard.down(key);
      const { work, hasMoved } = await press.evaluate(({ drawn }) => drawn);
      await page.keyboard.up(key);
      times.push(hasMoved ? work : Infinity);
    }
    assert(middle(times) < Infinity, 'The first frame after a press did not show the move.');
    return middle(times);
  };

const callCost =
  (method: 'hint' | 'save' | 'restore', size: number, moves: number): Task =>
  async (page) => {
    const game = await mount(page, { size, seed }, wayOut(size, {}).slice(0, moves));
    if (method === 'hint') await game.evaluate((game) => ((game.portals = 3), game.loaded));
    return game.evaluate(async (game, method) => {
      const saved = game.save();
      const start = performance.now();
      for (let run = 0; run < 5; run++) await (method === 'restore' ? game.restore(saved) : game[method]());
      return (performance.now() - start) / 5;
    }, method);
  };

const loadCost =
  (settings: object): Task =>
  async (page, devtools) => {
    const before = await busyMs(devtools);
    await mount(page, settings, []);
    return (await busyMs(devtools)) - before;
  };

export async function bench(): Promise<void> {
  const browser = await openBrowser({
    '/': '<!doctype html><script src="/dist/maze-game.js"></script><body>',
    '/drawing.txt': formatMaze(generateMaze({ width: 1000, seed })),
  });
  const rows: Cell[][] = [];
  async function row(name: string, task: Task, runs?: number): Promise<number[]> {
    const medians = await browser.medians(
      async (page, tools) => (await page.goto('/'), task(page, tools)),
      runs,
    );
    rows.push([name, ...medians]);
    return medians;
  }

  await row('Show a generated 1000×1000 maze', loadCost({ size: 1000 }), 1);
  await row('Show a 1000×1000 line drawing from `src`', loadCost({ src: '/drawing.txt' }), 1);
  const [small] = await row('A move at 25×25', moveCost(25, 10));
  const [large] = await row('A move at 1000×1000, from move 10', moveCost(1000, 10));
  const [late] = await row('The same from move 10,000', moveCost(1000, 10_000));
  await row(
    'The same in darkness, among 100,000 coins',
    moveCost(1000, 10_000, { sight: 4, coins: 100_000 }),
    1,
  );
  const hunt = { coins: 1000, target: 1000, portals: 9 };
  await row('A move at 100×100, with portals and a target', moveCost(100, 10, hunt), 1);
  await row('The same at 1000×1000', moveCost(1000, 10, hunt), 1);
  await row('A move at 1000×1000, with three keys', moveCost(1000, 10, { keys: 3 }), 1);
  const gridRatios = [];
  for (const grid of ['hex', 'triangle', 'circle']) {
    const [few] = await row(`A move on ${grid}, size 25`, moveCost(25, 10, { grid }));
    const [many] = await row('The same at size 1000', moveCost(1000, 10, { grid }));
    gridRatios.push(many / few);
  }
  const frames = [];
  for (const settings of [{ size: 17 }, { size: 1000 }, { size: 1000, grid: 'hex' }]) {
    const name = `A frame with four chasers, size ${Object.values(settings).join(', ')}`;
    frames.push((await row(name, chaseCost(settings), 1))[0]);
  }
  const presses = [];
  for (const [name, settings] of Object.entries({
    'four chasers': { chasers: 4 },
    'four chasers at size 1000, hex': { chasers: 4, size: 1000, grid: 'hex' },
    'an answer chase': { mode: 'chase', questions: `data:,${encodeURIComponent(table(10))}` },
  }))
    presses.push((await row(`Key press to drawn move, ${name}`, pressCost(settings), 1))[1]);
  for (const method of ['hint', 'save', 'restore'] as const) {
    await row(`\`${method}()\` at 25×25`, callCost(method, 25, 40), 1);
    await row(`\`${method}()\` at 1000×1000`, callCost(method, 1000, 10_000), 1);
  }
  await browser.close();

  printTable('The built script in Chromium, ms', ['', ...SPEEDS], rows);
  atMost('A move at 1000×1000, against one at 25×25', large / small, 1.5);
  atMost('The same on another grid, at worst', Math.max(...gridRatios), 1.5);
  atMost(
    'A frame with four chasers, against the frame budget, at worst',
    Math.max(...frames) / FRAME_MS,
    0.25,
  );
  atMost(
    'Key press to drawn move in a chase, CPU slowed 4×, against a frame',
    Math.max(...presses) / FRAME_MS,
    1,
  );
  atMost('Move 10,000, against move 10', late / large, 1.5);
}
