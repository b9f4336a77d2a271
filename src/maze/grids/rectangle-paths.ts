// A rectangle's walls and trail, with straight stretches joined, so that a large one stays a short path.
import type { Area, Maze } from '../grid.js';
import { WALL } from '../tiles/registry.js';
import { DOWN, LEFT, RIGHT, UP } from './sides.js';

type Test = (x: number, y: number) => unknown;
type Stroke = (x: number, y: number, across: number, down: number) => string;

/** Joins the places that pass a test into runs: along each row with `across`, then down each column with `down`. */
function runs({ left, top, right, bottom }: Area, across: Test, down: Test, stroke: Stroke): string {
  let path = '';
  for (let y = top; y < bottom; y++) {
    for (let x = left, from = x; x <= right; x++) {
      if (x < right && across(x, y)) continue;
      if (x > from) path += stroke(from, y, x - from, 0);
      from = x + 1;
    }
  }
  for (let x = left; x < right; x++) {
    for (let y = top, from = y; y <= bottom; y++) {
      if (y < bottom && down(x, y)) continue;
      if (y > from) path += stroke(x, from, 0, y - from);
      from = y + 1;
    }
  }
  return path;
}

const line: Stroke = (x, y, across, down) => `M${x} ${y}l${across} ${down}`;

export function rectangleWalls(maze: Maze, area: Area): string {
  const { width, height, open, tiles } = maze;
  if (maze.walls === 'block') {
    const isWall: Test = (x, y) => tiles[y * width + x] === WALL;
    return runs(area, isWall, isWall, (x, y, across, down) => {
      const wide = (across || 1) - 1;
      return down === 1 ? '' : `M${x}.2 ${y}.2h${wide}.6v${(down || 1) - 1}.6h-${wide}.6z`;
    });
  }
  return runs(
    { ...area, right: area.right + 1, bottom: area.bottom + 1 },
    (x, y) => x < width && (y === height || !(open[y * width + x] & UP)),
    (x, y) => y < height && (x === width || !(open[y * width + x] & LEFT)),
    line,
  );
}

export function rectangleTrail({ width, height }: Maze, crossed: Uint8Array, area: Area): string {
  return runs(
    area,
    (x, y) => x + 1 < width && (crossed[y * width + x] & RIGHT) | (crossed[y * width + x + 1] & LEFT),
    (x, y) => y + 1 < height && (crossed[y * width + x] & DOWN) | (crossed[(y + 1) * width + x] & UP),
    (x, y, across, down) => line(x + 0.5, y + 0.5, across, down),
  );
}
