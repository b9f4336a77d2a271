import { openSide } from '../grid.js';
import { firstSide } from '../grids/sides.js';
import type { Algorithm } from '../settings.js';
import { backtracker } from './backtracker.js';
import { toolsFor, type Carver } from './carving.js';
import { Sets } from './sets.js';

/** Joins a random cell of those that touch the maze. */
const frontier: Carver = (maze, { lattice, exit }, random) => {
  const { open } = maze;
  const { neighbour, claim, backs, pickSide } = toolsFor(maze);
  const unclaimed = lattice.slice();
  const edge = new Int32Array(open.length);
  let count = 0;
  for (let cell = exit; ;) {
    for (let sides = unclaimed[cell]; sides; sides &= sides - 1) {
      const next = neighbour(cell, firstSide(sides));
      edge[count] = next;
      count += +(unclaimed[next] === lattice[next]);
    }
    if (!count) return;
    claim(maze, unclaimed, cell);
    const picked = random(count);
    cell = edge[picked];
    edge[picked] = edge[--count];
    const side = pickSide(lattice[cell] ^ unclaimed[cell], random);
    open[cell] = 1 << side;
    open[neighbour(cell, side)] |= backs[side];
  }
};

/** Walls are dealt into this many random batches, each taken in memory order: far quicker than one shuffle. */
const BATCHES = 16;

/** Removes walls in random order, wherever one parts two cells that are not yet joined. */
const kruskal: Carver = (maze, { lattice }, random) => {
  const { open } = maze;
  const { neighbour, backs } = toolsFor(maze);
  // Each cell owns the walls on half of its sides, from side 1. Each batch is a linked list of walls.
  const owned = backs.length >> 1;
  const firsts = new Int32Array(BATCHES).fill(-1);
  const nexts = new Int32Array(open.length * owned);
  for (let cell = 0, wall = 0; cell < open.length; cell++) {
    for (let side = 1; side <= owned; side++, wall++) {
      if (!(lattice[cell] & (1 << side))) continue;
      const batch = random(BATCHES);
      nexts[wall] = firsts[batch];
      firsts[batch] = wall;
    }
  }
  const sets = new Sets(open.length);
  for (let batch = 0; batch < BATCHES; batch++) {
    for (let wall = firsts[batch]; wall >= 0; wall = nexts[wall]) {
      const cell = (wall / owned) | 0;
      const side = wall - cell * owned + 1;
      const next = neighbour(cell, side);
      if (!sets.join(cell, next)) continue;
      open[cell] |= 1 << side;
      open[next] |= backs[side];
    }
  }
};

/** Joins each cell by a random walk, without its loops. */
const wilson: Carver = (maze, { lattice, exit }, random) => {
  const { width, height, open } = maze;
  const { neighbour, pickSide } = toolsFor(maze);
  const joined = new Uint8Array(open.length);
  // Only the last way out of each cell is kept, which erases the walk's loops.
  const exits = new Uint8Array(open.length);
  // Any root gives the same odds, and walks find the middle soonest.
  const middle = (height >> 1) * width + (width >> 1);
  joined[lattice[middle] ? middle : exit] = 1;
  for (let first = 0; first < open.length; first++) {
    if (!lattice[first]) continue;
    for (let cell = first; !joined[cell];) {
      cell = neighbour(cell, (exits[cell] = pickSide(lattice[cell], random)));
    }
    for (let cell = first; !joined[cell]; cell = openSide(maze, cell, exits[cell])) joined[cell] = 1;
  }
};

/** Cuts each room in two, until all are one cell. */
const division: Carver = (maze, _ground, random) => {
  // Rooms still to divide, three numbers each: top left cell, width, height. Each cut gets one door.
  const rooms = [0, maze.width, maze.height];
  while (rooms.length) {
    let height = rooms.pop()!;
    let width = rooms.pop()!;
    const corner = rooms.pop()!;
    while (width * height > 1) {
      if (width + random(2) > height && width > 1) {
        const cut = 1 + random(width - 1);
        openSide(maze, corner + random(height) * maze.width + cut - 1, 1);
        rooms.push(corner + cut, width - cut, height);
        width = cut;
      } else {
        const cut = 1 + random(height - 1);
        openSide(maze, corner + (cut - 1) * maze.width + random(width), 2);
        rooms.push(corner + cut * maze.width, width, height - cut);
        height = cut;
      }
    }
  }
};

export const CARVERS: Record<Algorithm, Carver> = { backtracker, frontier, kruskal, wilson, division };
