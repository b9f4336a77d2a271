import { toolsFor, type Carver } from './carving.js';

/** Walks at random until it is hemmed in, and then goes back to the last fork. */
export const backtracker: Carver = (maze, { lattice, exit }, random) => {
  const { open } = maze;
  const { neighbour, claim, backs, pickSide } = toolsFor(maze);
  const unclaimed = lattice.slice();
  const forks = new Int32Array(open.length);
  let depth = 0;
  for (let cell = exit; ;) {
    claim(maze, unclaimed, cell);
    let choices = unclaimed[cell];
    while (!choices) {
      if (!depth) return;
      choices = unclaimed[(cell = forks[--depth])];
    }
    const side = pickSide(choices, random);
    // The fork is kept only if another choice remains. An `if` would be mispredicted half the time.
    forks[depth] = cell;
    depth += +(choices !== 1 << side);
    open[cell] |= 1 << side;
    cell = neighbour(cell, side);
    open[cell] = backs[side];
  }
};
