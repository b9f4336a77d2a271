import type { State } from '../../play/effects.js';
import type { Depth, SessionSnapshot } from '../../play/session.js';

/** Something with a state of its own that a session plays by, besides its maze. */
export interface Rule {
  /** What it adds to the `win` event. */
  readonly result: object;
  /** Whether it decides when the gate that the player waits at opens. Otherwise the host page does. */
  readonly mindsGate?: boolean;
  entered?(state: State): void;
  /** Forgets the game just won. */
  reset(): void;
  /** Its fields in a save, which must have other names than any other rule's. */
  snapshot(depth: Depth): object;
  restore(fields: object, session: SessionSnapshot): void;
}
