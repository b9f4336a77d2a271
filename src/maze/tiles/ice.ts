import { addTile } from './registry.js';

export const ICE = addTile({
  id: 22,
  name: 'ice',
  symbol: '~',
  pushes: ({ direction }) => direction,
  obstacle: 'the player cannot stop on this ice where they would have to turn',
  ground: true,
  // The floor shows through, so that ice never looks like a dark theme's pale walls.
  colour: '#2fa8f066',
  art: [['M-10-10h20v20h-20z'], ['M-6 1l7-7h2.5l-7 7zm5 5 5-5h1.5l-5 5z', '#fffa']],
  sound: ['sine', 0.03, 24, 22, 20, 19],
});
