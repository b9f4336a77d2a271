import type { Maze } from '../grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../grids/sides.js';
import { WALL } from '../tiles/registry.js';
import { AT_ONCE, inEachByte, translate, viewOf } from './bytes.js';

const ALL = UP | RIGHT | DOWN | LEFT;
const SIDES_OF_TILE = new Uint8Array(256).fill(ALL).fill(0, WALL, WALL + 1);
const [UPS, RIGHTS, DOWNS, LEFTS] = [UP, RIGHT, DOWN, LEFT].map(inEachByte);

/** Keeps each side that the cell beyond it has too. `sides` has a spare row before the first. */
function agree(sides: DataView, open: DataView, width: number, length: number): void {
  for (let cell = 0, at = width; cell < length; cell += AT_ONCE, at += AT_ONCE) {
    const beyond =
      (sides.getInt32(at - width, true) & UPS) |
      (sides.getInt32(at + 1, true) & RIGHTS) |
      (sides.getInt32(at + width, true) & DOWNS) |
      (sides.getInt32(at - 1, true) & LEFTS);
    open.setInt32(cell, sides.getInt32(at, true) & beyond, true);
  }
}

/** For a grid of blocks: opens each side that has no wall on either hand, those on the border too. */
export function openSides({ width, tiles }: Maze): Uint8Array {
  const { length } = tiles;
  const withMargin = new Uint8Array(width + length + width + AT_ONCE);
  withMargin.set(tiles, width);
  const open = new Uint8Array(length + AT_ONCE);
  agree(viewOf(translate(withMargin, SIDES_OF_TILE)), viewOf(open), width, length);
  for (let first = 0, last = width - 1; first < length; first += width, last += width) {
    if (tiles[first] !== WALL) open[first] |= LEFT;
    if (tiles[last] !== WALL) open[last] |= RIGHT;
  }
  return open.slice(0, length);
}
