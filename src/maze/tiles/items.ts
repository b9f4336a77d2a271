import { disc, WHITE } from '../drawing/art.js';
import { addTile } from './registry.js';

export const COIN = addTile({
  id: 3,
  name: 'coin',
  symbol: 'c',
  points: 20,
  colour: '#ffcb2f',
  art: [
    [disc(0, 0, 5.5), '#a66a00'],
    [disc(0, 0, 4.75)],
    ['M0-3.5l1 2.5 2.5 0-2 2 .5 2.5L0 2l-2 1.5.5-2.5-2-2H-1z', '#a66a00'],
  ],
  sound: ['square', 0.06, 14, 19],
});

export const HEART = addTile({
  id: 4,
  name: 'heart',
  symbol: 'h',
  points: 50,
  colour: '#f0449a',
  art: [['M0 6.5C-11-1-4-9 0-3.5 4-9 11-1 0 6.5'], [disc(-3, -2, 1), '#fffa']],
  sound: ['triangle', 0.08, 7, 12, 16, 19],
});

export const BOMB = addTile({
  id: 5,
  name: 'bomb',
  symbol: '!',
  points: -50,
  colour: '#2a2d40',
  art: [
    [disc(0, 1, 6), WHITE],
    [disc(0, 1, 5.5) + 'M1-3l3 2 2-3-3-2z'],
    ['M5-9l1 2h2L7-5l1 2-3-1-2-2z', '#ff8a1e'],
    [disc(-2, -1, 1.25), '#fff9'],
  ],
  sound: ['sawtooth', 0.1, -22, -29, -36],
});
