import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type * as Core from '../../src/core.js';
import { DOWN, RIGHT } from '../../src/maze/grids/sides.js';
import { atLeast, atMost, middle, printTable, time } from './measure.js';
import { generators, solvers } from './peers.js';

const core: typeof Core = await import(new URL('../../dist/lib/core.js', import.meta.url).href);
const { formatMaze, generateMaze, parseMaze, parseQuestions, solveMaze, verifyRun } = core;

/** New for each run of the benchmark, so that nothing can be tuned to it. */
const seed = `${Date.now()}`;

/** A generated maze as rows of 1 for wall and 0 for floor. */
function blocks(cells: number, variant = 0): number[][] {
  const rows = Array.from({ length: 2 * cells + 1 }, () => Array<number>(2 * cells + 1).fill(1));
  generateMaze({ width: cells, seed: seed + variant }).open.forEach((sides, cell) => {
    const [x, y] = [(cell % cells) * 2 + 1, Math.floor(cell / cells) * 2 + 1];
    rows[y][x] = 0;
    if (sides & RIGHT) rows[y][x + 1] = 0;
    if (sides & DOWN) rows[y + 1][x] = 0;
  });
  return rows;
}

const asText = (rows: number[][], symbols = ' #', separator = '') =>
  rows.map((row) => row.map((wall) => symbols[wall]).join(separator)).join('\n');

function generation(): void {
  const sides = [25, 100, 1000];
  const ours = (algorithm: string) =>
    sides.map((width) => time((run) => generateMaze({ width, algorithm, seed: seed + run })));
  const base = ours('backtracker');
  const others = ['frontier', 'kruskal', 'wilson', 'division'].map((name) => [name, ...ours(name)] as const);
  // generate-maze takes seconds at 1000², and is the slowest at every size.
  const peers = Object.entries(generators).map(
    ([name, generate]) =>
      [
        name,
        ...sides.map((side) =>
          name === 'generate-maze' && side > 100 ? Infinity : time(() => generate(side)),
        ),
      ] as const,
  );
  const rows = [['backtracker (default)', ...base], ...others, ...peers];
  printTable(
    'Generating, ms',
    ['', '25²', '100²', '1000²'],
    rows.map((row) => row.map((cell) => (cell === Infinity ? 'not run' : cell))),
  );
  atLeast(
    'Generation at 100², against the fastest peer',
    Math.min(...peers.map((row) => row[2])) / base[1],
    2,
  );
  atLeast(
    'Generation at 1000², against the fastest peer',
    Math.min(...peers.map((row) => row[3])) / base[2],
    5,
  );
  for (const [name, , , large] of others)
    atMost(`${name} at 1000², against the default`, large / base[2], name === 'wilson' ? 10 : 4);
}

