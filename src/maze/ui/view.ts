import type { State } from '../../play/effects.js';
import type { AskedQuestion } from '../../quiz/ask.js';
import { directionsOf, pointOf, type Direction, type Maze, type Point } from '../grid.js';
import { gridOf } from '../grids/registry.js';
import type { MazeRound } from '../round.js';
import type { MazeSession } from '../session.js';
import type { Pace } from '../settings.js';

export interface Way {
  direction: Direction;
  /** Where it points on screen, in degrees clockwise from up. */
  heading: number;
  open: boolean;
}

/** A picture of the game now, with all that a board or a hud needs. */
export type MazeView = Readonly<{
  state: State;
  /** As it is now: what was taken or opened is floor. Absent while there is no game. Its arrays are not copies. */
  maze?: Readonly<Maze>;
  position: Point;
  facing: Direction;
  /** Each way of this grid from the player's cell. */
  ways: Way[];
  /** For each cell, the mask of the sides by which the player has left it. */
  trail?: Uint8Array;
  /** The moves that a hint has marked. */
  hint: Direction[];
  /** How many cells the player sees, or 0 for all. */
  sight: number;
  /** Each thing that can be carried in this maze, such as `key`, and whether the player has it. */
  carried: { name: string; held: boolean }[];
  gates: { open: number; total: number };
  question?: AskedQuestion;
  /** In an answer chase, the room of each choice, in the order of `question.choices`. */
  answers: (Point & { text: string })[];
  /** The places in `answers` of the wrong rooms that were tried. */
  closed: number[];
  /** Right answers in a row. */
  streak: number;
  /** In the order wolf, spike, robot, moth. */
  chasers: Point[];
  /** Both are absent where there are no chasers. */
  lives?: number;
  pace?: Pace;
  /** Why the player cannot be caught now, if they cannot. */
  shield?: 'safe' | 'power';
  moves: number;
  /** Absent where nothing scores. */
  score?: number;
  target?: number;
  /** Seconds. */
  elapsed: number;
  timeLimit?: number;
  /** From 1. */
  round: number;
  rounds: number;
}>;

interface Shown {
  state: State;
  hint: Direction[];
  /** The element's own, which overrides the maze's. */
  sight?: number | null;
}

const waysFrom = ({ maze, cell }: MazeRound): Way[] =>
  directionsOf(maze).map((direction, side) => ({
    direction,
    heading: gridOf(maze).heading(maze, cell, side),
    open: !!(maze.open[cell] & (1 << side)),
  }));

/** The score to show, unless nothing scores. An answer chase counts on from one question to the next. */
export function scoreOf(session: MazeSession): number | undefined {
  const { round, rules, state } = session;
  if (rules.rooms) return session.totals.score + (state.endsWith('won') ? 0 : round.score);
  return round.scoring[0] || round.score ? round.score : undefined;
}

export function viewOf(session: MazeSession | undefined, { state, hint, sight }: Shown): MazeView {
  const round = session?.round;
  const { quiz, rooms, chasers } = session?.rules ?? {};
  const at = (cell: number) => pointOf(round!.maze, cell);
  const gates = round?.gates.length ?? 0;
  const carriable = round?.kinds.filter(({ carried }) => carried) ?? [];
  return Object.freeze({
    state,
    maze: round?.maze,
    position: round ? at(round.cell) : { x: 0, y: 0 },
    facing: round ? directionsOf(round.maze)[round.facing] : 'down',
    ways: round ? waysFrom(round) : [],
    trail: round?.trail,
    hint: [...hint],
    sight: state === 'won' ? 0 : +(sight ?? round?.level.sight ?? 0),
    carried: carriable.map(({ name }) => ({ name, held: round!.held.includes(name) })),
    gates: { open: gates - (round?.closedGates ?? 0), total: gates },
    question: session?.question,
    answers: rooms?.question.choices.map((text, room) => ({ text, ...at(round!.maze.rooms![room]) })) ?? [],
    closed: [...(rooms?.closed ?? [])],
    streak: (quiz ?? rooms)?.streak ?? 0,
    chasers: chasers?.pack.chasers.map(({ cell }) => at(cell)) ?? [],
    lives: chasers?.lives,
    pace: chasers?.pace,
    shield: chasers?.pack.power ? 'power' : chasers?.pack.safe ? 'safe' : undefined,
    moves: round?.moves ?? 0,
    score: session && scoreOf(session),
    target: round?.level.target || undefined,
    elapsed: session?.elapsed ?? 0,
    timeLimit: session && session.timeLimit < Infinity ? session.timeLimit : undefined,
    round: (session?.index ?? 0) + 1,
    rounds: session?.rounds ?? 1,
  });
}
