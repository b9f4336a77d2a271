import { pathThrough } from './drawing/paths.js';
import { pointOf, type Maze, type Point } from './grid.js';
import { winningWay } from './route.js';
import { jumped, startOf, stepsOf, type Player } from './step.js';

/** The cells that a walk passes through, as lines. Another begins after each jump. */
export function linesOf(maze: Maze, from: Player, sides: number[]): number[][] {
  const lines = [[from.cell]];
  for (const step of stepsOf(maze, from, sides)) {
    for (const { into } of step.crossings) lines.at(-1)!.push(into);
    if (jumped(step)) lines.push([step.cell]);
  }
  return lines;
}

const solutionOf = (maze: Maze) => linesOf(maze, startOf(maze), winningWay(maze) ?? []);

export const solutionLines = (maze: Maze): Point[][] =>
  solutionOf(maze).map((cells) => cells.map((cell) => pointOf(maze, cell)));

export const solutionPath = (maze: Maze): string =>
  solutionOf(maze)
    .map((cells) => pathThrough(maze, cells))
    .join('');
