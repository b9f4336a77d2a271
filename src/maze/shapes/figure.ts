import { refuseSetting } from '../../play/settings.js';
import { SHAPES, type ShapeName } from '../settings.js';
import { readMask } from './mask.js';
import { outlineOf } from './outlines.js';

/** An outline at no size in particular. */
export interface Figure {
  /** The same however it was typed. */
  name: string;
  hue?: number;
  width: number;
  height: number;
  /** The fewest squares along its longer side that still show it. */
  cellsAcross: number;
  /** About how much of a square around it is inside. */
  share: number;
  /** Takes a point as shares of the width and height, from -0.5 to 0.5. */
  covers(x: number, y: number): boolean;
}

export function readShape(text: string): Figure {
  const name = text.toLowerCase() as ShapeName;
  if (SHAPES.includes(name)) return outlineOf(name);
  if (text.includes('#')) return readMask(text);
  return refuseSetting('shape', text, `one of ${SHAPES.join(', ')}, or rows like ".##./####/.##."`);
}
