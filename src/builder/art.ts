// The game's sprites as SVG text, for the painter, pictures and worksheets.
import { PLAYER_COLOUR, SPRITES, type Point, type Shape, type Tile } from 'maze-game-element/core';

export const INK = '#222a4d';

const place = ({ x, y }: Point, content: string) =>
  `<g transform="translate(${+x.toFixed(2)} ${+y.toFixed(2)}) scale(.05)">${content}</g>`;

const label = (text: string, colour: string) =>
  `<text y="3.4" font-size="${text.length > 2 ? 7.5 : 10}" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="${colour}">${text}</text>`;

const paths = (shapes: Shape[], colour?: string) =>
  shapes.map(([path, fill = colour]) => `<path d="${path}" fill="${fill}"/>`).join('');

/** Each is drawn around the middle of its cell. */
export const sprite = ({ art = [], colour, mark }: Tile, middle: Point): string =>
  place(middle, paths(art, colour) + (mark ? label(mark, '#fff') : ''));

export const character = (middle: Point): string =>
  place(middle, paths([...SPRITES.player, ...SPRITES.face, ...SPRITES.pupils], PLAYER_COLOUR));

export const numberedGate = (middle: Point, number: number): string =>
  place(middle, `<circle r="7.2" fill="#fff" stroke="${INK}" stroke-width="1"/>${label(`${number}`, INK)}`);
