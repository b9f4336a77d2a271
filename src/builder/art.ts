// The game's sprites as SVG text, for the painter, pictures and worksheets.
import { PLAYER_COLOUR, SPRITES, type Point, type Shape, type Tile } from 'maze-game-element/core';
import { BRUSHES, tileFor, type Rows } from './painting.js';

export const INK = '#222a4d';
const RING = tileFor(BRUSHES.gate)!.colour;

const place = ({ x, y }: Point, content: string, scale = 1) =>
  `<g transform="translate(${+x.toFixed(2)} ${+y.toFixed(2)}) scale(${+(scale / 20).toFixed(4)})">${content}</g>`;

const label = (text: string, colour: string) =>
  `<text y="3.4" font-size="${text.length > 2 ? 7.5 : 10}" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="${colour}">${text}</text>`;

const paths = (shapes: Shape[], colour?: string) =>
  shapes.map(([path, fill = colour]) => `<path d="${path}" fill="${fill}"/>`).join('');

/** Each is drawn around the middle of its cell. */
export const sprite = ({ art = [], colour, mark }: Tile, middle: Point): string =>
  place(middle, paths(art, colour) + (mark ? label(mark, '#fff') : ''));

export const character = (middle: Point): string =>
  place(middle, paths([...SPRITES.player, ...SPRITES.face, ...SPRITES.pupils], PLAYER_COLOUR));

/** A gate's number or a room's letter. However large that is, its ring keeps clear of the walls. */
export function badge(middle: Point, text: string, scale = 1): string {
  const radius = Math.min(7.2, 8.4 / scale).toFixed(1);
  const ring = `<circle r="${radius}" fill="#fff" stroke="${RING}" stroke-width=".7"/>`;
  return place(middle, ring + label(text, INK), scale);
}

/** A painting, a unit to each cell. */
export function blocks(rows: Rows): string {
  let walls = '';
  let sprites = '';
  rows.forEach((row, y) =>
    row.forEach((symbol, x) => {
      const [tile, middle] = [tileFor(symbol), { x: x + 0.5, y: y + 0.5 }];
      if (symbol === BRUSHES.wall) walls += `M${x} ${y}h1v1h-1z`;
      else if (symbol === BRUSHES.start) sprites += character(middle);
      else if (tile?.art) sprites += sprite(tile, middle);
    }),
  );
  return `<path class="walls" d="${walls}"/>${sprites}`;
}
