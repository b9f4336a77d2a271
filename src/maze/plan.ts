import { authoredSeed, createRandom, hash } from '../play/random.js';
import { readSetting } from '../play/schema.js';
import type { Choice } from '../play/session.js';
import { isOn, readChoice } from '../play/settings.js';
import type { Question } from '../quiz/question.js';
import type { Features } from './features.js';
import { generatedLevels } from './generate/levels.js';
import type { Maze } from './grid.js';
import type { Rules } from './rules/index.js';
import type { MazeSession } from './session.js';
import { MAZE_SETTINGS, MODES, PACES, type MazeSettings } from './settings.js';

export interface MazeChoice extends Choice {
  /** A size that the player picked in place of the author's maze. */
  size?: number;
  /** Only for a replay: which order of the questions and their choices the play had. */
  deal?: number;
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
  isDrawn: boolean;
  hasChasers: boolean;
  /** In an answer chase, the most rooms that a question needs. Otherwise 0. */
  rooms: number;
  /** `rooms` is for an answer chase. */
  level(round: number, seed: string, rooms?: number): Maze;
  /** Makes the rules that a session of this game plays by. */
  rulesFor(session: MazeSession): Rules;
  fingerprint(): number;
}

export type Levels = Pick<Plan, 'gates' | 'level'> &
  Partial<Pick<Plan, 'hasChasers'>> & { identity: () => unknown };

const DEFAULT_LIVES = 3;
const DEFAULT_CHASERS = 2;
/** In an answer chase, one question in so many has a power-up. */
const POWER_EVERY = 3;

/** The place among all gates of the first in a round, from 0. */
export const firstGate = ({ gates }: Plan, round: number): number =>
  gates.slice(0, round).reduce((sum, count) => sum + count, 0);

/** Throws a `MazeError` if the settings cannot be played. */
export function planWith(features: Features, settings: MazeSettings): Plan {
  const { files, quiz } = features;
  const isChase = readChoice('mode', settings.mode, MODES) === 'chase';
  const { questions = [], identity: asked = [] } =
    settings.questions == null ? {} : quiz!.questionsOf(settings.questions);
  const rooms = isChase && questions[0] ? features.rooms!.roomsFor(questions) : 0;
  const time = readSetting(MAZE_SETTINGS, settings, 'timeLimit');
  const target = rooms ? 0 : readSetting(MAZE_SETTINGS, settings, 'targetScore');
  const chasers = readSetting(MAZE_SETTINGS, settings, 'chasers') ?? (isChase ? DEFAULT_CHASERS : undefined);
  const chase = {
    lives: readSetting(MAZE_SETTINGS, settings, 'lives') ?? DEFAULT_LIVES,
    pace: readChoice('pace', settings.pace, PACES) ?? 'normal',
  };
  const asking = {
    count: Math.min(questions.length, readSetting(MAZE_SETTINGS, settings, 'sample') ?? Infinity),
    isShuffled: questions.length > 1 && isOn(settings.shuffle),
  };

  const drawn =
    settings.maze == null
      ? undefined
      : files!.drawnLevels(settings.maze, settings, rooms ? 0 : asking.count, rooms ? undefined : target);
  const levels = rooms
    ? drawn
      ? features.rooms!.drawnArenas(drawn)
      : features.rooms!.generatedArenas(features, settings)
    : (drawn ?? generatedLevels(features, { ...settings, chasers }, asking.count, target));
  const hasChasers = chasers === undefined ? !!drawn?.hasChasers : chasers > 0;
  const seed = authoredSeed(settings.seed);
  // What release 0.1.0 lacked counts only where it is used, so that saves from then still fit.
  const added = [
    (hasChasers || drawn?.hasChasers) && { chasers, ...chase },
    rooms && 'rooms',
    (asking.isShuffled || asking.count < questions.length) && asking,
  ].filter(Boolean);
  function level(round: number, seed: string, count = rooms): Maze {
    const bare = levels.level(round, seed, count);
    const maze = { ...bare, time: time ?? bare.time, target: target ?? bare.target };
    // A maze that is generated with an exit has its chasers already.
    if (hasChasers && chasers && (drawn || rooms)) {
      const withPower = !!rooms && round % POWER_EVERY === POWER_EVERY - 1;
      maze.tiles = maze.tiles.slice();
      features.chasers!.placeChasers(
        maze,
        chasers,
        withPower,
        createRandom(rooms ? `${seed}/${round}` : `${round}`),
      );
    }
    return hasChasers || !drawn?.hasChasers ? maze : files!.withoutChasers(maze);
  }
  let fingerprint: number | undefined;
  return {
    questions,
    fixed: !!seed || !!drawn,
    seed: drawn ? undefined : seed,
    gates: levels.gates,
    isDrawn: !!drawn,
    hasChasers,
    rooms,
    level: rooms ? features.rooms!.withSpare(level, rooms, drawn?.gates.length ?? 1) : level,
    rulesFor: (session) => ({
      ...(questions[0] && !rooms && { quiz: new quiz!.Quiz(session, questions, asking) }),
      ...(rooms && { rooms: new features.rooms!.AnswerChase(session, questions, asking) }),
      ...(hasChasers && { chasers: new features.chasers!.Chasers(session, chase) }),
    }),
    fingerprint: () =>
      (fingerprint ??= hash(JSON.stringify([levels.identity(), time, target, asked, seed, ...added]))),
  };
}
