import { RECTANGLE } from './rectangle.js';
import { tiled } from './tiling.js';

/** Squares within an outline. */
export const SQUARE = tiled({
  ...RECTANGLE,
  pitch: { x: 1, y: 1 },
  inradius: 0.5,
  sidesOf: () => [0, 1, 2, 3],
});
