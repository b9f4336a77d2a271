// Rings around a hub. A cell's `y` is its ring, and its `x` counts clockwise from the top.
// Where a ring splits, only one of the two cells outside a cell is its neighbour, so that none has over four ways.
import { coordinates, degreesFrom, towards } from '../drawing/paths.js';
import { MAX_SIZE, pointOf, type Area, type Maze, type Point } from '../grid.js';
import type { Drawing, Grid } from './definition.js';
import { trailByCells } from './trail.js';

const [OUT, CLOCKWISE, IN, ANTICLOCKWISE] = [0, 1, 2, 3];

/** The hub is roomier than other cells, by this much on every side. */
const HUB = 0.35;
/** A ring's cells are split in two when they would be this long. */
const LONGEST = 2;

const middleOf = (ring: number) => ring && ring + HUB;
const outsideOf = (ring: number) => ring + HUB + 0.5;

/** The cells in each ring. Stored seeds depend on these. */
const COUNTS = [1, 6];
for (let ring = 2; ring <= MAX_SIZE / 2 + 1; ring++) {
  const count = COUNTS[ring - 1];
  COUNTS.push(2 * Math.PI * middleOf(ring) >= LONGEST * count ? 2 * count : count);
}

/** How many cells of the next ring lie outside each of a ring's. */
const SPLITS = Uint8Array.from(COUNTS.slice(1), (count, ring) => count / COUNTS[ring]);

/** The place in the next ring of the cell that lies through the outer side. */
const outwardOf = (x: number, ring: number) => x * SPLITS[ring] + (~(x + ring) & 1) * (SPLITS[ring] >> 1);
/** A shift, as dividing is slow. It halves for a split in two, and takes all six around the hub to 0. */
const inwardOf = (x: number, ring: number) => x >> (SPLITS[ring - 1] >> 1);

function around(x: number, ring: number, by: 1 | -1): number {
  const next = x + by;
  return next < 0 ? COUNTS[ring] - 1 : next < COUNTS[ring] ? next : 0;
}

const radiusOf = ({ height }: Maze) => outsideOf(height - 1);
const hubOf = (maze: Maze): Point => ({ x: radiusOf(maze), y: radiusOf(maze) });

/** `share` is how far through the cell to look, clockwise. */
function degreesOf(maze: Maze, cell: number, share = 0.5): number {
  const { x, y } = pointOf(maze, cell);
  return ((x + share) * 360) / COUNTS[y];
}

const at = (maze: Maze, degrees: number, radius: number) =>
  coordinates(towards(hubOf(maze), degrees, radius));

const arcTo = (maze: Maze, degrees: number, radius: number, clockwise: boolean) =>
  `A${radius} ${radius} 0 0 ${+clockwise} ${at(maze, degrees, radius)}`;

function polarOf(maze: Maze, point: Point) {
  const hub = hubOf(maze);
  return { degrees: degreesFrom(hub, point), radius: Math.hypot(point.x - hub.x, point.y - hub.y) };
}

const ringAt = (radius: number) => Math.max(0, Math.round(radius - HUB));

/** Those of the rings and the slice that hold a disc around the area. */
function cellsIn(maze: Maze, { left, top, right, bottom }: Area): number[] {
  const { degrees, radius } = polarOf(maze, { x: (left + right) / 2, y: (top + bottom) / 2 });
  const reach = Math.hypot(right - left, bottom - top) / 2;
  const slice = radius > reach ? Math.asin(reach / radius) / Math.PI : 1;
  const cells = [];
  for (let ring = ringAt(radius - reach); ring <= Math.min(maze.height - 1, ringAt(radius + reach)); ring++) {
    const count = COUNTS[ring];
    const first = Math.floor((degrees / 360 - slice / 2 + 1) * count);
    const shown = Math.min(count, Math.ceil(slice * count) + 1);
    for (let x = first; x < first + shown; x++) cells.push(ring * maze.width + (x % count));
  }
  return cells;
}

