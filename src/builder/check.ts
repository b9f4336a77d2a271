import {
  formatQuestions,
  MAX_QUESTIONS,
  MAZE_SETTINGS,
  MazeError,
  parseBubbleLevel,
  parseQuestions,
  planGame,
  readSetting,
  solveMaze,
  tableOf,
  type Plan,
  type Question,
} from 'maze-game-element/core';
import { attributesOf, type Game } from '../player/game.js';
import { legibleSize } from './masks/mask.js';
import { withSources, type Pictures } from './questions/pictures.js';

export interface Problem {
  /** The text at fault, unless it is a setting. */
  within?: 'quiz' | 'level';
  code: string;
  message: string;
  line?: number;
  column?: number;
  /** Given where `column` counts a spreadsheet's cells. */
  cell?: string;
}

/** Either what is wrong with a game or, in a few words, what it is. */
export interface Verdict {
  problem?: Problem;
  summary?: string;
  /** Says that the game is legal but hardly fair. */
  warning?: string;
  plan?: Plan;
  /** Known as soon as they can be read, even if the maze is not right yet. */
  questions?: Question[];
  /** The questions as they are shared: under headings that leave no doubt, with their pictures inside. */
  quiz?: string;
  /** The size to share, where it was left open and the engine's choice would blur a mask. */
  size?: string;
}

/** About as fast as a practised player taps. */
const MOVES_A_SECOND = 5;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Gives what `read` finds, or the problem that it throws. `blame` names the text at fault. */
function attempt(read: () => Verdict, blame: (error: MazeError) => Problem['within']): Verdict {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const { code, message, line, column, cell } = error;
    return { problem: { within: blame(error), code, message, line, column, cell } };
  }
}

/** Gates that only just fit this maze do not fit every pupil's, so there must be room for a quarter more. */
function checkRoomToSpare({ size, grid, shape, algorithm, keys }: Game, gates: number, seed: string): void {
  try {
    planGame({
      size,
      grid,
      shape,
      algorithm,
      keys,
      gates: Math.min(MAX_QUESTIONS, Math.ceil(gates * 1.25)),
    }).level(0, seed);
  } catch {
    const message = `Some mazes of this size have no room for ${counted(gates, 'gate')}. Raise the size, or give all players the same maze.`;
    throw new MazeError('does-not-fit', message);
  }
}

/** The size that shows a mask well, if that is more than the engine picks for the gates and keys. */
function sizeForMask(game: Game, seed: string): string | undefined {
  const { grid, shape, algorithm, keys, rounds, quiz } = game;
  const legible = legibleSize(game);
  if (!legible) return undefined;
  const [picked] = planGame({ grid, shape, algorithm, keys, rounds, questions: quiz }).level(0, seed).size!;
  return legible > picked ? `${legible}` : undefined;
}

function checkMaze(game: Game, seed: string): Verdict {
  readSetting(MAZE_SETTINGS, game, 'sight');
  const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = attributesOf(game).map(([name, value]) => [camelCase(name), value]);
  const size = game.size ? undefined : sizeForMask(game, seed);
  const plan = planGame({ size, ...Object.fromEntries(settings), maze: game.level, questions: game.quiz });
  const { questions, gates } = plan;
  if (!questions.length && gates.some(Boolean)) {
    throw new MazeError('no-questions', 'The maze has gates, so it needs one question for each gate.');
  }
  // Generated rounds only grow, so all of them fit if the first does.
  const maze = plan.level(0, seed);
  const varies = !plan.fixed || game.seed === 'daily';
  if (varies && game.size && gates[0]) checkRoomToSpare(game, gates[0], seed);
  const moves = maze.target ? 0 : solveMaze(maze)!.length;
  const first = gates.length > 1 ? `${gates.length} rounds. In the first, the` : 'The';
  const goal = maze.target
    ? `treasure within reach meets the target of ${maze.target}`
    : `shortest way out takes ${counted(moves, 'move')}`;
  const rushed = maze.time && moves > maze.time * MOVES_A_SECOND;
  return {
    plan,
    ...(size && { size }),
    summary: `${questions.length ? `${counted(questions.length, 'question')}. ` : ''}${first} ${goal}.`,
    ...(rushed && { warning: `Hardly anyone makes ${moves} moves in ${counted(maze.time!, 'second')}.` }),
  };
}

function checkQuiz(text: string, pictures: Pictures): Verdict {
  const questions = parseQuestions(text);
  // Aiken leaves no doubt as it is.
  return {
    questions,
    quiz: tableOf(text) ? formatQuestions(withSources(questions, (src) => pictures[src])) : text,
  };
}

function checkBubbles({ level, stage, 'time-limit': timeLimit }: Game): Verdict {
  // Both games read a time limit in the same way.
  planGame({ timeLimit });
  if (level === undefined) return { summary: stage ? `Level ${stage}.` : 'The player picks a level.' };
  const balls = () => parseBubbleLevel(level).cells.filter(Boolean).length;
  return attempt(
    () => ({ summary: `${balls()} balls to clear.` }),
    () => 'level',
  );
}

/** Tells whether a game can be played and won. `seed` stands in for one left to chance. */
export function check(game: Game, seed: string, pictures: Pictures = {}): Verdict {
  const { quiz, level } = game;
  const ofQuiz = attempt(
    () => (quiz ? checkQuiz(quiz, pictures) : {}),
    () => 'quiz',
  );
  if (ofQuiz.problem) return ofQuiz;
  const ofGame = attempt(
    () => (game.game === 'bubbles' ? checkBubbles(game) : checkMaze({ ...game, quiz: ofQuiz.quiz }, seed)),
    ({ code, line }) => (level === undefined || (code === 'bad-setting' && !line) ? undefined : 'level'),
  );
  return { ...ofQuiz, ...ofGame };
}
