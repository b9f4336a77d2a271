// What the carvers share. Each turns a grid of closed cells into a perfect maze, and stored seeds depend on every draw.
import type { Random } from '../../play/random.js';
import { backsIn, neighbourIn, type Maze } from '../grid.js';
import { gridOf } from '../grids/registry.js';
import { sidesIn } from '../grids/sides.js';

/** Where a maze is to be carved. */
export interface Ground {
  /** Each cell's sides that may be opened. */
  lattice: Uint8Array;
  exit: number;
  /** Gives the maze with its start and exit, and every side closed. */
  blank(): Maze;
  /** Makes a carved maze fit to play. */
  finish?(maze: Maze, random: Random): void;
}

export type Carver = (maze: Maze, ground: Ground, random: Random) => void;

/** For each mask, a row that holds each of its sides equally often. Looking one up is far quicker than counting. */
const picksOf = (sides: number, shares: number) =>
  Uint8Array.from({ length: shares << sides }, (_, index) => {
    const among = sidesIn(index / shares);
    return among[index % among.length];
  });

const AMONG_FOUR = picksOf(4, 12);
let amongSix: Uint8Array | undefined;

const pickOfFour = (mask: number, random: Random) => AMONG_FOUR[mask * 12 + random(12)];
const pickOfSix = (mask: number, random: Random) => (amongSix ??= picksOf(6, 60))[mask * 60 + random(60)];

export function toolsFor(maze: Maze) {
  const { directions, claim } = gridOf(maze);
  return {
    neighbour: neighbourIn(maze),
    claim,
    backs: backsIn(maze),
    pickSide: directions.length > 4 ? pickOfSix : pickOfFour,
  };
}
