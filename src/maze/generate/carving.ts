// What the carvers share. Each turns a grid of closed cells into a perfect maze, and stored seeds depend on every draw.
import type { Random } from '../../play/random.js';
import { DOWN, LEFT, RIGHT, sidesIn, UP, type Maze } from '../grid.js';

export type Carver = (maze: Maze, random: Random) => void;

/** Twelve entries a mask, because twelve shares out evenly among one to four sides. */
const PICKS = Uint8Array.from({ length: 16 * 12 }, (_, i) => {
  const sides = sidesIn(i / 12);
  return sides[i % sides.length];
});

export const pickSide = (mask: number, random: Random): number => PICKS[mask * 12 + random(12)];

/** Every cell's inner sides, with a spare row above and below so that neighbours need no bounds check. */
export function paddedInnerSides({ width, open: { length } }: Maze): Uint8Array {
  const sides = new Uint8Array(length + 2 * width).fill(UP | RIGHT | DOWN | LEFT);
  for (let x = 0; x < width; x++) {
    sides[width + x] &= ~UP;
    sides[length + x] &= ~DOWN;
  }
  for (let rowStart = width; rowStart <= length; rowStart += width) {
    sides[rowStart] &= ~LEFT;
    sides[rowStart + width - 1] &= ~RIGHT;
  }
  return sides;
}

/** Tells a cell's neighbours, in a padded array, that it has joined the maze. */
export function claim(unclaimed: Uint8Array, width: number, cell: number): void {
  unclaimed[cell] &= ~DOWN;
  unclaimed[cell + width - 1] &= ~RIGHT;
  unclaimed[cell + width + 1] &= ~LEFT;
  unclaimed[cell + width + width] &= ~UP;
}
