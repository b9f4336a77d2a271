import { refuseSetting } from '../../play/settings.js';
import { atLine, fail } from '../../play/text.js';
import { neighbour, type Maze } from '../grid.js';
import { ARROWS } from '../grids/sides.js';
import { EXIT, FLOOR } from '../tiles/registry.js';
import { START } from './legend.js';
import type { Preamble } from './preamble.js';
import type { Draft } from './sheet.js';

/** Closes the border, and gives the cells of each gap that it had, in reading order. */
export function closeBorder(maze: Maze): number[][] {
  const { width, height, open } = maze;
  const gaps: number[][] = [[]];
  let cell = 0;
  for (const side of ARROWS.keys()) {
    for (let count = side % 2 ? height : width; count--;) {
      if (open[cell] & (1 << side)) gaps.at(-1)!.push(cell);
      else gaps.push([]);
      open[cell] &= ~(1 << side);
      if (count) cell = neighbour(maze, cell, (side + 1) % 4);
    }
  }
  // The walk ends where it began, perhaps in the middle of a gap.
  if (gaps[1]) gaps[0].push(...gaps.pop()!);
  return gaps.filter((gap) => gap.sort((a, b) => a - b).length).sort((a, b) => a[0] - b[0]);
}

/** Settles the start and the exits: by `from` and `to`, else by the marks, else by the gaps in the border. */
export function placeEnds([maze, placeOf]: Draft, gaps: number[][], { settings }: Preamble): void {
  const { width, height, tiles } = maze;
  const [from, to] = ['from', 'to'].map((name) => {
    const [value, line] = settings[name] ?? [];
    if (!value) return -1;
    const [, x, y] = (/^(\d+)[\s,;]+(\d+)$/.exec(value) ?? []).map(Number);
    const cell = y * width + x;
    if (x < width && [FLOOR, START, EXIT].includes(tiles[cell])) return cell;
    return atLine(line, () =>
      refuseSetting(name, value, `a floor cell from 0,0 to ${width - 1},${height - 1}`),
    );
  });
  let start = -1;
  let exits: number[] = [];
  for (let cell = 0; (cell = tiles.indexOf(START, cell)) >= 0; start = cell) {
    if (start >= 0 && from < 0) fail('two-starts', 'This is a second start. Keep one.', placeOf(cell));
    tiles[cell] = FLOOR;
  }
  if (start < 0 && !tiles.includes(EXIT)) {
    const ends = (gaps.length === 2 ? gaps : [[tiles.indexOf(FLOOR)], [tiles.lastIndexOf(FLOOR)]]).map(
      (cells) => cells.filter((cell) => tiles[cell] === FLOOR),
    );
    if (ends[1].includes(from) || ends[0].includes(to)) ends.reverse();
    [[start = -1], exits] = ends;
  }
  if (to >= 0) {
    tiles.set(tiles.map((tile) => (tile === EXIT ? FLOOR : tile)));
    exits = [to];
  }
  for (const cell of exits) tiles[cell] = EXIT;
  maze.start = from < 0 ? start : from;
  if (maze.start < 0) fail('no-start', 'There is no start. Mark one with *.');
  tiles[maze.start] = FLOOR;
}
