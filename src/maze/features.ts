/**
 * The parts of the engine that a plain maze does without. The element loads those that its game needs, and the core
 * has them all.
 */
export interface Features {
  /** Reads mazes from text. */
  files?: typeof import('./formats/levels.js');
  /** Generates anything but a plain backtracker's maze. */
  extras?: typeof import('./generate/extras.js');
  /** Other grids than squares, and outlines. */
  grids?: typeof import('./grids/index.js');
  quiz?: typeof import('./rules/quiz.js');
  /** The answer chase. */
  rooms?: typeof import('./rules/answer-chase.js');
  chasers?: typeof import('./rules/chasers.js');
}
