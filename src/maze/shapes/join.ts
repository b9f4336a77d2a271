import { Sets } from '../generate/sets.js';
import { neighbourIn, type Maze } from '../grid.js';
import { firstSide } from '../grids/sides.js';
import { FLOOR, WALL } from '../tiles/registry.js';

/** Grows all pieces of floor outwards at once, and lays a corridor wherever two first meet. */
export function joinPieces(maze: Maze, lattice: Uint8Array): void {
  const { tiles } = maze;
  const neighbour = neighbourIn(maze);
  const pieces = new Sets(tiles.length);
  const queue = new Int32Array(tiles.length);
  /** The cell from which each was reached, or -1. */
  const parents = new Int32Array(tiles.length).fill(-1);
  let count = 0;
  let apart = 0;
  // From the bottom, so that letters are joined at their feet.
  for (let cell = tiles.length; cell--;) {
    if (tiles[cell] === WALL) continue;
    queue[count++] = parents[cell] = cell;
    apart++;
    for (let sides = lattice[cell]; sides; sides &= sides - 1) {
      const next = neighbour(cell, firstSide(sides));
      if (next > cell && tiles[next] !== WALL && pieces.join(cell, next)) apart--;
    }
  }
  const pave = (cell: number) => {
    for (; tiles[cell] === WALL; cell = parents[cell]) tiles[cell] = FLOOR;
  };
  for (let head = 0; apart > 1 && head < count; head++) {
    const cell = queue[head];
    for (let sides = lattice[cell]; sides; sides &= sides - 1) {
      const next = neighbour(cell, firstSide(sides));
      if (!pieces.join(cell, next)) continue;
      if (parents[next] < 0) parents[(queue[count++] = next)] = cell;
      else {
        [cell, next].forEach(pave);
        apart--;
      }
    }
  }
}
