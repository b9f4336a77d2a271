// The ground of a maze on another grid than squares, or within an outline.
import { MazeError } from '../../play/error.js';
import { textOf } from '../../play/settings.js';
import { createMaze, MAX_SIZE, type Maze } from '../grid.js';
import { GRIDS, gridOf } from '../grids/registry.js';
import type { Algorithm, GridName } from '../settings.js';
import { cutOut } from '../shapes/cut-out.js';
import { readShape, type Figure } from '../shapes/figure.js';
import { EXIT, WALL } from '../tiles/registry.js';
import type { Ground } from './carving.js';
import type { Recipe } from './generate.js';
import { uncrowd } from './uncrowd.js';

export interface Layout {
  /** What it adds to the game's identity. */
  settings: { grid: GridName; shape?: string };
  /** The size where none is given and nothing needs more. */
  smallest: number;
  /** A size with as much room for gates and keys as a square maze of this one. */
  sizeLike(squares: number): number;
  ground(width: number, height: number): Ground;
}

/** Sizes at which each kind looks their best on a phone. */
const CIRCLE_SIZE = 11;
const TILED_SIZE = 8;
const SHAPE_SIZE = 21;
const HUES: Record<GridName, number> = { square: 265, hex: 36, triangle: 160, circle: 205 };
/** A stroke one cell wide falls apart on cells that do not stand in line. */
const SLANT = 1.5;

function refuse(message: string): never {
  throw new MazeError('bad-setting', message);
}

function whole(maze: Maze): Pick<Ground, 'lattice' | 'exit'> {
  const grid = gridOf(maze);
  const lattice = grid.lattice(maze);
  const [start, exit] = grid.ends?.(maze) ?? [0, lattice.length - 1];
  for (let unused = lattice.indexOf(0); unused >= 0;) {
    const nextRow = unused + maze.width - (unused % maze.width);
    maze.tiles.fill(WALL, unused, nextRow);
    unused = lattice.indexOf(0, nextRow);
  }
  maze.start = start;
  return { lattice, exit };
}

function groundOf(grid: GridName, size: [number, number], scaled: [number, number], figure?: Figure): Ground {
  const model: Maze = {
    ...createMaze(...GRIDS[grid]!.fit(...scaled), 'thin'),
    grid,
    size,
    hue: figure?.hue ?? HUES[grid],
  };
  const { lattice, exit } = figure ? cutOut(model, figure) : whole(model);
  model.tiles[exit] = EXIT;
  return {
    lattice,
    exit,
    blank: () => ({
      ...model,
      open: new Uint8Array(lattice.length),
      tiles: model.tiles.slice(),
      twins: new Map(),
    }),
    finish: uncrowd,
  };
}

export function readLayout(grid: GridName, shape: Recipe['shape'], algorithm: Algorithm): Layout {
  if (algorithm === 'division')
    refuse(
      'algorithm="division" needs squares in a rectangle. Pick another algorithm, or no grid and shape.',
    );
  const isRound = grid === 'circle';
  const figure = textOf(shape) ? readShape(textOf(shape)) : undefined;
  if (figure && isRound) refuse('A circle has its own outline. Use a shape with square, hex or triangle.');
  const least = figure
    ? Math.min(MAX_SIZE, Math.ceil(figure.cellsAcross * (grid === 'square' ? 1 : SLANT)))
    : 0;
  return {
    settings: { grid, shape: figure?.name },
    smallest: figure ? Math.max(SHAPE_SIZE, least) : isRound ? CIRCLE_SIZE : TILED_SIZE,

    sizeLike(squares) {
      // Only the backtracker's way out winds; the others' can be as short as half the width.
      const room = algorithm === 'backtracker' ? 1.6 / Math.sqrt(figure?.share ?? 1) : isRound ? 4.5 : 2.5;
      return Math.min(MAX_SIZE, Math.ceil(squares * room));
    },

    ground(width, height) {
      if (isRound && width !== height) refuse(`A circle's size is one number, such as ${width}.`);
      if (!figure) return groundOf(grid, [width, height], [width, height]);
      const longer = Math.max(figure.width, figure.height);
      const across = Math.min((width * longer) / figure.width, (height * longer) / figure.height);
      if (across < least) {
        const asked = width === height ? width : `${width}x${height}`;
        throw new MazeError(
          'too-fine',
          `This shape is too fine for size ${asked}. Use size ${least} or more.`,
        );
      }
      const scaled = (side: number) => Math.max(1, Math.round((side * across) / longer));
      return groundOf(grid, [width, height], [scaled(figure.width), scaled(figure.height)], figure);
    },
  };
}
