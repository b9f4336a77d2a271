import { pathThrough } from './drawing/paths.js';
import { pointOf, type Maze, type Point } from './grid.js';
import { wayOut } from './solve.js';
import { jumped, startOf, stepsOf, type Player } from './step.js';
import { isHazard } from './tiles/tile.js';

/** The cells that a walk passes through, as lines. Another begins after each jump. */
export function linesOf(maze: Maze, from: Player, sides: number[]): number[][] {
  const lines = [[from.cell]];
  for (const step of stepsOf(maze, from, sides)) {
    for (const { into } of step.crossings) lines.at(-1)!.push(into);
    if (jumped(step)) lines.push([step.cell]);
  }
  return lines;
}

/** The shortest way out, around the bombs if there is such a way. */
const solutionOf = (maze: Maze) => linesOf(maze, startOf(maze), wayOut(maze, isHazard) ?? wayOut(maze) ?? []);

export const solutionLines = (maze: Maze): Point[][] =>
  solutionOf(maze).map((cells) => cells.map((cell) => pointOf(maze, cell)));

export const solutionPath = (maze: Maze): string =>
  solutionOf(maze)
    .map((cells) => pathThrough(maze, cells))
    .join('');
