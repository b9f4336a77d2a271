// The built-in shapes. Stored seeds depend on these numbers, and on arithmetic that every browser does alike.
import type { ShapeName } from '../settings.js';
import type { Figure } from './figure.js';

/** Four numbers are an ellipse's middle and radii. More are the corners of a polygon, as x and y in turn. */
type Part = number[];

interface Outline {
  /** `x` runs from minus half the width to plus half, and `y` from 0 down to the height. */
  size: [width: number, height: number];
  parts: Part[];
  holes?: Part[];
  /** Otherwise the parts give the right half, and the left mirrors it. */
  lopsided?: true;
}

// prettier-ignore
const OUTLINES: Record<ShapeName, Outline> = {
  heart: { size: [102, 92], parts: [[24, 27, 27, 27], [0, 16, 44, 45, 2, 92, 0, 92]] },
  star: { size: [100, 94], parts: [[0, 0, 3, 0, 16, 31, 50, 33, 50, 39, 26, 61, 34, 94, 28, 94, 0, 78]] },
  circle: { size: [100, 100], parts: [[0, 50, 50.5, 50.5]] },
  diamond: { size: [100, 100], parts: [[0, 0, 2, 0, 52, 50, 2, 100, 0, 100]] },
  moon: { size: [92, 100], parts: [[4, 50, 50.5, 50.5]], holes: [[31, 35, 36, 36]], lopsided: true },
  flower: { size: [100, 96], parts: [[0, 21, 20, 21], [30, 42, 20, 20], [20, 76, 19, 20], [0, 52, 26, 26]] },
  tree: { size: [86, 100], parts: [[0, 0, 3, 0, 26, 30, 15, 30, 36, 57, 22, 57, 45, 85, 9, 85, 9, 100, 0, 100]] },
  house: { size: [100, 96], parts: [[0, 0, 3, 0, 53, 48, 37, 48, 37, 96, 10, 96, 10, 70, 0, 70]] },
  apple: {
    size: [90, 100],
    parts: [[-16, 60, 29.5, 40], [16, 60, 29.5, 40], [-4, 8, 4, 8, 4, 30, -4, 30], [2, 14, 10, 0, 30, 0, 22, 14]],
    lopsided: true,
  },
  fish: {
    size: [100, 64],
    parts: [[-12, 32, 38.5, 28], [16, 32, 50, 4, 42, 32, 50, 60], [-24, 8, 8, -3, 6, 12]],
    holes: [[-31, 26, 4, 4]],
    lopsided: true,
  },
  cat: { size: [100, 96], parts: [[0, 58, 50.5, 38.5], [10, 24, 38, 0, 44, 0, 47, 48]], holes: [[20, 55, 5, 8]] },
  butterfly: { size: [100, 84], parts: [[28, 23, 22.5, 23.5], [23, 65, 17, 19.5], [0, 46, 10, 28]] },
  rocket: {
    size: [72, 100],
    parts: [[0, 0, 3, 0, 14, 12, 21, 32, 21, 56, 36, 74, 36, 100, 17, 84, 9, 84, 3, 100, 0, 100]],
    holes: [[0, 36, 7, 7]],
  },
};

const CELLS_ACROSS = 7;
/** The least of any of them. */
const SHARE = 0.35;

function holds(part: Part, x: number, y: number): boolean {
  if (part.length === 4) {
    const [across, down] = [(x - part[0]) / part[2], (y - part[1]) / part[3]];
    return across * across + down * down <= 1;
  }
  // A ray to the right crosses the edges of a polygon an odd number of times from inside it.
  let inside = false;
  for (let to = 0, from = part.length - 2; to < part.length; from = to, to += 2) {
    if (part[from + 1] > y === part[to + 1] > y) continue;
    const along = (y - part[from + 1]) / (part[to + 1] - part[from + 1]);
    if (x < part[from] + along * (part[to] - part[from])) inside = !inside;
  }
  return inside;
}

export function outlineOf(name: ShapeName): Figure {
  const { size, parts, holes = [], lopsided } = OUTLINES[name];
  const [width, height] = size;
  function covers(across: number, down: number): boolean {
    const [x, y] = [(lopsided ? across : Math.abs(across)) * width, (down + 0.5) * height];
    const isIn = (part: Part) => holds(part, x, y);
    return parts.some(isIn) && !holes.some(isIn);
  }
  return { name, width, height, cellsAcross: CELLS_ACROSS, share: SHARE, covers };
}
