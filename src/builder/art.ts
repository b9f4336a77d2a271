// The game's sprites as SVG text, for the painter, pictures and worksheets.
import { portalColour, SPRITES, type Point } from 'maze-game-element/core';

export const INK = '#222a4d';

const COLOURS = {
  start: '#f03e3e',
  exit: '#2b6cf0',
  coin: '#ffcb2f',
  heart: '#f0449a',
  bomb: '#2a2d40',
  gate: '#c7700a',
};
export type Sprite = keyof typeof COLOURS | 'portal';

const place = ({ x, y }: Point, content: string) =>
  `<g transform="translate(${x}.5 ${y}.5) scale(.05)">${content}</g>`;

const label = (text: string, colour: string) =>
  `<text y="3.4" font-size="${text.length > 2 ? 7.5 : 10}" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="${colour}">${text}</text>`;

/** A sprite in its cell. A portal has its `digit`'s colour, and shows `mark`. */
export function sprite(name: Sprite, cell: Point, digit = 1, mark = `${digit}`): string {
  const colour = name === 'portal' ? portalColour(digit) : COLOURS[name];
  const shapes = name === 'start' ? [...SPRITES.player, ...SPRITES.face, ...SPRITES.pupils] : SPRITES[name];
  const paths = shapes.map(([path, fill = colour]) => `<path d="${path}" fill="${fill}"/>`).join('');
  return place(cell, paths + (name === 'portal' ? label(mark, '#fff') : ''));
}

export const numberedGate = (cell: Point, number: number): string =>
  place(cell, `<circle r="7.2" fill="#fff" stroke="${INK}" stroke-width="1"/>${label(`${number}`, INK)}`);
