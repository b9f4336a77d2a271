import { pathThrough } from '../drawing/paths.js';
import { neighbour, opposite } from '../grid.js';
import type { Grid } from './definition.js';
import { gridOf } from './registry.js';
import { sidesIn } from './sides.js';

/** Draws each passage once, and always the same way round, so that dashes stay where they are. */
export const trailByCells: Grid['trail'] = (maze, crossed, area) => {
  let path = '';
  for (const cell of gridOf(maze).cellsIn(maze, area)) {
    if (!crossed[cell]) continue;
    for (const side of sidesIn(crossed[cell])) {
      const next = neighbour(maze, cell, side);
      if (next > cell) path += pathThrough(maze, [cell, next]);
      else if (!(crossed[next] & (1 << opposite(maze, side)))) path += pathThrough(maze, [next, cell]);
    }
  }
  return path;
};
