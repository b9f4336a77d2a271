import { addTile } from './registry.js';

export const ICE = addTile({
  id: 22,
  name: 'ice',
  symbol: '~',
  pushes: ({ direction }) => direction,
  obstacle: 'the player cannot stop on this ice where they would have to turn',
  ground: true,
  colour: '#a9ddf7',
  art: [['M-10.2-10.2h20.4v20.4h-20.4z'], ['M-6 1l7-7h2.5l-7 7zm5 5 5-5h1.5l-5 5z', '#fffc']],
  sound: ['sine', 0.03, 24, 22, 20, 19],
});
