import type { Random } from '../../src/play/random.js';

export type Input = string | Uint8Array;

/** One damaged input, and what is to be done with it. */
export interface Case<Result> {
  /** Written to a file if it fails. */
  input: Input;
  /** Refuses by throwing a `MazeError`, or by giving nothing. */
  read(): Result | undefined | Promise<Result | undefined>;
  /** Tells the refusals of a page, which has errors of its own. */
  isRefusal?(error: unknown): boolean;
  /** Does what the product would do next. Any error here is a fault. */
  use(result: Result): unknown;
  afterRefusal?(): unknown;
}

export type Reader = (random: Random) => Case<unknown>;

/** Holds `use` to the type that `read` gives. */
export const reader = <Result>(caseOf: (random: Random) => Case<Result>): Reader => caseOf;
