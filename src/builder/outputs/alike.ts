import { extentOf, solveMaze, winningRoute, type Maze, type Plan } from 'maze-game-element/core';

/** One pupil's game: a maze for each round. */
interface Copy {
  seed: string;
  mazes: Maze[];
}

/** In squares. Beyond this, a cell on A4 is under 2 mm wide. */
export const MAX_PRINTED_SIDE = 101;
const CANDIDATES_EACH = 6;
const SPARE_CANDIDATES = 40;

function copyOf(plan: Plan, seed: string): Copy {
  const mazes = plan.gates.map((_, round) => {
    const maze = plan.level(round, seed);
    const { x, y } = extentOf(maze);
    // Other grids than squares stick out a little beyond the size that was asked for.
    if (Math.max(x, y) <= MAX_PRINTED_SIDE + (maze.grid ? 2 : 0)) return maze;
    throw new Error(`A worksheet holds up to ${MAX_PRINTED_SIDE} cells a side. Save this maze as a picture.`);
  });
  return { seed, mazes };
}

export const lengthOf = ({ mazes }: Copy): number =>
  mazes.reduce((sum, maze) => sum + ((maze.target ? winningRoute : solveMaze)(maze)?.length ?? 0), 0);

/** Different mazes whose ways out are as near in length as can be found. A single one is the seed's own. */
export function alikeCopies(plan: Plan, seed: string, count: number): Copy[] {
  if (count === 1) return [copyOf(plan, seed)];
  const byWalls = new Map<string, { seed: string; length: number }>();
  const decoder = new TextDecoder();
  for (let candidate = 0; candidate < count * CANDIDATES_EACH + SPARE_CANDIDATES; candidate++) {
    const copy = copyOf(plan, `${seed}-${candidate}`);
    byWalls.set(decoder.decode(copy.mazes[0].open), { seed: copy.seed, length: lengthOf(copy) });
  }
  if (byWalls.size < count) {
    throw new Error(`Only ${byWalls.size} different mazes this small turned up. Raise the size.`);
  }
  const sorted = [...byWalls.values()].sort((a, b) => a.length - b.length);
  const spreads = sorted.slice(count - 1).map((last, first) => last.length / sorted[first].length);
  const first = spreads.indexOf(Math.min(...spreads));
  return sorted.slice(first, first + count).map(({ seed }) => copyOf(plan, seed));
}
