import { MazeError } from '../play/error.js';
import { authoredSeed, hash } from '../play/random.js';
import type { Choice } from '../play/session.js';
import { readNumber, readTimeLimit, refuseSetting, textOf, type Setting } from '../play/settings.js';
import { readQuiz } from '../quiz/parse-questions.js';
import type { Question } from '../quiz/question.js';
import { parseLevels } from './formats/parse.js';
import { DEFAULT_SIZE, generateMaze, MIN_SIZE, readRecipe, type Recipe } from './generate/generate.js';
import { cellsOf, MAX_ROUNDS, MAX_SIZE, type Maze } from './grid.js';
import { GATE } from './tiles.js';
import { checkTarget } from './winnable.js';

/** The element's settings by their property names, with the text of the maze and questions in place of URLs. */
export interface MazeSettings extends Recipe {
  maze?: string | null;
  questions?: string | null;
  size?: Setting;
  seed?: Setting;
  legend?: Setting;
  from?: Setting;
  to?: Setting;
  timeLimit?: Setting;
  targetScore?: Setting;
  rounds?: Setting;
}

/** The properties that define the maze or its rules, besides its texts. */
export const DEFINING = [
  'size',
  'seed',
  'algorithm',
  'loops',
  'legend',
  'from',
  'to',
  'timeLimit',
  'targetScore',
  'coins',
  'hearts',
  'bombs',
  'portals',
  'rounds',
  'gates',
] as const;

/** The element's properties that change no rule. */
const COSMETIC =
  'sight icons winText settings hints captureKeys remember muted theme strings lang autofocus'.split(' ');

/** A setting that was passed over would make this another game than the caller means. */
function refuseUnknown(settings: MazeSettings): void {
  const names = ['maze', 'questions', ...DEFINING];
  const [unknown] =
    Object.entries(settings).find(
      ([name, value]) => value != null && ![...names, ...COSMETIC].includes(name),
    ) ?? [];
  if (unknown === undefined) return;
  throw new MazeError('bad-setting', `Unknown setting "${unknown.slice(0, 40)}". Use ${names.join(', ')}.`);
}

export interface MazeChoice extends Choice {
  /** A size that the player picked in place of the author's maze. */
  size?: number;
}

/** An author's settings, checked and ready to give each round's maze. */
export interface Plan {
  questions: Question[];
  /** Whether the author drew the maze or named its seed. */
  fixed: boolean;
  /** The seed that the author named for a generated maze. */
  seed?: string;
  /** How many gates each round has. */
  gates: number[];
  level(round: number, seed: string): Maze;
  fingerprint(): number;
}

/** The place among all gates of the first in a round, from 0. */
export const firstGate = ({ gates }: Plan, round: number): number =>
  gates.slice(0, round).reduce((sum, count) => sum + count, 0);

const MAX_TARGET = 1e8;

function readSize(size: Setting): number[] | undefined {
  const text = textOf(size);
  const sides = text.split(/[x×]/i).map(Number);
  if (!text) return undefined;
  if (sides.length > 2 || !sides.every((side) => side >= MIN_SIZE && side <= MAX_SIZE && !(side % 1))) {
    refuseSetting('size', size, `like 12 or 20x10, from ${MIN_SIZE} to ${MAX_SIZE} cells a side`);
  }
  return [sides[0], sides[1] ?? sides[0]];
}

/** A size whose way out is long enough for the gates. The backtracker's winds; the others' can be straight. */
const sizeForGates = (gates: number, algorithm: string) =>
  Math.max(DEFAULT_SIZE, Math.ceil(algorithm === 'backtracker' ? Math.sqrt(gates * 10) + 1 : gates / 2 + 4));

type Levels = Pick<Plan, 'gates' | 'level'> & { identity: () => unknown };

function generatedLevels(settings: MazeSettings, questions: number, target?: number): Levels {
  const recipe = readRecipe(settings);
  const rounds = readNumber('rounds', settings.rounds, 1, MAX_ROUNDS) ?? 1;
  const total = questions || recipe.gates;
  const gates = Array.from({ length: rounds }, (_, round) => Math.ceil((total - round) / rounds) || 0);
  const [width, height] = readSize(settings.size) ?? readSize(sizeForGates(gates[0], recipe.algorithm))!;
  // A treasure hunt covers most of its maze in the same time each round, so it grows more slowly.
  const grown = (side: number, round: number) => Math.min(MAX_SIZE, side + round * (target ? 1 : 2));
  return {
    gates,
    identity: () => [recipe, gates, width, height],
    level(round, seed) {
      const maze = generateMaze({
        ...recipe,
        width: grown(width, round),
        height: grown(height, round),
        seed: round ? `${seed}/${round}` : seed,
        loops: recipe.loops / (round + 1),
        gates: gates[round],
      });
      if (target) checkTarget(maze, target);
      return maze;
    },
  };
}

function drawnLevels(
  text: string,
  { legend, from, to }: MazeSettings,
  questions: number,
  target?: number,
): Levels {
  const mazes = parseLevels(text, { legend, from, to, target });
  const gates = mazes.map((maze) => cellsOf(maze, GATE).length);
  const total = gates.reduce((sum, count) => sum + count);
  if (questions && questions !== total) {
    throw new MazeError(
      'gate-mismatch',
      `Each question needs one ? in the maze (questions: ${questions}, ?: ${total}).`,
    );
  }
  return {
    gates,
    identity: () =>
      mazes.map((maze) => [
        maze.width,
        maze.start,
        maze.time,
        maze.target,
        hash(maze.tiles, hash(maze.open)),
      ]),
    level: (round) => mazes[round],
  };
}

/** A game can have two files, so a fault in the questions says which. */
function quizOf(text?: string | null): ReturnType<typeof readQuiz> {
  try {
    return text == null ? { questions: [], identity: [] } : readQuiz(text);
  } catch (error) {
    throw Object.assign(error as MazeError, { message: `Questions: ${(error as MazeError).message}` });
  }
}

/** Throws a `MazeError` if the settings cannot be played. */
export function planGame(settings: MazeSettings): Plan {
  refuseUnknown(settings);
  const time = readTimeLimit(settings.timeLimit);
  const target = readNumber('target-score', settings.targetScore, 0, MAX_TARGET);
  const { questions, identity: asked } = quizOf(settings.questions);
  const { gates, level, identity } =
    settings.maze == null
      ? generatedLevels(settings, questions.length, target)
      : drawnLevels(settings.maze, settings, questions.length, target);
  const seed = authoredSeed(settings.seed);
  let fingerprint: number | undefined;
  return {
    questions,
    fixed: !!seed || settings.maze != null,
    seed: settings.maze == null ? seed : undefined,
    gates,
    level(round, seed) {
      const maze = level(round, seed);
      return { ...maze, time: time ?? maze.time, target: target ?? maze.target };
    },
    fingerprint: () => (fingerprint ??= hash(JSON.stringify([identity(), time, target, asked, seed]))),
  };
}
