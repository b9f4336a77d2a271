import type { Random } from '../../play/random.js';
import { neighbour, neighbourIn, openSide, opposite, type Maze } from '../grid.js';
import { gridOf } from '../grids/registry.js';
import { firstSide } from '../grids/sides.js';
import type { MayJoin } from './gates.js';

export const isDeadEnd = (sides: number): boolean => sides > 0 && !(sides & (sides - 1));

/** Gives the closed sides of a cell that may be opened. */
export type Breakable = (cell: number) => number[];

export function breakableIn(maze: Maze, lattice: Uint8Array, mayJoin: MayJoin): Breakable {
  const { open } = maze;
  const { isCrowded } = gridOf(maze);
  const neighbourOf = neighbourIn(maze);
  const crowds = (cell: number, side: number, next: number) =>
    isCrowded?.(open[cell] | (1 << side)) || isCrowded?.(open[next] | (1 << opposite(maze, side)));
  return (cell) => {
    const sides = [];
    for (let closed = lattice[cell] & ~open[cell]; closed; closed &= closed - 1) {
      const side = firstSide(closed);
      const next = neighbourOf(cell, side);
      if (mayJoin(cell, next) && !crowds(cell, side, next)) sides.push(side);
    }
    return sides;
  };
}

/** Opens a share of the dead ends. */
export function openLoops(maze: Maze, share: number, breakable: Breakable, random: Random): void {
  const { open } = maze;
  let ahead = 0;
  for (let cell = 0; cell < open.length; cell++) ahead += +isDeadEnd(open[cell]);
  let wanted = Math.ceil(ahead * share);
  // Picking each with the odds of those still wanted among those still ahead gives the share in one pass.
  for (let cell = 0; wanted > 0 && ahead; cell++) {
    if (!isDeadEnd(open[cell]) || random(ahead--) >= wanted) continue;
    const sides = breakable(cell);
    if (!sides.length) continue;
    const side = sides[random(sides.length)];
    const next = neighbour(maze, cell, side);
    const joinsTwo = isDeadEnd(open[next]);
    wanted -= joinsTwo ? 2 : 1;
    if (joinsTwo && next > cell) ahead--;
    openSide(maze, cell, side);
  }
}
