/** The four arrow keys, which are also the sides of a square. */
export const ARROWS = ['up', 'right', 'down', 'left'] as const;

/** A square's sides as bits of a mask. */
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 8;

/** Enough for any grid. */
const SIDES = [0, 1, 2, 3, 4, 5];

/** The sides in a mask. */
export const sidesIn = (mask: number): number[] => SIDES.filter((side) => mask & (1 << side));

/** The first of the sides in a mask, for loops that cannot afford a list. `mask &= mask - 1` then drops it. */
export const firstSide = (mask: number): number => 31 - Math.clz32(mask & -mask);
