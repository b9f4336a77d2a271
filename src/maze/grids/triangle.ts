// Rows of triangles that point up and down in turn. Each is a square that lacks its top or its bottom.
import type { Maze } from '../grid.js';
import { RECTANGLE } from './rectangle.js';
import { DOWN, UP } from './sides.js';
import { tiled } from './tiling.js';

const EDGE = 1.6;
const TALL = (EDGE * Math.sqrt(3)) / 2;

const pointsUp = ({ width }: Maze, cell: number) => ((cell % width) + Math.floor(cell / width)) % 2 === 0;

const { directions, neighbour, strides, claim } = RECTANGLE;

export const TRIANGLE = tiled({
  directions,
  neighbour,
  strides,
  claim,
  pitch: { x: EDGE / 2, y: TALL },
  inradius: TALL / 3,
  sidesOf: (maze, cell) => (pointsUp(maze, cell) ? [1, 2, 3] : [0, 1, 3]),

  lattice(maze) {
    const sides = RECTANGLE.lattice(maze);
    for (let y = 0, cell = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) sides[cell++] &= (x + y) % 2 ? ~DOWN : ~UP;
    }
    return sides;
  },

  extent: ({ width, height }) => ({ x: ((width + 1) * EDGE) / 2, y: height * TALL }),
  centre: (maze, cell) => ({
    x: (((cell % maze.width) + 1) * EDGE) / 2,
    y: (Math.floor(cell / maze.width) + (pointsUp(maze, cell) ? 2 : 1) / 3) * TALL,
  }),
  heading: (maze, cell, side) => (pointsUp(maze, cell) ? [0, 60, 180, 300] : [0, 120, 180, 240])[side],
});
