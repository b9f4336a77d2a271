import { authoredSeed, createRandom, freshSeed } from '../../play/random.js';
import { readSetting } from '../../play/schema.js';
import { readNumber, refuseSetting, textOf, type Setting } from '../../play/settings.js';
import type { Features } from '../features.js';
import { createMaze, MAX_SIZE, type Maze } from '../grid.js';
import { ALGORITHMS, CONTENTS, MAZE_SETTINGS, type Algorithm, type Contents } from '../settings.js';
import { EXIT } from '../tiles/registry.js';
import { backtracker } from './backtracker.js';

export const MIN_SIZE = 3;
export const DEFAULT_SIZE = 5;

/** What to put in a generated maze, whatever its size. Each is as the element's attribute. */
export type Recipe = Partial<Record<'algorithm' | 'loops' | keyof Contents, Setting>>;

export interface GenerateOptions extends Recipe {
  width?: Setting;
  /** The same as `width` if left out. */
  height?: Setting;
  seed?: Setting;
}

const CONTENT_NAMES = Object.keys(CONTENTS) as (keyof Contents)[];

const algorithmOf = (recipe: Recipe) =>
  (textOf(recipe.algorithm).toLowerCase() || ALGORITHMS[0]) as Algorithm;

/** Whether a recipe does without the feature `extras`. */
export const isPlain = (recipe: Recipe): boolean =>
  algorithmOf(recipe) === 'backtracker' &&
  !+(recipe.loops ?? 0) &&
  !CONTENT_NAMES.some((name) => +(recipe[name] ?? 0));

export function readRecipe(recipe: Recipe) {
  const algorithm = algorithmOf(recipe);
  if (!ALGORITHMS.includes(algorithm))
    refuseSetting('algorithm', algorithm, `one of ${ALGORITHMS.join(', ')}`);
  const loops = readSetting(MAZE_SETTINGS, recipe, 'loops') ?? 0;
  const contents = {} as Contents;
  for (const name of CONTENT_NAMES) contents[name] = readSetting(CONTENTS, recipe, name) ?? 0;
  return { algorithm, loops, contents };
}

export function generateWith({ extras }: Features, options: GenerateOptions): Maze {
  const width = readNumber('width', options.width, MIN_SIZE, MAX_SIZE) ?? DEFAULT_SIZE;
  const height = readNumber('height', options.height, MIN_SIZE, MAX_SIZE) ?? width;
  const { algorithm, loops, contents } = readRecipe(options);
  const random = createRandom(authoredSeed(options.seed) ?? freshSeed());
  const carve = () => {
    const maze = createMaze(width, height, 'thin');
    (extras?.CARVERS[algorithm] ?? backtracker)(maze, random);
    maze.tiles[width * height - 1] = EXIT;
    return maze;
  };
  return isPlain(options)
    ? carve()
    : extras!.carveAndFurnish(carve, { width, height }, loops, contents, random);
}
