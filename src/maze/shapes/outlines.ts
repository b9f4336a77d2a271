// The built-in shapes. Stored seeds depend on these numbers, and on arithmetic that every browser does alike.
import type { ShapeName } from '../settings.js';
import type { Figure } from './figure.js';

/** Four numbers are an ellipse's middle and radii. More are the corners of a polygon, as x and y in turn. */
type Part = number[];

interface Outline {
  hue: number;
  /** `x` runs from minus half the width to plus half, and `y` from 0 down to the height. */
  size: [width: number, height: number];
  parts: Part[];
  holes?: Part[];
  /** Otherwise the parts give the right half, and the left mirrors it. */
  lopsided?: true;
}

// prettier-ignore
const OUTLINES: Record<ShapeName, Outline> = {
  heart: { hue: 345, size: [102, 92], parts: [[24, 27, 27, 27], [0, 16, 44, 45, 2, 92, 0, 92]] },
  star: { hue: 40, size: [100, 94], parts: [[0, 0, 3, 0, 16, 31, 50, 33, 50, 39, 26, 61, 34, 94, 28, 94, 0, 78]] },
  circle: { hue: 20, size: [100, 100], parts: [[0, 50, 50.5, 50.5]] },
  diamond: { hue: 195, size: [100, 100], parts: [[0, 0, 2, 0, 52, 50, 2, 100, 0, 100]] },
  moon: { hue: 235, size: [92, 100], parts: [[4, 50, 50.5, 50.5]], holes: [[31, 35, 36, 36]], lopsided: true },
  flower: { hue: 310, size: [100, 96], parts: [[0, 18, 17, 18.5], [33, 40, 17.5, 17], [21, 79, 17, 17.5], [0, 52, 28, 28]],
 holes: [[0, 52, 7.5, 7.5]] },
  tree: { hue: 140, size: [86, 100], parts: [[0, 0, 3, 0, 26, 30, 15, 30, 36, 57, 22, 57, 45, 85, 9, 85, 9, 100, 0, 100]] },
  house: { hue: 15, size: [100, 96], parts: [[0, 0, 3, 0, 53, 48, 37, 48, 37, 96, 10, 96, 10, 70, 0, 70]] },
  apple: {
    hue: 5,
    size: [90, 100],
    parts: [[-16, 60, 29.5, 40], [16, 60, 29.5, 40], [-4, 8, 4, 8, 4, 30, -4, 30], [-2, 14, -10, 0, -30, 0, -22, 14]],
    lopsided: true,
  },
  fish: {
    hue: 190,
    size: [100, 64],
    parts: [[-12, 32, 38.5, 28], [16, 32, 50, 4, 42, 32, 50, 60], [-24, 8, 8, -3, 6, 12]],
    holes: [[-31, 26, 4, 4]],
    lopsided: true,
  },
  cat: { hue: 28, size: [100, 96], parts: [[0, 58, 50.5, 38.5], [10, 24, 38, 0, 44, 0, 47, 48]], holes: [[20, 55, 5, 8]] },
  butterfly: { hue: 280, size: [100, 84], parts: [[30, 22, 20.5, 22.5], [25, 66, 16, 18.5], [0, 26, 28, 26, 28, 60, 0, 62], [0, 46, 7, 30]] },
  rocket: {
    hue: 215,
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
  const { hue, size, parts, holes = [], lopsided } = OUTLINES[name];
  const [width, height] = size;
  function covers(across: number, down: number): boolean {
    const [x, y] = [(lopsided ? across : Math.abs(across)) * width, (down + 0.5) * height];
    const isIn = (part: Part) => holds(part, x, y);
    return parts.some(isIn) && !holes.some(isIn);
  }
  return { name, hue, width, height, cellsAcross: CELLS_ACROSS, share: SHARE, covers };
}
