import { authoredSeed, hash } from '../play/random.js';
import { readSetting } from '../play/schema.js';
import type { Choice } from '../play/session.js';
import { refuseSetting, textOf, type Setting } from '../play/settings.js';
import type { Question } from '../quiz/question.js';
import type { Features } from './features.js';
import { DEFAULT_SIZE, generateWith, MIN_SIZE, readRecipe } from './generate/generate.js';
import { MAX_SIZE, type Maze } from './grid.js';
import type { Rules } from './rules/index.js';
import type { MazeSession } from './session.js';
import { MAZE_SETTINGS, type MazeSettings } from './settings.js';
import { checkTarget } from './winnable.js';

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
  /** Makes the rules that a session of this game plays by. */
  rulesFor(session: MazeSession): Rules;
  fingerprint(): number;
}

/** The place among all gates of the first in a round, from 0. */
export const firstGate = ({ gates }: Plan, round: number): number =>
  gates.slice(0, round).reduce((sum, count) => sum + count, 0);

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

/** Room for a detour to each key. */
const sizeForKeys = (keys: number) => DEFAULT_SIZE + 2 * keys;

export type Levels = Pick<Plan, 'gates' | 'level'> & { identity: () => unknown };

function generatedLevels(
  features: Features,
  settings: MazeSettings,
  questions: number,
  target?: number,
): Levels {
  const { algorithm, loops, contents, layout } = readRecipe(features, settings);
  const recipe = { algorithm, loops, ...contents, ...layout?.settings };
  const rounds = readSetting(MAZE_SETTINGS, settings, 'rounds') ?? 1;
  const total = questions || recipe.gates;
  const gates = Array.from({ length: rounds }, (_, round) => Math.ceil((total - round) / rounds) || 0);
  const fitting = Math.max(sizeForGates(gates[0] + recipe.keys, recipe.algorithm), sizeForKeys(recipe.keys));
  const [width, height] = readSize(settings.size) ?? readSize(layout?.sizeLike(fitting) ?? fitting)!;
  // A treasure hunt covers most of its maze in the same time each round, so it grows more slowly.
  const grown = (side: number, round: number) => Math.min(MAX_SIZE, side + round * (target ? 1 : 2));
  return {
    gates,
    // A setting that release 0.1.0 lacked counts only where it is used, so that saves from then still fit.
    identity: () => [{ ...recipe, keys: recipe.keys || undefined }, gates, width, height],
    level(round, seed) {
      const maze = generateWith(features, {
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

/** Throws a `MazeError` if the settings cannot be played. */
export function planWith(features: Features, settings: MazeSettings): Plan {
  const { files, quiz } = features;
  const time = readSetting(MAZE_SETTINGS, settings, 'timeLimit');
  const target = readSetting(MAZE_SETTINGS, settings, 'targetScore');
  const { questions = [], identity: asked = [] } =
    settings.questions == null ? {} : quiz!.questionsOf(settings.questions);
  const { gates, level, identity } =
    settings.maze == null
      ? generatedLevels(features, settings, questions.length, target)
      : files!.drawnLevels(settings.maze, settings, questions.length, target);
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
    rulesFor: (session) => (questions[0] ? { quiz: new quiz!.Quiz(session, questions) } : {}),
    fingerprint: () => (fingerprint ??= hash(JSON.stringify([identity(), time, target, asked, seed]))),
  };
}
