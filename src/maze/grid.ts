export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A side is an index into `DIRECTIONS`; its bit in a cell's mask is `1 << side`. */
export const SIDES = [0, 1, 2, 3];
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 8;

/** Cells a side, for generated mazes and line drawings. */
export const MAX_SIZE = 1000;
export const MAX_ROUNDS = 100;

export interface Point {
  x: number;
  y: number;
}

/** How each side changes a position. */
export const STEPS: Point[] = SIDES.map((side) => ({ x: (2 - side) % 2, y: (side - 1) % 2 }));

/** One maze. A cell is the number `y * width + x`. */
export interface Maze {
  width: number;
  height: number;
  /** Whether walls fill cells of their own or stand between cells. Only reading and drawing care. */
  walls: 'block' | 'thin';
  /** Each cell's open sides. Neighbours agree, no side opens off the grid, and a wall cell has none. */
  open: Uint8Array;
  /** Each cell's tile. */
  tiles: Uint8Array;
  start: number;
  /** Each portal cell's twin, both ways. */
  twins: Map<number, number>;
  title?: string;
  /** Seconds allowed. */
  time?: number;
  /** The score that wins, in place of an exit. */
  target?: number;
  /** How far the player sees, in cells. */
  sight?: number;
}

/** A maze of floor with every side closed. */
export function createMaze(width: number, height: number, walls: Maze['walls']): Maze {
  const cells = width * height;
  return {
    width,
    height,
    walls,
    open: new Uint8Array(cells),
    tiles: new Uint8Array(cells),
    start: 0,
    twins: new Map(),
  };
}

export const opposite = (side: number): number => side ^ 2;

/** What to add to a cell to cross each side. */
export const stridesOf = ({ width }: Maze): number[] => [-width, 1, width, -1];

export const neighbour = ({ width }: Maze, cell: number, side: number): number =>
  cell + (side & 1 ? 2 - side : (side - 1) * width);

export const pointOf = ({ width }: Maze, cell: number): Point => ({ x: cell % width, y: (cell / width) | 0 });

/** The first cells that hold a tile, in reading order. */
export function cellsOf({ tiles }: Maze, tile: number, most = Infinity): number[] {
  const cells: number[] = [];
  for (let cell = -1; cells.length < most && (cell = tiles.indexOf(tile, cell + 1)) >= 0;) cells.push(cell);
  return cells;
}

/** The sides in a mask. */
export const sidesIn = (mask: number): number[] => SIDES.filter((side) => mask & (1 << side));

/** The first of the sides in a mask, for loops that cannot afford a list. `mask &= mask - 1` then drops it. */
export const firstSide = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The mask of a cell's sides that have a neighbour. */
export function innerSides({ width, open }: Maze, cell: number): number {
  const x = cell % width;
  return (
    (cell < width ? 0 : UP) |
    (x < width - 1 ? RIGHT : 0) |
    (cell + width < open.length ? DOWN : 0) |
    (x ? LEFT : 0)
  );
}

/** Opens a side from both cells, and gives the cell beyond it. */
export function openSide(maze: Maze, cell: number, side: number): number {
  const next = neighbour(maze, cell, side);
  maze.open[cell] |= 1 << side;
  maze.open[next] |= 1 << opposite(side);
  return next;
}
