// Columns of hexagons with flat tops. Every second column stands half a cell lower.
import { sidesIn } from './sides.js';
import { tiled } from './tiling.js';

const [UP, UP_RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, UP_LEFT] = [1, 2, 4, 8, 16, 32];
const ALL = 63;

const COLUMN = Math.sqrt(3) / 2;
const TO_CORNER = 1 / Math.sqrt(3);

const ACROSS = Int8Array.of(0, 1, 1, 0, -1, -1);
/** For each side of a cell in a high column, and then in a low one. */
const BELOW = Int8Array.of(-1, -1, 0, 1, 0, -1, -1, 0, 1, 1, 1, 0);

/** Up, down and one sideways arrow cannot serve the four ways on one hand. */
const CROWDED = Array.from(
  { length: ALL + 1 },
  (_, sides) =>
    sidesIn(sides).length > 4 ||
    sides === (UP | UP_RIGHT | DOWN_RIGHT | DOWN) ||
    sides === (UP | UP_LEFT | DOWN_LEFT | DOWN),
);

export const HEX = tiled({
  directions: ['up', 'up-right', 'down-right', 'down', 'down-left', 'up-left'],
  pitch: { x: COLUMN, y: 1 },
  inradius: 0.5,
  sidesOf: () => sidesIn(ALL),
  isCrowded: (sides) => CROWDED[sides],

  lattice({ width, height }) {
    const length = width * height;
    const sides = new Uint8Array(length).fill(ALL);
    for (let x = 0; x < width; x++) {
      sides[x] &= x % 2 ? ~UP : ~(UP_LEFT | UP | UP_RIGHT);
      sides[length - width + x] &= x % 2 ? ~(DOWN_LEFT | DOWN | DOWN_RIGHT) : ~DOWN;
    }
    for (let first = 0; first < length; first += width) {
      sides[first] &= ~(UP_LEFT | DOWN_LEFT);
      sides[first + width - 1] &= ~(UP_RIGHT | DOWN_RIGHT);
    }
    return sides;
  },

  neighbour: ({ width }, cell, side) => cell + ACROSS[side] + BELOW[((cell % width) & 1) * 6 + side] * width,

  // At the end of a row this reaches into another, whose outer cell has no such side to lose.
  claim({ width }, masks, cell) {
    const high = cell - width * (1 - ((cell % width) & 1));
    const drop = (other: number, side: number) =>
      other >= 0 && other < masks.length && (masks[other] &= ~side);
    drop(cell - width, DOWN);
    drop(cell + width, UP);
    drop(high + 1, DOWN_LEFT);
    drop(high - 1, DOWN_RIGHT);
    drop(high + width + 1, UP_LEFT);
    drop(high + width - 1, UP_RIGHT);
  },

  extent: ({ width, height }) => ({ x: (width - 1) * COLUMN + 2 * TO_CORNER, y: height + 0.5 }),
  centre: ({ width }, cell) => ({
    x: (cell % width) * COLUMN + TO_CORNER,
    y: Math.floor(cell / width) + ((cell % width) % 2 ? 1 : 0.5),
  }),
  heading: (_maze, _cell, side) => side * 60,
});
