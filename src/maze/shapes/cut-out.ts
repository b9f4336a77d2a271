import type { Ground } from '../generate/carving.js';
import type { Maze } from '../grid.js';
import { gridOf } from '../grids/registry.js';
import { FLOOR, WALL } from '../tiles/registry.js';
import type { Figure } from './figure.js';
import { joinPieces } from './join.js';

/** Two cells far apart, the one nearer the top left first. The farthest from any cell lies on the outline. */
function farEnds(maze: Maze): number[] {
  const { centre } = gridOf(maze);
  const farthestFrom = (from: number) => {
    const origin = centre(maze, from);
    let [best, most] = [from, 0];
    for (let cell = 0; cell < maze.tiles.length; cell++) {
      if (maze.tiles[cell]) continue;
      const { x, y } = centre(maze, cell);
      const square = (x - origin.x) * (x - origin.x) + (y - origin.y) * (y - origin.y);
      if (square > most) [best, most] = [cell, square];
    }
    return best;
  };
  const one = farthestFrom(maze.tiles.indexOf(FLOOR));
  const slant = (cell: number) => centre(maze, cell).x + centre(maze, cell).y;
  return [one, farthestFrom(one)].sort((a, b) => slant(a) - slant(b));
}

/** Stretches a figure over a blank maze, turns what lies outside it to wall, and places the start. */
export function cutOut(maze: Maze, { covers }: Figure): Pick<Ground, 'lattice' | 'exit'> {
  const { tiles } = maze;
  const grid = gridOf(maze);
  const extent = grid.extent(maze);
  const lattice = grid.lattice(maze);
  for (let cell = 0; cell < tiles.length; cell++) {
    const { x, y } = grid.centre(maze, cell);
    if (!covers((x - extent.x / 2) / extent.x, (y - extent.y / 2) / extent.y)) tiles[cell] = WALL;
  }
  joinPieces(maze, lattice);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== WALL) continue;
    grid.claim(maze, lattice, cell);
    lattice[cell] = 0;
  }
  const [start, exit] = farEnds(maze);
  maze.start = start;
  return { lattice, exit };
}
