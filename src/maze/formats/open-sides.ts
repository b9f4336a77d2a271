import type { Maze } from '../grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../grids/sides.js';
import { WALL } from '../tiles/registry.js';

/** For a grid of blocks: opens each side that has no wall on either hand, those on the border too. */
export function openSides({ width, tiles }: Maze): Uint8Array {
  // 1 for a cell that is no wall, with a spare row above and below. Sums are far quicker than tests at this size.
  const free = new Uint8Array(tiles.length + 2 * width).fill(1);
  const open = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) free[cell + width] = +(tiles[cell] !== WALL);
  for (let cell = 0, at = width; cell < tiles.length; cell++, at++) {
    open[cell] =
      free[at] *
      (free[at - width] * UP + free[at + 1] * RIGHT + free[at + width] * DOWN + free[at - 1] * LEFT);
  }
  for (let first = 0, last = width - 1; first < tiles.length; first += width, last += width) {
    if (tiles[first] !== WALL) open[first] |= LEFT;
    if (tiles[last] !== WALL) open[last] |= RIGHT;
  }
  return open;
}
