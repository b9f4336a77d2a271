import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type * as Core from '../../src/core.js';
import { atMost, printTable, time } from './measure.js';

const SIZES = [100, 1000];
const LAYOUTS = [
  { grid: 'square' },
  { grid: 'hex' },
  { grid: 'triangle' },
  { grid: 'circle' },
  { shape: 'heart' },
];

/** Nanoseconds for each cell, at each size. */
async function generating(layout: object): Promise<number[]> {
  const { generateMaze }: typeof Core = await import(new URL('../../dist/lib/core.js', import.meta.url).href);
  const seed = `${Date.now()}`;
  return SIZES.map((width) => {
    const cells = generateMaze({ ...layout, width }).open.filter(Boolean).length;
    return (time((run) => generateMaze({ ...layout, width, seed: seed + run })) * 1e6) / cells;
  });
}

/** Each grid is timed in a process of its own, as on a page with one game, and then all in this one. */
export async function benchGrids(): Promise<void> {
  const rows: { name: string; layout: object; alone: number[] }[] = [];
  for (const layout of LAYOUTS) {
    const command = [...process.execArgv, fileURLToPath(import.meta.url), JSON.stringify(layout)];
    const alone: number[] = JSON.parse(`${execFileSync(process.execPath, command)}`);
    rows.push({ name: Object.values(layout)[0], layout, alone });
  }
  const table = [];
  for (const { name, layout, alone } of rows) table.push([name, ...alone, (await generating(layout))[1]]);
  printTable(
    'Generating on each grid, ns a cell',
    ['', 'Size 100', 'Size 1000', 'Size 1000, after those above'],
    table,
  );
  for (const { name, alone } of rows.slice(1, 4))
    atMost(
      `Generating on ${name}, against squares, a cell`,
      Math.max(...alone.map((cost, size) => cost / rows[0].alone[size])),
      3,
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await generating(JSON.parse(process.argv[2]))));
