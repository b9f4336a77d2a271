// What grids of regular polygons in rows share: their size, their drawing, and finding a cell.
import { coordinates, towards } from '../drawing/paths.js';
import type { Area, Maze, Point } from '../grid.js';
import { WALL } from '../tiles/registry.js';
import type { Drawing, Grid } from './definition.js';
import { cellsOfBlock } from './rectangle.js';
import { trailByCells } from './trail.js';

type Shared = 'fit' | 'cellAt' | 'cellsIn' | 'draw' | 'trail';

interface Tiling extends Omit<Grid, Shared>, Partial<Pick<Grid, 'fit'>> {
  /** From one column to the next, and one row to the next. */
  pitch: Point;
  /** From the middle of a cell to the middle of a side. */
  inradius: number;
  /** All of a cell's sides, clockwise, with a neighbour or without. */
  sidesOf(maze: Maze, cell: number): number[];
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export function tiled(tiling: Tiling): Grid {
  const { pitch, inradius, sidesOf, centre, heading, neighbour } = tiling;

  const cellsIn = (maze: Maze, { left, top, right, bottom }: Area) =>
    cellsOfBlock(maze, {
      left: Math.floor(left / pitch.x) - 1,
      top: Math.floor(top / pitch.y) - 1,
      right: Math.ceil(right / pitch.x) + 1,
      bottom: Math.ceil(bottom / pitch.y) + 1,
    }).filter((cell) => maze.tiles[cell] !== WALL);

  /** Such a polygon holds just the points that are nearer to its middle than to any other's. */
  function cellAt(maze: Maze, point: Point): number {
    const { x, y } = point;
    const away = (cell: number) => distance(centre(maze, cell), point);
    const [nearest] = cellsIn(maze, { left: x, top: y, right: x, bottom: y }).sort(
      (a, b) => away(a) - away(b),
    );
    return nearest !== undefined && away(nearest) < 2 * inradius ? nearest : -1;
  }

  function draw(maze: Maze, area: Area): Drawing {
    const { width, open, tiles } = maze;
    const drawing = { floor: '', walls: '', rim: '' };
    for (const cell of cellsIn(maze, area)) {
      const sides = sidesOf(maze, cell);
      const middle = centre(maze, cell);
      const toCorner = inradius / Math.cos(Math.PI / sides.length);
      const corners = sides.map((side) =>
        coordinates(towards(middle, heading(maze, cell, side) - 180 / sides.length, toCorner)),
      );
      drawing.floor += `M${corners.join(' ')}z`;
      sides.forEach((side, index) => {
        if (open[cell] & (1 << side)) return;
        const next = neighbour(maze, cell, side);
        const isOuter = (tiles[next] ?? WALL) === WALL || Math.abs((next % width) - (cell % width)) > 1;
        const edge = `M${corners[index]} ${corners[(index + 1) % sides.length]}`;
        if (isOuter) drawing.rim += edge;
        if (isOuter || next > cell) drawing.walls += edge;
      });
    }
    return drawing;
  }

  return {
    // With an odd number of columns, the left edge mirrors the right.
    fit: (width, height) => [Math.floor(width / pitch.x) | 1, Math.max(1, Math.round(height / pitch.y))],
    ...tiling,
    cellAt,
    cellsIn,
    draw,
    trail: trailByCells,
  };
}
