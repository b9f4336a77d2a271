// The engine's view of a game.
import { parseLevels, planGame, tileName, type Maze, type Plan } from 'maze-game-element/core';
import { attributesOf, type Game } from '../player/game.js';

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function planOf(game: Game): Plan {
  const settings = attributesOf(game).map(([name, value]) => [camelCase(name), value]);
  return planGame({ ...Object.fromEntries(settings), maze: game.level, questions: game.quiz });
}

/** The mazes of a painted or pasted game, as they were drawn. */
export const drawnMazes = ({ level, legend, 'target-score': target }: Game): Maze[] =>
  parseLevels(level!, { legend, target: target ? +target : undefined });

export const countIn = ({ tiles }: Maze, name: string): number =>
  tiles.filter((id) => id && tileName(id) === name).length;

/** How many questions one play asks. */
export const gatesFor = (questions: number, sample = ''): number => Math.min(questions, +sample || Infinity);
