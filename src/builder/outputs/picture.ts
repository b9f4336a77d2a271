import {
  centreOf,
  drawMaze,
  extentOf,
  gateCells,
  letterOf,
  solutionPath,
  tileOf,
  type Maze,
} from 'maze-game-element/core';
import { badge, character, INK, sprite } from '../art.js';
import { escaped } from './markup.js';

const MARGIN = 0.25;
/** Paler than thin walls, to spare a school's toner. */
const BLOCK = '#9aa1c2';
const CELL_PIXELS = 48;
/** The largest canvas that phones allow. */
const MAX_PIXELS = 4096;
/** In a maze of more cells a side than the first, a gate's number grows, until it fills its cell. */
const [ROOMY_SIDE, FULL_BADGE] = [11, 1.35];

/** What lies under the walls and the solution, and what stands over them. */
function sprites(maze: Maze, gatesBefore: number): { ground: string; standing: string } {
  const { x, y } = extentOf(maze);
  const scale = Math.min(FULL_BADGE, Math.max(1, x / ROOMY_SIDE, y / ROOMY_SIDE));
  const gates = gateCells(maze).map((cell, gate) =>
    badge(centreOf(maze, cell), `${gatesBefore + gate + 1}`, scale),
  );
  const layers = { ground: '', standing: gates.join('') };
  maze.tiles.forEach((id, cell) => {
    const tile = tileOf(id);
    // Where a score wins, the exit is floor.
    if (!tile.art || tile.waits || (maze.target && tile.name === 'exit')) return;
    // Portals get letters, as numbers stand for gates.
    const mark = tile.mark && letterOf(+tile.mark - 1);
    layers[tile.ground ? 'ground' : 'standing'] += sprite({ ...tile, mark }, centreOf(maze, cell));
  });
  layers.standing += character(centreOf(maze, maze.start));
  return layers;
}

/** Gives an SVG file, with the solution or without. */
export type Picture = (solved?: boolean) => string;

/** A maze in ink on white, with its gates numbered on from `gatesBefore`. */
export function pictureOf(maze: Maze, title: string, gatesBefore = 0): Picture {
  const extent = extentOf(maze);
  const [width, height] = [extent.x, extent.y].map((side) => +(side + 2 * MARGIN).toFixed(2));
  const scale = Math.min(CELL_PIXELS, Math.floor(MAX_PIXELS / Math.max(width, height)));
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}"`;
  const walls =
    maze.walls === 'block'
      ? `fill="${BLOCK}" stroke="${BLOCK}" stroke-width=".4"`
      : `stroke="${INK}" stroke-width=".1"`;
  const solution = () => `<path d="${solutionPath(maze)}" stroke="#e5383b" stroke-width=".2"/>`;
  const drawing = drawMaze(maze);
  const rim = drawing.rim ? `<path d="${drawing.rim}" stroke="${INK}" stroke-width=".22"/>` : '';
  const { ground, standing } = sprites(maze, gatesBefore);
  return (
    solved,
  ) => `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" role="img">
<title>${escaped(title)}</title>
<rect x="-1" y="-1" width="${width + 2}" height="${height + 2}" fill="#fff"/>${ground}
<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="${drawing.walls}" ${walls}/>${rim}${solved ? solution() : ''}</g>
${standing}
</svg>`;
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
