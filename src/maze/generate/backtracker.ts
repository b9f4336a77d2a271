import { stridesOf } from '../grid.js';
import { claim, paddedInnerSides, pickSide, type Carver } from './carving.js';

/** Walks at random until it is hemmed in, and then goes back to the last fork. */
export const backtracker: Carver = (maze, random) => {
  const { width, open } = maze;
  const strides = Int32Array.from(stridesOf(maze));
  const unclaimed = paddedInnerSides(maze);
  const forks = new Int32Array(open.length);
  let depth = 0;
  let cell = open.length - 1;
  for (let left = cell; left; left--) {
    claim(unclaimed, width, cell);
    let choices = unclaimed[cell + width];
    while (!choices) choices = unclaimed[(cell = forks[--depth]) + width];
    const side = pickSide(choices, random);
    // The fork is kept only if another choice remains. An `if` would be mispredicted half the time.
    forks[depth] = cell;
    depth += +(choices !== 1 << side);
    open[cell] |= 1 << side;
    cell += strides[side];
    open[cell] = 1 << (side ^ 2);
  }
};
