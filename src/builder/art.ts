// The game's sprites as SVG text, for the painter, pictures and worksheets.
import { PLAYER_COLOUR, SPRITES, type Point, type Shape, type Tile } from 'maze-game-element/core';

export const INK = '#222a4d';

const place = ({ x, y }: Point, content: string) =>
  `<g transform="translate(${x}.5 ${y}.5) scale(.05)">${content}</g>`;

const label = (text: string, colour: string) =>
  `<text y="3.4" font-size="${text.length > 2 ? 7.5 : 10}" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="${colour}">${text}</text>`;

const paths = (shapes: Shape[], colour?: string) =>
  shapes.map(([path, fill = colour]) => `<path d="${path}" fill="${fill}"/>`).join('');

/** A tile in its cell. */
export const sprite = ({ art = [], colour, mark }: Tile, cell: Point): string =>
  place(cell, paths(art, colour) + (mark ? label(mark, '#fff') : ''));

export const character = (cell: Point): string =>
  place(cell, paths([...SPRITES.player, ...SPRITES.face, ...SPRITES.pupils], PLAYER_COLOUR));

export const numberedGate = (cell: Point, number: number): string =>
  place(cell, `<circle r="7.2" fill="#fff" stroke="${INK}" stroke-width="1"/>${label(`${number}`, INK)}`);
