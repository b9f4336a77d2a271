// Black-and-white pictures, and what tracing does to them.

/** A pixel is 1 inside the figure and 0 outside, row by row. */
export interface Bitmap {
  width: number;
  height: number;
  on: Uint8Array;
}

type Box = [left: number, top: number, width: number, height: number];

export function bitmapOf(width: number, height: number, isOn: (x: number, y: number) => unknown): Bitmap {
  const on = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (isOn(x, y)) on[y * width + x] = 1;
  return { width, height, on };
}

/** A bitmap as large as another, with the pixels that `isOn` picks by their number. */
export const like = ({ width, height }: Omit<Bitmap, 'on'>, isOn: (pixel: number) => unknown): Bitmap =>
  bitmapOf(width, height, (x, y) => isOn(y * width + x));

export const inverse = (bitmap: Bitmap): Bitmap => like(bitmap, (pixel) => !bitmap.on[pixel]);

export const areaOf = ({ on }: Bitmap): number => on.reduce((sum, pixel) => sum + pixel, 0);

export const longerSide = ({ width, height }: Omit<Bitmap, 'on'>): number => Math.max(width, height);

/** The value that this share of the others lie below. It sorts them. */
export const quantile = (values: Uint8Array | Uint16Array, share: number): number =>
  values.sort()[Math.floor((values.length - 1) * share)];

/** The least box around a figure. That of none has no width. */
export function boxOf({ width, height, on }: Bitmap): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let pixel = 0; pixel < on.length; pixel++) {
    if (!on[pixel]) continue;
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  }
  return right < 0 ? [0, 0, 0, 0] : [left, top, right - left + 1, bottom - top + 1];
}

export function trimmed(bitmap: Bitmap): Bitmap {
  const [left, top, width, height] = boxOf(bitmap);
  return bitmapOf(width, height, (x, y) => bitmap.on[(top + y) * bitmap.width + left + x]);
}

/** Widens a figure by `reach` pixels on every side, and the bitmap with it. */
export function thickened(bitmap: Bitmap, reach: number): Bitmap {
  // Each pass also turns the bitmap over its diagonal, so the second works the other way and turns it back.
  const pass = ({ width, height, on }: Bitmap) =>
    bitmapOf(height, width + 2 * reach, (row, column) => {
      for (let x = Math.max(0, column - 2 * reach); x <= Math.min(width - 1, column); x++)
        if (on[row * width + x]) return true;
      return false;
    });
  return pass(pass(bitmap));
}

/** The thickness that this share of a figure falls short of. Each place is as thick as its shorter run, across or down. */
export function strokeOf({ width, height, on }: Bitmap, share: number): number {
  const thickness = new Uint16Array(on.length).fill(width + height);
  const measure = (first: number, stride: number, length: number) => {
    for (let at = 0, start = 0; at <= length; at++) {
      if (at < length && on[first + at * stride]) continue;
      for (let inside = start; inside < at; inside++)
        thickness[first + inside * stride] = Math.min(thickness[first + inside * stride], at - start);
      start = at + 1;
    }
  };
  for (let y = 0; y < height; y++) measure(y * width, 1, width);
  for (let x = 0; x < width; x++) measure(x, width, height);
  return quantile(
    thickness.filter((_, pixel) => on[pixel]),
    share,
  );
}

/** Redraws a figure with `across` cells along its longer side. A cell is inside if half of it is. */
export function resampled(bitmap: Bitmap, across: number): Bitmap {
  const cells = (side: number) => Math.max(1, Math.round((side * across) / longerSide(bitmap)));
  const [columns, rows] = [cells(bitmap.width), cells(bitmap.height)];
  const span = (cell: number, step: number) => [Math.floor(cell * step), Math.ceil((cell + 1) * step - 1e-9)];
  return bitmapOf(columns, rows, (column, row) => {
    const [left, right] = span(column, bitmap.width / columns);
    const [top, bottom] = span(row, bitmap.height / rows);
    let inside = 0;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) inside += bitmap.on[y * bitmap.width + x];
    return 2 * inside >= (right - left) * (bottom - top);
  });
}
