import '../tiles/index.js';
import { allTiles } from '../tiles/registry.js';
import { CHARACTER, type Shape } from './art.js';

/** The art of the character's parts and of each built-in tile, by name. */
export const SPRITES: Record<string, Shape[]> = {
  ...CHARACTER,
  ...Object.fromEntries(allTiles().flatMap(({ name, art }) => (art ? [[name, art]] : []))),
};
