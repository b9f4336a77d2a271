import { MazeError } from '../play/error.js';
import type { Maze } from './grid.js';
import { search } from './solve.js';
import { GATE } from './tiles.js';
import { Treasure } from './treasure.js';

/** The cells of a maze's gates, in the order of their questions: nearest to the start first. */
export function gateCells(maze: Maze): number[] {
  return [...search(maze, maze.start).order.filter((cell) => maze.tiles[cell] === GATE)];
}

/** Refuses a target above all the treasure within reach. */
export function checkTarget(maze: Maze, target: number, line?: number): void {
  const offered = new Treasure(maze).withinReach(maze.start);
  if (offered < target) {
    const message = `The target is ${target}, but the treasure within reach is worth ${offered}.`;
    throw new MazeError('target-out-of-reach', message, line);
  }
}
