import { isRoom, neighbour, opposite } from '../grid.js';
import { sidesIn } from '../grids/sides.js';
import type { MazeRound } from '../round.js';
import { step } from '../step.js';

/** Gives the side that a key, button or swipe means from where the player now stands. */
export type Wish = (round: MazeRound) => number;

/** Steps for which a turn that was asked for too early is remembered. */
const MEMORY = 4;
/** Steps for which a key must be held against the door of a room to go in. */
const KNOCKS = 5;

interface Turn {
  wish: Wish;
  /** Whether the player stood still when it was asked for. */
  isDeliberate: boolean;
  steps: number;
}

/** Turns what the player presses, holds and swipes into one move at a time. */
export class Helm {
  /** By key, the latest last. */
  #held = new Map<unknown, Wish>();
  #turn?: Turn;
  /** Whether the player goes on with no key down, as after a swipe. */
  #cruising = false;
  #moving = false;
  #knocks = 0;

  /** With a `key`, it holds until that is released. With none, the player goes on until the way is barred. */
  steer(wish: Wish, key?: unknown): void {
    this.#turn = { wish, isDeliberate: !this.#moving, steps: MEMORY };
    this.#cruising = key === undefined;
    this.#held.delete(key);
    if (key !== undefined) this.#held.set(key, wish);
  }

  release(key: unknown): void {
    this.#held.delete(key);
  }

  /** Forgets everything, so that a key that is still down does not run on into a new question. */
  stop(): void {
    this.#held.clear();
    this.#turn = undefined;
    this.#cruising = this.#moving = false;
  }

  /** The side to go by now, which may be a wall to bump into. */
  next(round: MazeRound): number | undefined {
    const { maze, cell } = round;
    const turn = this.#turn;
    const isOpen = (side: number) => !!step(maze, round, side).crossings[0];
    let side = this.#choose(round, isOpen);
    const goes = side !== undefined && isOpen(side);
    // A room is an answer, so nobody runs into one: it takes a press while standing at its door, or a long hold.
    const isAtDoor = goes && isRoom(maze, neighbour(maze, cell, side!));
    const isMeant = (turn?.isDeliberate && turn.wish(round) === side) || this.#knocks >= KNOCKS;
    this.#knocks = isAtDoor && !isMeant ? this.#knocks + 1 : 0;
    if (this.#knocks) side = undefined;
    this.#moving = goes && !this.#knocks;
    this.#cruising &&= this.#moving;
    return side;
  }

  /** Whether a key is held against a door. */
  get isKnocking(): boolean {
    return this.#knocks > 0 && this.#held.size > 0;
  }

  #choose(round: MazeRound, isOpen: (side: number) => boolean): number | undefined {
    const turn = this.#turn;
    const held = [...this.#held.values()].reverse();
    const onward = this.#moving ? this.#onward(round, isOpen) : undefined;
    if (turn) {
      const side = turn.wish(round);
      if (!isOpen(side) && onward !== undefined && (held.includes(turn.wish) || turn.steps-- > 0))
        return onward;
      this.#turn = undefined;
      if (isOpen(side) || !this.#moving) return side;
    }
    return this.#cruising ? onward : held.map((wish) => wish(round)).find(isOpen);
  }

  /** Straight on or, when cruising, round a bend. */
  #onward({ maze, cell, facing }: MazeRound, isOpen: (side: number) => boolean): number | undefined {
    if (isOpen(facing)) return facing;
    const ways = sidesIn(maze.open[cell]).filter((side) => side !== opposite(maze, facing) && isOpen(side));
    return this.#cruising && ways.length === 1 ? ways[0] : undefined;
  }
}