function solving(): void {
  const cases = [1, 2, 3].map((variant) => {
    const rows = blocks(500, variant);
    const text = asText(rows);
    const maze = parseMaze(text);
    for (const solve of Object.values(solvers)) assert.equal(solve(rows, 999), solveMaze(maze)!.length);
    return { rows, text, maze };
  });
  const total = (solve: (one: (typeof cases)[0]) => unknown) =>
    cases.reduce((sum, one) => sum + time(() => solve(one)), 0) / cases.length;
  const ours = total(({ maze }) => solveMaze(maze));
  const fromText = total(({ text }) => solveMaze(parseMaze(text)));
  const peers = Object.entries(solvers).map(
    ([name, solve]) => [name, total(({ rows }) => solve(rows, 999))] as [string, number],
  );
  printTable(
    'Solving 1001×1001 blocks, set-up included',
    ['', 'ms'],
    [['solveMaze', ours], ['parseMaze (which solves too), then solveMaze', fromText], ...peers],
  );
  atLeast('Solving, against the fastest peer', Math.min(...peers.map(([, ms]) => ms)) / ours, 15);

  const ratios = [1, 2, 3].map((variant) => {
    const text = asText(blocks(1000, variant));
    const maze = parseMaze(text);
    return time(() => parseMaze(text)) / time(() => solveMaze(maze));
  });
  atMost('Reading and checking 2001×2001, against solving it', middle(ratios), 3);
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Megabytes that are in use right after a call and were not before it. */
function megabytes(call: (run: number) => unknown): number {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  return middle(
    [1, 2, 3].map((run) => {
      // Array buffers are freed by the collection after the one that finds them dead.
      collectGarbage();
      collectGarbage();
      const before = used();
      call(run);
      return (used() - before) / 1e6;
    }),
  );
}

const questions = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join('\n');
const table = (count: number) =>
  questions(count, (index) => `What is ${index} + 1?,${index + 1},${index},${index + 2}`);

/** Each prepares a task at a share of its largest size. */
const TASKS: Record<string, (share: number, side: number) => (run: number) => unknown> = {
  'Generate 1000²': (_, width) => (run) => generateMaze({ width, seed: seed + run }),
  'Generate 1000² with loops': (_, width) => (run) => generateMaze({ width, seed: seed + run, loops: 0.5 }),
  'Generate 1000² with 30,000 items and 9 portals': (share, width) => (run) =>
    generateMaze({ width, seed: seed + run, coins: 20_000 * share, bombs: 10_000 * share, portals: 9 }),
  'Generate and solve 1000² with three keys': (_, width) => (run) =>
    solveMaze(generateMaze({ width, seed: seed + run, keys: 3 })),
  'Place 1,000 questions': (share) => {
    const text = table(1000 * share);
    return (run) => core.planGame({ questions: text }).level(0, seed + run);
  },
  'Solve 1000² with loops and portals': (_, width) => {
    // Where the exit falls in a search varies widely, so this one visits every cell.
    const maze = generateMaze({ width, seed, loops: 0.5, portals: 9 });
    maze.tiles[maze.tiles.length - 1] = 0;
    return () => solveMaze(maze);
  },
  'Read a 2001² character grid': (_, side) => reading(asText(blocks(side))),
  'Read a 2001² emoji grid': (_, side) => reading(asText(blocks(side), '⬜⬛')),
  'Read a 2001² CSV grid': (_, side) => reading(asText(blocks(side), '01', ',')),
  'Read a 1000² line drawing': (_, width) => reading(formatMaze(generateMaze({ width, seed }))),
  'Read 1,000 questions from a table': (share) => parseQuestions.bind(null, table(1000 * share)),
  'Read 1,000 questions with a key column': (share) =>
    parseQuestions.bind(
      null,
      `Question,A,B,C,Answer\n${questions(1000 * share, (index) => `Is ${index} even?,Yes,No,Both,${'AB'[index % 2]}`)}`,
    ),
  'Read 1,000 Aiken questions': (share) =>
    parseQuestions.bind(
      null,
      questions(1000 * share, (index) => `Is ${index} even?\nA. Yes\nB. No\nANSWER: ${'AB'[index % 2]}\n`),
    ),
  'Verify a run of 100,000 moves': (share) => {
    const run = 'rl'.repeat(50_000 * share - 1) + 'rr';
    return () => assert(verifyRun({ maze: '#####/#*.-#/#####' }, run).won);
  },
};

const reading = (text: string) => () => parseMaze(text);

function scaling(): void {
  const rows = Object.entries(TASKS).map(([name, prepare]) => {
    const [hundredth, tenth, whole] = [0.01, 0.1, 1].map((share) =>
      prepare(share, Math.round(1000 * Math.sqrt(share))),
    );
    return [name, time(hundredth), time(tenth), time(whole), megabytes(tenth), megabytes(whole)] as const;
  });
  printTable(
    'Growth with the input',
    ['', 'A hundredth, ms', 'A tenth, ms', 'Whole, ms', 'A tenth, MB', 'Whole, MB'],
    rows.map((row) => [...row]),
  );
  for (const [what, small, large] of [
    ['time', 2, 3],
    ['memory', 4, 5],
  ] as const) {
    const [worst] = [...rows].sort((a, b) => b[large] / b[small] - a[large] / a[small]);
    atMost(`Ten times the input, ${what}, at worst (${worst[0]})`, worst[large] / worst[small], 12);
  }
}

export function benchCore(): void {
  generation();
  solving();
  scaling();
}
