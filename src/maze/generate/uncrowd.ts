import type { Random } from '../../play/random.js';
import { directionsOf, neighbour, openSide, opposite, type Maze } from '../grid.js';
import { gridOf } from '../grids/registry.js';
import { sidesIn } from '../grids/sides.js';

/**
 * Leaves no cell with more ways than the arrows can take. Two ways side by side lead to cells that touch, so one of
 * them can be reached through the other instead, and the maze stays perfect.
 */
export function uncrowd(maze: Maze, random: Random): void {
  const { isCrowded } = gridOf(maze);
  if (!isCrowded) return;
  const { open } = maze;
  const { length } = directionsOf(maze);
  const turned = (side: number, by: number) => (side + by + length) % length;
  const pending: number[] = [];
  for (let cell = 0; cell < open.length; cell++) if (isCrowded(open[cell])) pending.push(cell);
  while (pending.length) {
    const cell = pending.pop()!;
    if (!isCrowded(open[cell])) continue;
    const sides = sidesIn(open[cell]);
    const [side, turn] = [sides[random(sides.length)], random(2) ? 1 : -1];
    pending.push(cell);
    if (!sides.includes(turned(side, turn))) continue;
    const next = neighbour(maze, cell, side);
    open[cell] &= ~(1 << side);
    open[next] &= ~(1 << opposite(maze, side));
    pending.push(next, openSide(maze, next, turned(side, 2 * turn)));
  }
}
