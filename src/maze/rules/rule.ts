import type { Effect, Goal, State } from '../../play/effects.js';
import type { Depth, SessionSnapshot } from '../../play/session.js';
import type { Maze } from '../grid.js';
import type { MazeDetails } from '../session.js';
import type { Step } from '../step.js';

/** Something with a state of its own that a session plays by, besides its maze. */
export interface Rule {
  /** What it adds to the `win` event. */
  readonly result: object;
  /** What earns the second and third stars. The first rule that has goals sets them. */
  readonly goals?: Goal[];
  /** Whether it decides when the gate that the player waits at opens. Otherwise the host page does. */
  readonly mindsGate?: boolean;
  /** Whether the clock waits, though the player may move. */
  readonly isResting?: boolean;
  /** The number of rounds, where the rule sets it. */
  readonly rounds?: number;
  /** A round's maze, where the rule makes it. */
  level?(round: number): Maze;
  /** A try has begun, in `session.round`. Gives the letters that open its run. */
  began?(isRetry: boolean): string;
  /** The player has moved. It may end the round. */
  moved?(step: Step): Effect<MazeDetails>[];
  /** The player's turn is over. A replay leaves this out, as what it does is in the run. */
  turned?(): void;
  /** Takes an action of its own from a run, and says whether that was one and was allowed. */
  replay?(letter: string): boolean;
  /** Improves on the way that a hint would show. */
  advise?(way: number[]): number[];
  entered?(state: State): void;
  /** Forgets the game just won. */
  reset(): void;
  /** Its fields in a save, which must have other names than any other rule's. */
  snapshot(depth: Depth): object;
  /** Takes up its fields. The round's maze may depend on them, so it is made only after this. */
  restore?(fields: object, session: SessionSnapshot): void;
  /** Takes up the fields that belong to the try, once that is restored. */
  resume?(fields: object): void;
}
