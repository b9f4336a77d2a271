import { MazeError } from '../../play/error.js';
import { authoredSeed, createRandom, freshSeed } from '../../play/random.js';
import { readNumber, refuseSetting, textOf, type Setting } from '../../play/settings.js';
import { MAX_QUESTIONS } from '../../quiz/question.js';
import { createMaze, MAX_SIZE, type Maze } from '../grid.js';
import { EXIT, MAX_PORTALS } from '../tiles.js';
import { CARVERS, type Algorithm } from './carvers.js';
import { placeGates } from './gates.js';
import { placeItems } from './items.js';
import { openLoops } from './loops.js';

export const MIN_SIZE = 3;
export const DEFAULT_SIZE = 5;

/** What to put in a generated maze, whatever its size. */
export interface Recipe {
  algorithm?: Algorithm | Setting;
  /** The share of dead ends to open, from 0 to 1. */
  loops?: Setting;
  coins?: Setting;
  hearts?: Setting;
  bombs?: Setting;
  /** Pairs. */
  portals?: Setting;
  gates?: Setting;
}

export interface GenerateOptions extends Recipe {
  width?: Setting;
  /** The same as `width` if left out. */
  height?: Setting;
  seed?: Setting;
}

export function readRecipe(recipe: Recipe) {
  const algorithm = textOf(recipe.algorithm).toLowerCase() || 'backtracker';
  const names = Object.keys(CARVERS);
  if (!names.includes(algorithm)) refuseSetting('algorithm', algorithm, `one of ${names.join(', ')}`);
  const count = (name: keyof Recipe, max = MAX_SIZE ** 2) => readNumber(name, recipe[name], 0, max) ?? 0;
  return {
    algorithm: algorithm as Algorithm,
    loops: readNumber('loops', recipe.loops, 0, 1, false) ?? 0,
    coins: count('coins'),
    hearts: count('hearts'),
    bombs: count('bombs'),
    portals: count('portals', MAX_PORTALS),
    gates: count('gates', MAX_QUESTIONS),
  };
}

/** A maze with thin walls that runs from top left to bottom right, and can be won without touching a bomb. */
export function generateMaze(options: GenerateOptions = {}): Maze {
  const width = readNumber('width', options.width, MIN_SIZE, MAX_SIZE) ?? DEFAULT_SIZE;
  const height = readNumber('height', options.height, MIN_SIZE, MAX_SIZE) ?? width;
  const { algorithm, loops, ...counts } = readRecipe(options);
  const random = createRandom(authoredSeed(options.seed) ?? freshSeed());
  const cells = width * height;
  const obstacles = counts.bombs + 2 * counts.portals;
  const items = obstacles + counts.coins + counts.hearts;
  // Well inside what can be placed, so that settings which work for their author work for every seed.
  const maxObstacles = Math.floor(cells / 4);
  const fits = items + counts.gates <= cells - 2 && obstacles <= maxObstacles;

  // A small maze can come out without enough side passages, so another is carved.
  for (let tries = fits ? 3 + 1e5 / cells : 0; tries > 0; tries--) {
    const maze = createMaze(width, height, 'thin');
    CARVERS[algorithm](maze, random);
    maze.tiles[cells - 1] = EXIT;
    const mayJoin = placeGates(maze, counts.gates);
    if (!mayJoin) continue;
    if (loops) openLoops(maze, loops, mayJoin, random);
    if (!items || placeItems(maze, counts, mayJoin, random)) return maze;
  }
  const asked = Object.entries(counts).flatMap(([name, count]) => (count ? `${name}: ${count}` : []));
  throw new MazeError(
    'does-not-fit',
    `Too much for a ${width}×${height} maze (${asked.join(', ')}). It has ${cells - 2} free cells, ${maxObstacles} of them for bombs and portals, and gates must fit on the way out. Raise the size.`,
  );
}
