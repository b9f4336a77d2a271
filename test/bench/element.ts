import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { formatMaze, generateMaze, solveMaze, type Direction } from '../../src/core.js';
import type { MazeGame } from '../../src/maze-game.js';
import { launch, serve, type Route } from '../e2e/harness.js';
import { atLeast, atMost, busyMs, middle, printTable, type Cell } from './measure.js';

const seed = `${Date.now()}`;
const SLOWDOWNS = [1, 4];
const MOVES = 60;
const FRAME_MS = 1000 / 60;

const gzipped = (file: string): Route => ({
  body: gzipSync(readFileSync(file)),
  headers: { 'content-encoding': 'gzip' },
});

/** Both pages resolve `playable` with the milliseconds from their script tag to the frame after the first. */
const timed = (body: string) => `<!doctype html><script>
  const start = performance.now();
  var shown, playable = new Promise((resolve) => {
    shown = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });</script>${body}`;

const mazes = (count: number) =>
  timed(`<script src="/maze-game.js"></script>${'<maze-game size="10"></maze-game>'.repeat(count)}
  <script>Promise.all([...document.querySelectorAll('maze-game')].map((game) => game.loaded)).then(shown)</script>`);

const grid = Array.from({ length: 21 }, (_, y) =>
  y % 2 ? `#${y === 1 ? '*' : ' '}${' '.repeat(18)}#` : '#'.repeat(19) + ' #',
);

const routes: Record<string, Route> = {
  '/maze-game.js': gzipped('dist/maze-game.js'),
  '/kaplay.js': gzipped('node_modules/kaplay/dist/kaplay.js'),
  '/empty': '<!doctype html><script src="/maze-game.js"></script><body>',
  '/one': mazes(1),
  '/module/maze-game.js': gzipped('dist/module/maze-game.js'),
  '/module': timed(`<maze-game size="10"></maze-game><script type="module">
    import '/module/maze-game.js';
    document.querySelector('maze-game').loaded.then(shown)</script>`),
  '/fifty': mazes(50),
  '/kaplay': timed(`<script src="/kaplay.js"></script><body><script>
    const k = kaplay({ width: 525, height: 525, global: false });
    const level = k.addLevel(${JSON.stringify(grid)}, { tileWidth: 25, tileHeight: 25,
      tiles: { '#': () => [k.rect(25, 25)], '*': () => [k.rect(25, 25), k.color(255, 0, 0), 'player'] } });
    k.onKeyPress('right', () => level.get('player')[0].moveRight());
    k.onDraw(shown);</script>`),
};

type Task<T> = (page: Page, devtools: CDPSession) => Promise<T>;

/** Runs a task in a fresh profile, with the CPU slowed. */
async function visit<T>(browser: Browser, url: string, rate: number, task: Task<T>): Promise<T> {
  const page = await browser.newPage();
  await page.addInitScript('globalThis.__name = (value) => value');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await devtools.send('Performance.enable');
  await page.goto(url);
  const result = await task(page, devtools);
  await page.close();
  return result;
}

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
  (size: number, skipped: number, more = {}): Task<number> =>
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
  (settings: object): Task<number> =>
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

const callCost =
  (method: 'hint' | 'save' | 'restore', size: number, moves: number): Task<number> =>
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

const firstFrame: Task<number> = (page) => page.evaluate('playable');

const loadCost =
  (settings: object): Task<number> =>
  async (page, devtools) => {
    const before = await busyMs(devtools);
    await mount(page, settings, []);
    return (await busyMs(devtools)) - before;
  };

export async function benchElement(): Promise<void> {
  routes['/drawing.txt'] = formatMaze(generateMaze({ width: 1000, seed }));
  const [server, browser] = [await serve(routes), await launch()];
  const rows: Cell[][] = [];
  async function row(name: string, path: string, task: Task<number>, runs = 3): Promise<number[]> {
    const medians = [];
    for (const rate of SLOWDOWNS) {
      const results = [];
      for (let run = 0; run < runs; run++)
        results.push(await visit(browser, server.origin + path, rate, task));
      medians.push(middle(results));
    }
    rows.push([name, ...medians]);
    return medians;
  }

  const [ours] = await row('Script tag to first playable frame', '/one', firstFrame, 5);
  const [kaplay] = await row('The same for a minimal grid maze on kaplay', '/kaplay', firstFrame, 5);
  await row('The same as ours, from the module build', '/module', firstFrame, 5);
  await row('The same for fifty games', '/fifty', firstFrame);
  await row('Show a generated 1000×1000 maze', '/empty', loadCost({ size: 1000 }), 1);
  await row('Show a 1000×1000 line drawing from `src`', '/empty', loadCost({ src: '/drawing.txt' }), 1);
  const [small] = await row('A move at 25×25', '/empty', moveCost(25, 10));
  const [large] = await row('A move at 1000×1000, from move 10', '/empty', moveCost(1000, 10));
  const [late] = await row('The same from move 10,000', '/empty', moveCost(1000, 10_000));
  await row(
    'The same in darkness, among 100,000 coins',
    '/empty',
    moveCost(1000, 10_000, { sight: 4, coins: 100_000 }),
    1,
  );
  const hunt = { coins: 1000, target: 1000, portals: 9 };
  await row('A move at 100×100, with portals and a target', '/empty', moveCost(100, 10, hunt), 1);
  await row('The same at 1000×1000', '/empty', moveCost(1000, 10, hunt), 1);
  await row('A move at 1000×1000, with three keys', '/empty', moveCost(1000, 10, { keys: 3 }), 1);
  const gridRatios = [];
  for (const grid of ['hex', 'triangle', 'circle']) {
    const [few] = await row(`A move on ${grid}, size 25`, '/empty', moveCost(25, 10, { grid }));
    const [many] = await row('The same at size 1000', '/empty', moveCost(1000, 10, { grid }));
    gridRatios.push(many / few);
  }
  const frames = [];
  for (const settings of [{ size: 17 }, { size: 1000 }, { size: 1000, grid: 'hex' }]) {
    const name = `A frame with four chasers, size ${Object.values(settings).join(', ')}`;
    frames.push((await row(name, '/empty', chaseCost(settings), 1))[0]);
  }
  for (const method of ['hint', 'save', 'restore'] as const) {
    await row(`\`${method}()\` at 25×25`, '/empty', callCost(method, 25, 40), 1);
    await row(`\`${method}()\` at 1000×1000`, '/empty', callCost(method, 1000, 10_000), 1);
  }
  await browser.close();
  server.close();

  printTable('The built script in Chromium, ms', ['', 'Full speed', 'CPU slowed 4×'], rows);
  atLeast('First playable frame, against kaplay', kaplay / ours, 2);
  atMost('A move at 1000×1000, against one at 25×25', large / small, 1.5);
  atMost('The same on another grid, at worst', Math.max(...gridRatios), 1.5);
  atMost(
    'A frame with four chasers, against the frame budget, at worst',
    Math.max(...frames) / FRAME_MS,
    0.25,
  );
  atMost('Move 10,000, against move 10', late / large, 1.5);
}
