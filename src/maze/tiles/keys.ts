import { disc, INK, WHITE } from '../drawing/art.js';
import { addTile } from './registry.js';

/** Draws a shape of some radius about a point. Each pair has its own, for players who cannot tell the colours apart. */
type Emblem = (x: number, y: number, radius: number) => string;

const square: Emblem = (x, y, radius) => {
  const half = radius * 0.88;
  return `M${x - half} ${y - half}v${2 * half}h${2 * half}v${-2 * half}z`;
};
const triangle: Emblem = (x, y, radius) =>
  `M${x} ${y - radius * 1.3}l${-radius * 1.2} ${radius * 2.1}h${radius * 2.4}z`;

const PAIRS: [prefix: string, symbols: string, colour: string, emblem: Emblem][] = [
  ['', 'kd', '#f5a300', disc],
  ['purple', 'uv', '#a55bf0', square],
  ['green', 'yz', '#1fb35f', triangle],
];

/** The ids of each key and its door. A key is kept, and opens every door of its kind. */
export const LOCKS = PAIRS.map(([prefix, symbols, colour, emblem], pair) => ({
  key: addTile({
    id: 16 + 2 * pair,
    name: `${prefix}key`,
    symbol: symbols[0],
    partner: 17 + 2 * pair,
    carried: true,
    colour,
    art: [
      [`${emblem(0, -3.4, 5)}M-1.9 0v8.6h7.3V2.6H1.9V0z`, INK],
      [`${emblem(0, -3.4, 4.1)}M-1.1-1v8.8h5.7V6.2H1.1V5h3.5V3.4H1.1V-1z`],
      [emblem(0, -3.4, 1.7), WHITE],
    ],
    sound: ['triangle', 0.07, 12, 19, 24],
  }),
  door: addTile({
    id: 17 + 2 * pair,
    name: `${prefix}door`,
    symbol: symbols[1],
    partner: 16 + 2 * pair,
    once: true,
    admits: ({ has }) => has(`${prefix}key`),
    obstacle: 'this door has no key that can be reached first',
    colour,
    art: [
      ['M-7.5 8.5V-1a7.5 7.5 0 0 1 15 0v9.5z', INK],
      ['M-6.6 7.6V-1a6.6 6.6 0 0 1 13.2 0v8.6z'],
      [emblem(0, 1, 4.2), INK],
      [emblem(0, 1, 3.1), WHITE],
    ],
    sound: ['triangle', 0.1, -12, -5, 0],
  }),
}));
