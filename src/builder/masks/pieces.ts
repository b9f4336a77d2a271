import { inverse, like, type Bitmap } from './bitmap.js';

interface Piece {
  area: number;
  atEdge: boolean;
}

/** Keeps those of a figure's connected pieces that pass a test, which is also told the largest one's area. */
export function piecesThat(bitmap: Bitmap, pass: (piece: Piece, largest: number) => boolean): Bitmap {
  const { width, on } = bitmap;
  const pieces: Piece[] = [];
  /** Each pixel's piece, from 1. */
  const numbers = new Int32Array(on.length);
  const waiting: number[] = [];
  const reach = (pixel: number) => {
    if (!on[pixel] || numbers[pixel]) return;
    numbers[pixel] = pieces.length;
    waiting.push(pixel);
  };
  for (let first = 0; first < on.length; first++) {
    if (!on[first] || numbers[first]) continue;
    const piece = { area: 0, atEdge: false };
    pieces.push(piece);
    for (reach(first); waiting.length; piece.area++) {
      const pixel = waiting.pop()!;
      const x = pixel % width;
      if (x > 0) reach(pixel - 1);
      if (x < width - 1) reach(pixel + 1);
      if (pixel >= width) reach(pixel - width);
      if (pixel < on.length - width) reach(pixel + width);
      piece.atEdge ||= !x || x === width - 1 || pixel < width || pixel >= on.length - width;
    }
  }
  const largest = pieces.reduce((most, { area }) => Math.max(most, area), 0);
  const kept = [false, ...pieces.map((piece) => pass(piece, largest))];
  return like(bitmap, (pixel) => kept[numbers[pixel]]);
}

/** Fills the holes of a figure that are under `area` pixels. */
export const filled = (bitmap: Bitmap, area = Infinity): Bitmap =>
  inverse(piecesThat(inverse(bitmap), (gap) => gap.atEdge || gap.area >= area));