/** Each cell draws its inner wall and the one before it, so that no wall is drawn twice. */
function draw(maze: Maze, area: Area): Drawing {
  const radius = radiusOf(maze);
  const rim = `M${at(maze, 0, radius)}${arcTo(maze, 180, radius, true)}${arcTo(maze, 0, radius, true)}z`;
  let walls = '';
  for (const cell of cellsIn(maze, area)) {
    const ring = pointOf(maze, cell).y;
    if (!ring) continue;
    const [from, inside] = [degreesOf(maze, cell, 0), outsideOf(ring - 1)];
    const corner = `M${at(maze, from, inside)}`;
    if (!(maze.open[cell] & (1 << IN))) walls += corner + arcTo(maze, degreesOf(maze, cell, 1), inside, true);
    if (!(maze.open[cell] & (1 << ANTICLOCKWISE))) walls += `${corner}L${at(maze, from, outsideOf(ring))}`;
  }
  return { floor: rim, walls: walls + rim, rim };
}

/** Along the ring, and straight through the door where the way changes rings. */
function link(maze: Maze, from: number, to: number): string {
  const [start, end] = [from, to].map((cell) => degreesOf(maze, cell));
  const [here, there] = [from, to].map((cell) => middleOf(pointOf(maze, cell).y));
  const arc = arcTo(maze, end, Math.min(here, there), (end - start + 360) % 360 < 180);
  return there < here ? `L${at(maze, start, there)}${arc}` : `${arc}L${at(maze, end, there)}`;
}

export const CIRCLE: Grid = {
  directions: ['out', 'clockwise', 'in', 'anticlockwise'],

  fit(width) {
    const rings = (width >> 1) + 1;
    return [COUNTS[rings - 1], rings];
  },

  lattice({ width, height }) {
    const sides = new Uint8Array(width * height);
    for (let ring = 1; ring < height; ring++) {
      sides.fill((1 << CLOCKWISE) | (1 << ANTICLOCKWISE), ring * width, ring * width + COUNTS[ring]);
      for (let x = 0; x < COUNTS[ring - 1]; x++) {
        sides[(ring - 1) * width + x] |= 1 << OUT;
        sides[ring * width + outwardOf(x, ring - 1)] |= 1 << IN;
      }
    }
    return sides;
  },

  neighbour({ width }, cell, side) {
    const ring = (cell / width) | 0;
    const x = cell - ring * width;
    if (side % 2) return cell - x + around(x, ring, side === CLOCKWISE ? 1 : -1);
    return cell - x + (side === OUT ? outwardOf(x, ring) + width : inwardOf(x, ring) - width);
  },

  claim({ width, height }, masks, cell) {
    const ring = (cell / width) | 0;
    const first = ring * width;
    const x = cell - first;
    if (ring + 1 < height) masks[first + width + outwardOf(x, ring)] &= ~(1 << IN);
    if (!ring) return;
    const inner = inwardOf(x, ring);
    if (outwardOf(inner, ring - 1) === x) masks[first - width + inner] &= ~(1 << OUT);
    masks[first + around(x, ring, 1)] &= ~(1 << ANTICLOCKWISE);
    masks[first + around(x, ring, -1)] &= ~(1 << CLOCKWISE);
  },

  ends: ({ width, height }) => [height * width - 1, 0],

  extent: (maze) => ({ x: 2 * radiusOf(maze), y: 2 * radiusOf(maze) }),
  centre: (maze, cell) => towards(hubOf(maze), degreesOf(maze, cell), middleOf(pointOf(maze, cell).y)),
  heading: (maze, cell, side) => (degreesOf(maze, cell) + side * 90) % 360,

  cellAt(maze, point) {
    const { degrees, radius } = polarOf(maze, point);
    const ring = ringAt(radius);
    return ring < maze.height ? ring * maze.width + Math.floor((degrees / 360) * COUNTS[ring]) : -1;
  },

  cellsIn,
  draw,
  trail: trailByCells,
  link,
};
