import { disc } from '../drawing/art.js';
import { MAZE_SETTINGS } from '../settings.js';
import { addTile } from './registry.js';

/** The first of them: the pair marked with digit `n` is `PORTAL + n - 1`. */
export const PORTAL = 7;
export const MAX_PORTALS = MAZE_SETTINGS.portals.max;

/** Twins share a hue as well as their digit. */
export const portalColour = (digit: number): string => `hsl(${110 + digit * 160} 70% 38%)`;

for (let digit = 1; digit <= MAX_PORTALS; digit++) {
  addTile({
    id: PORTAL + digit - 1,
    name: 'portal',
    symbol: `${digit}`,
    leadsTo: ({ twins }, cell) => twins.get(cell) ?? cell,
    mark: `${digit}`,
    colour: portalColour(digit),
    art: [
      [disc(0, 0, 7.5)],
      ['M0-7.5A6 6 0 0 1 5 3 5 7 0 0 0 0-7.5m0 15A6 6 0 0 1-5-3 5 7 0 0 0 0 7.5', '#fff7'],
    ],
    sound: ['sine', 0.035, 0, 5, 10, 15, 20, 25],
  });
}
