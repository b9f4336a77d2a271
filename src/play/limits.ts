import { MazeError } from './error.js';

export const MAX_TEXT = 16 * 2 ** 20;
/** Enough for the most rounds of the tallest grids, double spaced. */
export const MAX_LINES = 500_000;

export const tooBig = (): MazeError => new MazeError('too-big', 'The limit is 16 MB or 500,000 lines.');
