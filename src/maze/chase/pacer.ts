import type { MazeSession } from '../session.js';
import type { Pace } from '../settings.js';
import { Helm, type Wish } from './helm.js';

/** Milliseconds for a step. They are tuned with the bots of `npm run bench -- chase`. */
export const STEP_MS: Record<Pace, { player: number; chaser: number }> = {
  calm: { player: 0, chaser: Infinity },
  slow: { player: 220, chaser: 560 },
  normal: { player: 200, chaser: 230 },
  fast: { player: 150, chaser: 138 },
};

/** In an answer chase they guard the doors, and the player has a question to think of. */
const ROOMS_STEP_MS: typeof STEP_MS = {
  ...STEP_MS,
  normal: { player: 200, chaser: 350 },
  fast: { player: 170, chaser: 210 },
};

/** For a player to find themselves in a new maze, unless they move sooner. */
const FIRST_LOOK_MS = 1000;

/** What a pacer does to the game. */
interface Hands {
  move(side: number): void;
  /** Ends the reading time, or else lets the chasers step. */
  beat(): void;
}

/**
 * Interleaves the steps of the player and the chasers. It never catches up on time that a device has lost, so they
 * come in the same order however late its timers are.
 */
export class Pacer {
  readonly helm = new Helm();
  #session: MazeSession;
  #hands: Hands;
  /** Milliseconds until the player may step again, or `Infinity` while they stand. */
  #toStep = Infinity;
  #toBeat = 0;

  constructor(session: MazeSession, hands: Hands) {
    this.#session = session;
    this.#hands = hands;
    this.rest();
  }

  /** Milliseconds until something happens. */
  get wait(): number {
    return Math.min(this.#toStep, this.#toBeat);
  }

  /** Stops the player, and gives them any reading time before the chasers' next step. */
  rest(): void {
    const { rules, round } = this.#session;
    this.helm.stop();
    this.#toBeat = rules.rooms?.reading || Math.max(this.#stepMs.chaser, round.moves ? 0 : FIRST_LOOK_MS);
  }

  /** The player has moved, so the chasers wait no longer. */
  wake(): void {
    if (!this.#session.rules.rooms?.reading) this.#toBeat = Math.min(this.#toBeat, this.#stepMs.chaser);
  }

  /** A player who stands moves at once. */
  steer(wish: Wish, key?: unknown): void {
    this.helm.steer(wish, key);
    if (this.#toStep === Infinity) this.#step();
  }

  /** Lets time pass, but takes no step. */
  idle(milliseconds: number): void {
    const passed = Math.min(milliseconds, this.wait);
    this.#toStep -= passed;
    this.#toBeat -= passed;
  }

  /** Goes on to the next step, and takes it. */
  next(): void {
    this.idle(Infinity);
    if (!this.#toStep) return this.#step();
    this.#toBeat = this.#stepMs.chaser;
    this.#hands.beat();
  }

  get #stepMs() {
    const { rooms, chasers } = this.#session.rules;
    return (rooms ? ROOMS_STEP_MS : STEP_MS)[chasers!.pace];
  }

  #step(): void {
    const { round } = this.#session;
    const { moves } = round;
    const side = this.helm.next(round);
    if (side !== undefined) this.#hands.move(side);
    this.#toStep = round.moves > moves || this.helm.isKnocking ? this.#stepMs.player : Infinity;
    if (round.moves > moves) this.wake();
  }
}
