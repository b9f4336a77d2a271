import { SHARED_SETTINGS, type Schema } from '../play/schema.js';
import type { Setting } from '../play/settings.js';
import { MAX_QUESTIONS } from '../quiz/limits.js';
import { MAX_ROUNDS, MAX_SIZE } from './grid.js';

export const ALGORITHMS = ['backtracker', 'frontier', 'kruskal', 'wilson', 'division'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const GRID_NAMES = ['square', 'hex', 'triangle', 'circle'] as const;
export type GridName = (typeof GRID_NAMES)[number];

// prettier-ignore
export const SHAPES = [
  'heart', 'star', 'circle', 'diamond', 'moon', 'flower', 'tree', 'house', 'apple', 'fish', 'cat', 'butterfly', 'rocket',
] as const;
export type ShapeName = (typeof SHAPES)[number];

export const PACES = ['calm', 'slow', 'normal', 'fast'] as const;
export type Pace = (typeof PACES)[number];
export const MODES = ['gates', 'chase'] as const;
export type Mode = (typeof MODES)[number];

const count = (max: number) => ({ min: 0, max, defines: true });

/** What a generated maze holds. Saves depend on this order. */
export const CONTENTS = {
  coins: count(MAX_SIZE ** 2),
  hearts: count(MAX_SIZE ** 2),
  bombs: count(MAX_SIZE ** 2),
  portals: count(9),
  gates: count(MAX_QUESTIONS),
  keys: count(3),
};
export type Contents = Record<keyof typeof CONTENTS, number>;

export const MAZE_SETTINGS = {
  maze: {},
  size: { defines: true },
  grid: { defines: true },
  shape: { defines: true },
  algorithm: { defines: true },
  loops: { ...count(1), fractional: true },
  legend: { defines: true },
  from: { defines: true },
  to: { defines: true },
  targetScore: count(1e8),
  ...CONTENTS,
  rounds: { ...count(MAX_ROUNDS), min: 1 },
  chasers: count(4),
  lives: { ...count(9), min: 1 },
  pace: { defines: true },
  sight: { min: 0, max: MAX_SIZE, fractional: true },
  questions: {},
  mode: { defines: true },
  shuffle: { flag: true, defines: true },
  sample: { ...count(MAX_QUESTIONS), min: 1 },
  icons: {},
  winText: {},
  settings: { flag: true },
  hints: { flag: true },
  share: { flag: true },
  captureKeys: { flag: true },
  ...SHARED_SETTINGS,
} satisfies Schema;

type Specs = typeof MAZE_SETTINGS;
type Defining = { [Name in keyof Specs]: 'defines' extends keyof Specs[Name] ? Name : never }[keyof Specs];

/** The element's settings by their property names, with the text of the maze and questions in place of URLs. */
export interface MazeSettings extends Partial<Record<Exclude<Defining, 'shuffle'> | 'sight', Setting>> {
  shuffle?: Setting | boolean;
  maze?: string | null;
  questions?: string | null;
}
