import { firstSide, openSide, RIGHT, stridesOf } from '../grid.js';
import type { Algorithm } from '../settings.js';
import { backtracker } from './backtracker.js';
import { claim, paddedInnerSides, pickSide, type Carver } from './carving.js';

/** Joins a random cell of those that touch the maze. */
const frontier: Carver = (maze, random) => {
  const { width, open } = maze;
  const strides = Int32Array.from(stridesOf(maze));
  const inner = paddedInnerSides(maze);
  const unclaimed = inner.slice();
  const edge = new Int32Array(open.length);
  let count = 0;
  let cell = open.length - 1;
  for (let left = cell; left; left--) {
    for (let sides = unclaimed[cell + width]; sides; sides &= sides - 1) {
      const next = cell + strides[firstSide(sides)];
      edge[count] = next;
      count += +(unclaimed[next + width] === inner[next + width]);
    }
    claim(unclaimed, width, cell);
    const picked = random(count);
    cell = edge[picked];
    edge[picked] = edge[--count];
    openSide(maze, cell, pickSide(inner[cell + width] ^ unclaimed[cell + width], random));
  }
};

/** Walls are dealt into this many random batches, each taken in memory order: far quicker than one shuffle. */
const BATCHES = 16;

/** Removes walls in random order, wherever one parts two cells that are not yet joined. */
const kruskal: Carver = (maze, random) => {
  const { width, open } = maze;
  const inner = paddedInnerSides(maze);
  // A wall is its cell times two, plus 1 for the bottom side. Each batch is a linked list of walls.
  const firsts = new Int32Array(BATCHES).fill(-1);
  const nexts = new Int32Array(open.length * 2);
  for (let wall = 0; wall < nexts.length; wall++) {
    if (!(inner[(wall >> 1) + width] & (RIGHT << (wall & 1)))) continue;
    const batch = random(BATCHES);
    nexts[wall] = firsts[batch];
    firsts[batch] = wall;
  }
  // A root holds the negative of its set's size.
  const parents = new Int32Array(open.length).fill(-1);
  const rootOf = (cell: number) => {
    let root = cell;
    while (parents[root] >= 0) root = parents[root];
    if (root !== cell) parents[cell] = root;
    return root;
  };
  for (let wall of firsts) {
    for (; wall >= 0; wall = nexts[wall]) {
      const cell = wall >> 1;
      const down = wall & 1;
      const next = cell + 1 + down * (width - 1);
      const here = rootOf(cell);
      const there = rootOf(next);
      if (here === there) continue;
      const larger = parents[here] < parents[there] ? here : there;
      parents[larger] = parents[here] + parents[there];
      parents[here + there - larger] = larger;
      openSide(maze, cell, 1 + down);
    }
  }
};

/** Joins each cell by a random walk, without its loops. */
const wilson: Carver = (maze, random) => {
  const { width, height, open } = maze;
  const strides = Int32Array.from(stridesOf(maze));
  const inner = paddedInnerSides(maze);
  const joined = new Uint8Array(open.length);
  // Only the last way out of each cell is kept, which erases the walk's loops.
  const exits = new Uint8Array(open.length);
  // Any root gives the same odds, and walks find the centre soonest.
  joined[(height >> 1) * width + (width >> 1)] = 1;
  for (let first = 0; first < open.length; first++) {
    for (let cell = first; !joined[cell];) {
      cell += strides[(exits[cell] = pickSide(inner[cell + width], random))];
    }
    for (let cell = first; !joined[cell]; cell = openSide(maze, cell, exits[cell])) joined[cell] = 1;
  }
};

/** Cuts each room in two, until all are one cell. */
const division: Carver = (maze, random) => {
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
