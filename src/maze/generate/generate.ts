import { authoredSeed, createRandom, freshSeed } from '../../play/random.js';
import { readSetting } from '../../play/schema.js';
import { readNumber, refuseSetting, textOf, type Setting } from '../../play/settings.js';
import type { Features } from '../features.js';
import { createMaze, MAX_SIZE, type Maze } from '../grid.js';
import { RECTANGLE } from '../grids/rectangle.js';
import {
  ALGORITHMS,
  CONTENTS,
  MAZE_SETTINGS,
  type Algorithm,
  type Contents,
  type GridName,
} from '../settings.js';
import { EXIT } from '../tiles/registry.js';
import { backtracker } from './backtracker.js';
import type { Ground } from './carving.js';

export const MIN_SIZE = 3;
export const DEFAULT_SIZE = 5;

/** What to put in a generated maze, whatever its size. Each is as the element's attribute. */
export type Recipe = Partial<Record<'grid' | 'shape' | 'algorithm' | 'loops' | keyof Contents, Setting>>;

export interface GenerateOptions extends Recipe {
  width?: Setting;
  /** The same as `width` if left out. */
  height?: Setting;
  seed?: Setting;
}

const CONTENT_NAMES = Object.keys(CONTENTS) as (keyof Contents)[];

const algorithmOf = (recipe: Recipe) =>
  (textOf(recipe.algorithm).toLowerCase() || ALGORITHMS[0]) as Algorithm;

const gridNameOf = (recipe: Recipe) => (textOf(recipe.grid).toLowerCase() || 'square') as GridName;

/** Whether a recipe does without the feature `grids`. */
export const isRectangle = (recipe: Recipe): boolean =>
  gridNameOf(recipe) === 'square' && !textOf(recipe.shape);

/** Whether a recipe does without the feature `extras`. */
export const isPlain = (recipe: Recipe): boolean =>
  algorithmOf(recipe) === 'backtracker' &&
  !+(recipe.loops ?? 0) &&
  !CONTENT_NAMES.some((name) => +(recipe[name] ?? 0));

export function readRecipe({ grids }: Features, recipe: Recipe) {
  const algorithm = algorithmOf(recipe);
  if (!ALGORITHMS.includes(algorithm))
    refuseSetting('algorithm', algorithm, `one of ${ALGORITHMS.join(', ')}`);
  const loops = readSetting(MAZE_SETTINGS, recipe, 'loops') ?? 0;
  const contents = {} as Contents;
  for (const name of CONTENT_NAMES) contents[name] = readSetting(CONTENTS, recipe, name) ?? 0;
  const layout = isRectangle(recipe)
    ? undefined
    : grids!.readLayout(gridNameOf(recipe), recipe.shape, algorithm);
  return { algorithm, loops, contents, layout };
}

/** From top left to bottom right. */
function rectangle(width: number, height: number): Ground {
  const exit = width * height - 1;
  const blank = () => {
    const maze = createMaze(width, height, 'thin');
    maze.tiles[exit] = EXIT;
    return maze;
  };
  return { lattice: RECTANGLE.lattice({ width, height }), exit, blank };
}

export function generateWith(features: Features, options: GenerateOptions): Maze {
  const { extras } = features;
  const { algorithm, loops, contents, layout } = readRecipe(features, options);
  const width =
    readNumber('width', options.width, MIN_SIZE, MAX_SIZE) ?? layout?.sizeLike(DEFAULT_SIZE) ?? DEFAULT_SIZE;
  const height = readNumber('height', options.height, MIN_SIZE, MAX_SIZE) ?? width;
  const ground = (layout?.ground ?? rectangle)(width, height);
  const random = createRandom(authoredSeed(options.seed) ?? freshSeed());
  const carve = () => {
    const maze = ground.blank();
    (extras?.CARVERS[algorithm] ?? backtracker)(maze, ground, random);
    ground.finish?.(maze, random);
    return maze;
  };
  return isPlain(options) ? carve() : extras!.carveAndFurnish(carve, ground, loops, contents, random);
}
