// What the carvers share. Each turns a grid of closed cells into a perfect maze, and stored seeds depend on every draw.
import type { Random } from '../../play/random.js';
import { opposite, type Maze } from '../grid.js';
import type { Grid } from '../grids/definition.js';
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

/** Looking these up is far quicker than working them out for each cell. */
interface Tools extends Required<Pick<Grid, 'neighbour' | 'claim'>> {
  /** For each side, the bit of its opposite. */
  backs: Uint8Array;
  /** A row of `shares` sides for each mask, which holds each of its sides equally often. */
  picks: Uint8Array;
  shares: number;
}

const picksBySides: Uint8Array[] = [];

export function toolsFor(maze: Maze, lattice: Uint8Array): Tools {
  const { directions, neighbour, claim } = gridOf(maze);
  const { length } = directions;
  const backs = Uint8Array.from(directions, (_, side) => 1 << opposite(maze, side));
  const shares = length > 4 ? 60 : 12;
  const picks = (picksBySides[length] ??= Uint8Array.from({ length: shares << length }, (_, index) => {
    const sides = sidesIn(index / shares);
    return sides[index % sides.length];
  }));
  const sideBySide: Tools['claim'] = (maze, masks, cell) => {
    for (let side = 0; side < length; side++) {
      if (lattice[cell] & (1 << side)) masks[neighbour(maze, cell, side)] &= ~backs[side];
    }
  };
  return { neighbour, claim: claim ?? sideBySide, backs, picks, shares };
}

export const pickSide = ({ picks, shares }: Tools, mask: number, random: Random): number =>
  picks[mask * shares + random(shares)];
