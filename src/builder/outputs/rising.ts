// Picks the mazes of a book, each harder than the last.
import { GRID_NAMES, MazeError, planGame, SHAPES, solveMaze, type Maze } from 'maze-game-element/core';
import type { Game } from '../../player/game.js';
import { algorithmFor } from '../draft.js';
import { isMask, legibleSize, sidesOf } from '../masks/mask.js';
import { MAX_PRINTED_SIDE } from './alike.js';

export interface Course {
  count: number;
  /** The room for a maze, and the width of the last one's cells, in mm. */
  space: { width: number; height: number };
  finestCell: number;
  /** Takes turns among all grids and built-in shapes. */
  mixed: boolean;
}

interface Candidate {
  make(): Maze;
  /** Its shape, or its grid if it has none. */
  look: string;
  cells: number;
  moves: number;
}

/** In mm. A pencil cannot follow narrower passages. */
const LEAST_CELL = 1.6;
/** The last maze is at least this much wider than the first, where the paper allows. */
const LEAST_GROWTH = 1.4;
const CANDIDATES_EACH = 5;
const SPARE_CANDIDATES = 150;
/** A look that one of the last few mazes had is as bad as being this many steps too easy or too hard. */
const [RECENT, REPEAT_COST] = [4, 2];

const SHAPED_GRIDS = GRID_NAMES.filter((grid) => grid !== 'circle');

/** Plain and shaped in turn, with every shape on every grid that takes one. */
const MIX: Game[] = [...SHAPED_GRIDS.keys()].flatMap((shift) =>
  SHAPES.flatMap((shape, index) => [
    { grid: GRID_NAMES[(index + shift) % GRID_NAMES.length] },
    { grid: SHAPED_GRIDS[(index + shift) % SHAPED_GRIDS.length], shape },
  ]),
);

/** The size for a layout at this share of the way through a book, or none if the space is too small for it. */
function sizeAt(share: number, game: Game, { space, finestCell }: Course): string | undefined {
  const { grid, shape, keys = 0 } = game;
  const fillsSpace = !shape && grid !== 'circle';
  const { width, height } = fillsSpace ? space : isMask(shape) ? sidesOf(shape!) : { width: 1, height: 1 };
  const sides = [width, height].map((side) => side / Math.max(width, height));
  const room = Math.min(space.width / sides[0], space.height / sides[1]);
  const shorter = (shape ? 15 : grid && grid !== 'square' ? 7 : 5) + 2 * +keys;
  const first = legibleSize(game) || shorter / Math.min(...sides);
  const most = Math.min(MAX_PRINTED_SIDE, room / LEAST_CELL);
  if (first > most) return undefined;
  const last = Math.min(most, Math.max(first * LEAST_GROWTH, room / finestCell));
  const longer = first + (last - first) * share;
  return (fillsSpace ? sides : [1]).map((side) => Math.round(side * longer)).join('x');
}

/** Different mazes of all sizes, from the fewest cells to the most. */
function candidatesFor(game: Game, seed: string, course: Course): Candidate[] {
  const layouts = course.mixed ? MIX : [{ grid: game.grid, shape: game.shape }];
  const total = course.count * CANDIDATES_EACH + SPARE_CANDIDATES;
  const byWalls = new Map<string, Candidate>();
  const decoder = new TextDecoder();
  for (let index = 0; index < total; index++) {
    const layout = layouts[index % layouts.length];
    const settings = { ...layout, algorithm: algorithmFor(layout, game.algorithm), keys: game.keys };
    const size = sizeAt(index / (total - 1), settings, course);
    if (!size) continue;
    const make = () => planGame({ ...settings, loops: game.loops, size }).level(0, `${seed}-${index}`);
    try {
      const maze = make();
      const cells = maze.open.reduce((count, sides) => (sides ? count + 1 : count), 0);
      byWalls.set(decoder.decode(maze.open), {
        make,
        look: layout.shape ?? `plain ${layout.grid}`,
        cells,
        moves: solveMaze(maze)!.length,
      });
    } catch (error) {
      // The smallest sizes may be too small for the keys or the shape.
      if (!(error instanceof MazeError)) throw error;
    }
  }
  return [...byWalls.values()].sort((one, other) => one.cells - other.cells || one.moves - other.moves);
}

/** The longest series, in the candidates' order, in which each way out is longer than the last. */
function longestClimb(candidates: Candidate[]): Candidate[] {
  /** For each length, the series that ends lowest. */
  const climbs: Candidate[][] = [[]];
  for (const candidate of candidates) {
    const length = climbs.findLastIndex((climb) => (climb.at(-1)?.moves ?? 0) < candidate.moves);
    climbs[length + 1] = [...climbs[length], candidate];
  }
  return climbs.at(-1)!;
}

/** Picks so many of a series, from the first to the last, as evenly spaced and as varied as it allows. */
function evenlyFrom(series: Candidate[], count: number, measure: 'cells' | 'moves'): Maze[] {
  // Roots, as both grow with a maze's area and the eye goes by its width.
  const heights = series.map((candidate) => Math.sqrt(candidate[measure]));
  const step = (heights.at(-1)! - heights[0]) / (count - 1 || 1) || 1;
  const looks: string[] = [];
  let place = -1;
  return Array.from({ length: count }, (_, index) => {
    const recent = looks.slice(-RECENT);
    const costs = series.slice(place + 1, series.length - (count - index) + 1).map(({ look }, ahead) => {
      const stepsOff = Math.abs((heights[place + 1 + ahead] - heights[0]) / step - index);
      return stepsOff + (recent.includes(look) ? REPEAT_COST : 0);
    });
    place += 1 + costs.indexOf(Math.min(...costs));
    looks.push(series[place].look);
    return series[place].make();
  });
}

/** Mazes whose cells and ways out both grow. Where there are too few of those, the ways out alone set the order. */
export function risingMazes(game: Game, seed: string, course: Course): Maze[] {
  const { count } = course;
  const candidates = candidatesFor(game, seed, course);
  if (candidates.length < count)
    throw new Error('This maze is too fine for so little room. Use larger paper, or fewer mazes a page.');
  const growing = longestClimb(candidates);
  if (growing.length >= count) return evenlyFrom(growing, count, 'cells');
  const byMoves = candidates.toSorted((one, other) => one.moves - other.moves);
  const untied = longestClimb(byMoves);
  return evenlyFrom(untied.length >= count ? untied : byMoves, count, 'moves');
}
