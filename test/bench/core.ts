import assert from 'node:assert/strict';
import { asText, blocks, seed } from './inputs.js';
import { atLeast, atMost, inTurn, middle, printTable, time } from './measure.js';
import { core } from './package.js';
import { generators, solvers } from './peers.js';

const { generateMaze, parseMaze, solveMaze } = core;
const SIDES = [25, 100, 1000];

async function generation(): Promise<void> {
  const ours = (algorithm: string) =>
    inTurn(SIDES, (width) => time((run) => generateMaze({ width, algorithm, seed: seed + run })));
  const base = await ours('backtracker');
  const others = await inTurn(
    ['frontier', 'kruskal', 'wilson', 'division'],
    async (name) => [name, ...(await ours(name))] as const,
  );
  const peers = await inTurn(Object.entries(generators), async ([name, generate]) => {
    // generate-maze takes seconds at 1000², and is the slowest at every size.
    const sides = name === 'generate-maze' ? SIDES.slice(0, 2) : SIDES;
    return [name, ...(await inTurn(sides, (side) => time(() => generate(side))))] as const;
  });
  printTable(
    'Generating, ms',
    ['', '25²', '100²', '1000²'],
    [['backtracker (default)', ...base], ...others, ...peers],
  );
  for (const [size, target] of [
    [1, 2.5],
    [2, 6],
  ]) {
    const fastest = Math.min(...peers.map(([, ...times]) => times[size] ?? Infinity));
    atLeast(`Generation at ${SIDES[size]}², against the fastest peer`, fastest / base[size], target);
  }
  for (const [name, , , large] of others)
    atMost(`${name} at 1000², against the default`, large / base[2], name === 'wilson' ? 10 : 4);
}

async function solving(): Promise<void> {
  const cases = [1, 2, 3, 4, 5].map((variant) => {
    const rows = blocks(500, variant);
    const text = asText(rows);
    const maze = parseMaze(text);
    for (const solve of Object.values(solvers)) assert.equal(solve(rows, 999), solveMaze(maze)!.length);
    return { rows, text, maze };
  });
  const mean = async (solve: (one: (typeof cases)[0]) => unknown) =>
    (await inTurn(cases, (one) => time(() => solve(one)))).reduce((sum, ms) => sum + ms) / cases.length;
  const ours = await mean(({ maze }) => solveMaze(maze));
  const fromText = await mean(({ text }) => solveMaze(parseMaze(text)));
  const peers = await inTurn(
    Object.entries(solvers),
    async ([name, solve]) => [name, await mean(({ rows }) => solve(rows, 999))] as const,
  );
  printTable(
    'Solving 1001×1001 blocks, set-up included',
    ['', 'ms'],
    [['solveMaze', ours], ['parseMaze, then solveMaze', fromText], ...peers],
  );
  const fastest = Math.min(...peers.map(([, ms]) => ms));
  atLeast('Solving, against the fastest peer', fastest / ours, 15);
  atLeast('From text to solution, against the fastest peer from its own grid', fastest / fromText, 10);

  const ratios = await inTurn([1, 2, 3], async (variant) => {
    const text = asText(blocks(1000, variant));
    const maze = parseMaze(text);
    return (await time(() => parseMaze(text))) / (await time(() => solveMaze(maze)));
  });
  atMost('Reading and checking 2001×2001, against solving it', middle(ratios), 3);
}

export async function bench(): Promise<void> {
  await generation();
  await solving();
}
