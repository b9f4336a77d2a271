import {
  BOMB,
  EXIT,
  FIRST_PORTAL,
  gateCells,
  landing,
  letterOf,
  neighbour,
  pointOf,
  route,
  tileName,
  wallPath,
  type Maze,
} from 'maze-game-element/core';
import { INK, numberedGate, sprite } from '../art.js';
import { escaped } from './markup.js';

const MARGIN = 0.25;
/** Paler than thin walls, to spare a school's toner. */
const BLOCK = '#9aa1c2';
const CELL_PIXELS = 48;
/** The largest canvas that phones allow. */
const MAX_PIXELS = 4096;

/** The shortest way out, around the bombs if there is such a way. It jumps at portals. */
function solutionPath(maze: Maze): string {
  const wayOut = (avoid?: number) => route(maze, maze.start, 1 << EXIT, avoid);
  const middle = (cell: number) => `${pointOf(maze, cell).x}.5 ${pointOf(maze, cell).y}.5`;
  let cell = maze.start;
  let path = `M${middle(cell)}`;
  for (const side of wayOut(1 << BOMB) ?? wayOut() ?? []) {
    const entered = neighbour(maze, cell, side);
    cell = landing(maze, cell, side);
    path += `L${middle(entered)}`;
    if (cell !== entered) path += `M${middle(cell)}`;
  }
  return path;
}

function sprites(maze: Maze, gatesBefore: number): string {
  const drawn = gateCells(maze).map((cell, gate) =>
    numberedGate(pointOf(maze, cell), gatesBefore + gate + 1),
  );
  maze.tiles.forEach((tile, cell) => {
    const name = tileName(tile);
    if (name === 'floor' || name === 'wall' || name === 'gate') return;
    // Portals get letters, as numbers stand for gates.
    const pair = tile - FIRST_PORTAL;
    drawn.push(sprite(name, pointOf(maze, cell), pair + 1, letterOf(pair)));
  });
  return drawn.join('') + sprite('start', pointOf(maze, maze.start));
}

/** A maze in ink on white, with its gates numbered on from `gatesBefore`. */
export function mazeSvg(maze: Maze, title: string, gatesBefore: number, solved = false): string {
  const [width, height] = [maze.width + 2 * MARGIN, maze.height + 2 * MARGIN];
  const scale = Math.min(CELL_PIXELS, Math.floor(MAX_PIXELS / Math.max(width, height)));
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}"`;
  const walls =
    maze.walls === 'block'
      ? `fill="${BLOCK}" stroke="${BLOCK}" stroke-width=".4"`
      : `stroke="${INK}" stroke-width=".1"`;
  const solution = solved ? `<path d="${solutionPath(maze)}" stroke="#e5383b" stroke-width=".2"/>` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" role="img">
<title>${escaped(title)}</title>
<rect x="-1" y="-1" width="${width + 2}" height="${height + 2}" fill="#fff"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="${wallPath(maze)}" ${walls}/>${solution}</g>
${sprites(maze, gatesBefore)}
</svg>`;
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
