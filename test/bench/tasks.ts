// What the package does without a DOM, at any size. This file runs in Node and in a page.
import type * as Core from '../../src/core.js';
import type * as Importer from '../../src/import.js';
import { asText, blocks, frozen, QUESTION_FILES, ring, seed, table } from './inputs.js';

/** Prepares a task at a share of its largest size. */
type Prepare = (share: number) => (run: number) => unknown;

/** Of a maze with this share of a million cells. */
const sideAt = (share: number) => Math.round(1000 * Math.sqrt(share));

function expect(isRight: boolean): void {
  if (!isRight) throw new Error('A task gave the wrong result.');
}

export function tasksFor(core: typeof Core, { importQuestions }: typeof Importer): Record<string, Prepare> {
  const { formatMaze, generateMaze, parseMaze, planGame, solveMaze, verifyRun } = core;
  const generating =
    (options: (share: number) => Core.GenerateOptions): Prepare =>
    (share) => {
      const settings = { width: sideAt(share), ...options(share) };
      return (run) => generateMaze({ ...settings, seed: seed + run });
    };
  /** Where the exit falls in a search varies widely, so these mazes have none, and every cell is visited. */
  const searching =
    (create: (side: number) => Core.Maze): Prepare =>
    (share) => {
      const maze = create(sideAt(share));
      maze.tiles = maze.tiles.map((id) => (core.tileName(id) === 'exit' ? 0 : id));
      return () => expect(!solveMaze(maze));
    };
  const reading =
    (write: (side: number) => string): Prepare =>
    (share) => {
      const text = write(sideAt(share));
      return () => parseMaze(text);
    };
  const planning =
    (mode: string): Prepare =>
    (share) => {
      const questions = table(1000 * share);
      return (run) => planGame({ questions, mode }).level(0, seed + run);
    };
  const importing =
    (write: (count: number) => Uint8Array): Prepare =>
    (share) => {
      const bytes = write(1000 * share);
      return async () => expect((await importQuestions(bytes)).questions.length === 1000 * share);
    };
  const each = <Key>(keys: readonly Key[], entry: (key: Key) => [string, Prepare]) =>
    Object.fromEntries(keys.map(entry));

  return {
    ...each(core.GRID_NAMES, (grid) => [`Generate ${grid}`, generating(() => ({ grid }))]),
    'Generate with loops': generating(() => ({ loops: 0.5 })),
    'Generate with 30,000 items and 9 portals': generating((share) => ({
      coins: 20_000 * share,
      bombs: 10_000 * share,
      portals: 9,
    })),
    'Generate with three keys': generating(() => ({ keys: 3 })),
    'Generate with four chasers': generating(() => ({ chasers: 4 })),
    'Generate a heart': generating(() => ({ shape: 'heart' })),
    'Generate a butterfly of hexagons': generating(() => ({ shape: 'butterfly', grid: 'hex' })),
    'Generate from a mask as fine as the maze': generating((share) => ({ shape: ring(sideAt(share)) })),
    'Solve with loops and portals': searching((width) =>
      generateMaze({ width, seed, loops: 0.5, portals: 9 }),
    ),
    'Solve with three keys': searching((width) => generateMaze({ width, seed, keys: 3 })),
    'Solve with ice in every passage': searching((side) => parseMaze(frozen(side >> 1))),
    'Solve a circle': searching((width) => generateMaze({ width, seed, grid: 'circle' })),
    'Read 2001² characters': reading((side) => asText(blocks(side))),
    'Read 2001² emoji': reading((side) => asText(blocks(side), '⬜⬛')),
    'Read 2001² CSV cells': reading((side) => asText(blocks(side), '01', ',')),
    'Read a line drawing': reading((width) => formatMaze(generateMaze({ width, seed }))),
    'Plan 1,000 questions as gates': planning('gates'),
    'Plan 1,000 questions as a chase': planning('chase'),
    ...each(Object.entries(QUESTION_FILES), ([format, write]) => [
      `Import 1,000 questions, ${format}`,
      importing(write),
    ]),
    'Verify a run of 100,000 moves': (share) => {
      const run = 'rl'.repeat(50_000 * share - 1) + 'rr';
      return () => expect(verifyRun({ maze: '#####/#*.-#/#####' }, run).won);
    },
  };
}
