// The grid of every maze file and plain generated maze: squares that fill a rectangle.
import type { Area, Maze } from '../grid.js';
import type { Grid } from './definition.js';
import { rectangleTrail, rectangleWalls } from './rectangle-paths.js';
import { ARROWS, DOWN, LEFT, RIGHT, UP } from './sides.js';

const [NOT_UP, NOT_RIGHT, NOT_DOWN, NOT_LEFT] = [~UP, ~RIGHT, ~DOWN, ~LEFT];
const ACROSS = Int8Array.of(0, 1, 0, -1);
const BELOW = Int8Array.of(-1, 0, 1, 0);

/** The cells of a block of columns and rows, as far as the maze has them. */
export function cellsOfBlock({ width, height }: Maze, { left, top, right, bottom }: Area): number[] {
  const cells = [];
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, right); x++) cells.push(y * width + x);
  }
  return cells;
}

export const RECTANGLE: Grid = {
  directions: ARROWS,
  fit: (width, height) => [width, height],

  lattice({ width, height }) {
    const length = width * height;
    const sides = new Uint8Array(length).fill(UP | RIGHT | DOWN | LEFT);
    for (let x = 0; x < width; x++) {
      sides[x] &= ~UP;
      sides[length - 1 - x] &= ~DOWN;
    }
    for (let first = 0; first < length; first += width) {
      sides[first] &= ~LEFT;
      sides[first + width - 1] &= ~RIGHT;
    }
    return sides;
  },

  neighbour: ({ width }, cell, side) => cell + ACROSS[side] + BELOW[side] * width,
  strides: ({ width }) => [-width, 1, width, -1],

  // At the end of a row this reaches into the next, whose first cell has no left side to lose.
  claim({ width }, masks, cell) {
    if (cell >= width) masks[cell - width] &= NOT_DOWN;
    if (cell) masks[cell - 1] &= NOT_RIGHT;
    if (cell + 1 < masks.length) masks[cell + 1] &= NOT_LEFT;
    if (cell + width < masks.length) masks[cell + width] &= NOT_UP;
  },

  extent: ({ width, height }) => ({ x: width, y: height }),
  centre: ({ width }, cell) => ({ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 }),
  heading: (_maze, _cell, side) => side * 90,
  cellAt: ({ width, height }, { x, y }) =>
    x >= 0 && x < width && y >= 0 && y < height ? Math.floor(y) * width + Math.floor(x) : -1,
  cellsIn: cellsOfBlock,
  draw: (maze, area) => ({
    floor: `M${area.left} ${area.top}H${area.right}V${area.bottom}H${area.left}z`,
    walls: rectangleWalls(maze, area),
  }),
  trail: rectangleTrail,
};
