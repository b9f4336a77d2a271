import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { seed } from './inputs.js';
import { atMost, inTurn, printTable, time } from './measure.js';
import { core } from './package.js';

const SIZES = [100, 1000];

/** Nanoseconds for each cell, at each size. */
const generating = (layout: object): Promise<number[]> =>
  inTurn(SIZES, async (width) => {
    const cells = core.generateMaze({ ...layout, width }).open.filter(Boolean).length;
    return ((await time((run) => core.generateMaze({ ...layout, width, seed: seed + run }))) * 1e6) / cells;
  });

/** In a process of its own, as on a page with one game. */
function alone(layout: object): number[] {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), JSON.stringify(layout)];
  return JSON.parse(`${execFileSync(process.execPath, command)}`);
}

export function bench(): void {
  const grids = core.GRID_NAMES.map((grid) => [grid, ...alone({ grid })] as const);
  const shapes = core.SHAPES.map((shape) => [`shape ${shape}`, ...alone({ shape })]);
  printTable(
    'Generating each grid and shape, ns a cell',
    ['', 'Size 100', 'Size 1000'],
    [...grids, ...shapes],
  );
  const [[, ...squares], ...others] = grids;
  for (const [name, ...costs] of others) {
    const ratios = costs.map((cost, size) => cost / squares[size]);
    atMost(`Generating on ${name}, against squares, a cell`, Math.max(...ratios), 3);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await generating(JSON.parse(process.argv[2]))));
