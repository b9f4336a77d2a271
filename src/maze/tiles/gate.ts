import { disc, WHITE } from '../drawing/art.js';
import { addTile } from './registry.js';

export const GATE = addTile({
  id: 6,
  name: 'gate',
  symbol: '?',
  waits: true,
  colour: '#c7700a',
  art: [
    ['M-5-1v-2a5 5 0 0 1 10 0v2h2v8H-7v-8zm2 0h6v-2a3 3 0 0 0-6 0'],
    [disc(0, 2, 1.5) + 'M-.5 2v3.5h1V2', WHITE],
  ],
});
