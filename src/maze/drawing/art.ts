/** Path data on a square from -10 to 10, and its fill. Without one, it takes the sprite's own colour. */
export type Shape = [path: string, fill?: string];

export const INK = '#1d2140';
export const WHITE = '#fff';
export const PLAYER_COLOUR = '#f03e3e';
const SHADE = '#0003';

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${radius * -2} 0`;

export const CHARACTER = {
  player: [[disc(0, 0, 7)], ['M-6.5 2.5a7 7 0 0 0 13 0 8 7 0 0 1-13 0', SHADE]],
  face: [
    [disc(-2.5, -1.5, 2.25) + disc(2.5, -1.5, 2.25), WHITE],
    ['M-2 2h4a2 2 0 0 1-4 0', INK],
  ],
  pupils: [[disc(-2.5, -1.5, 1.25) + disc(2.5, -1.5, 1.25), INK]],
  /** Points up, and is turned to show the player's facing. */
  pointer: [['M-3-7.5 0-10l3 2.5Q0-8.5-3-7.5']],
} satisfies Record<string, Shape[]>;
