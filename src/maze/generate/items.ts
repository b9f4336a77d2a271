import type { Random } from '../../play/random.js';
import { neighbour, openSide, type Maze } from '../grid.js';
import type { Contents } from '../settings.js';
import { BOMB, COIN, HEART, PORTAL } from '../tiles/index.js';
import { EXIT } from '../tiles/registry.js';
import type { MayJoin } from './gates.js';
import type { Breakable } from './loops.js';
import { treeFrom } from './tree.js';

/** Offers the cells that pass a test, then all of them. It shuffles and tests only as far as it is read. */
function* preferring(cells: number[], random: Random, test: (cell: number) => unknown) {
  for (let next = 0; next < cells.length; next++) {
    const picked = next + random(cells.length - next);
    const cell = cells[picked];
    cells[picked] = cells[next];
    cells[next] = cell;
    if (test(cell)) yield cell;
  }
  yield* cells;
}

/**
 * Scatters bombs, portals and treasure, and says whether they all found a place.
 * A bomb is only ever a leaf cut from the tree of walks, so every other cell stays within safe reach.
 */
export function placeItems(
  maze: Maze,
  counts: Contents,
  mayJoin: MayJoin,
  breakable: Breakable,
  random: Random,
): boolean {
  const { tiles, twins, start } = maze;
  const exit = tiles.lastIndexOf(EXIT);
  const { parents, depths, children } = treeFrom(maze, start);
  const toExit = treeFrom(maze, exit).depths;
  const free: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (!tiles[cell] && cell !== start) free.push(cell);
  const leaves = free.filter((cell) => !children[cell]);

  // The side that, once opened, would save the most steps to the exit.
  const bestShortcut = (cell: number) => {
    let best = { side: -1, saving: -Infinity };
    for (const side of breakable(cell)) {
      const next = neighbour(maze, cell, side);
      const saving = depths[exit] - 1 - Math.min(depths[cell] + toExit[next], depths[next] + toExit[cell]);
      if (saving > best.saving && tiles[next] !== BOMB) best = { side, saving };
    }
    return best;
  };
  const baits: number[] = [];
  let bombs = counts.bombs;
  for (const cell of preferring(leaves, random, (leaf) => bestShortcut(leaf).saving > 0)) {
    if (!bombs) break;
    if (tiles[cell]) continue;
    const { side } = bestShortcut(cell);
    const parent = parents[cell];
    const beyond = side < 0 ? parent : openSide(maze, cell, side);
    tiles[cell] = BOMB;
    bombs--;
    baits.push(depths[beyond] > depths[parent] ? beyond : parent);
    if (!--children[parent] && parent !== start) leaves.push(parent);
  }

  // Portals go in dead ends if they can, never on the way out, and never side by side, which could trap a player.
  const suitsPortal = (cell: number) =>
    !tiles[cell] &&
    depths[cell] + toExit[cell] > depths[exit] &&
    [...twins.keys()].every((portal) => parents[portal] !== cell && parents[cell] !== portal);
  const places = () => preferring(free, random, (cell) => !children[cell]);
  for (const cell of places()) {
    if (twins.size === counts.portals * 2) break;
    for (const twin of suitsPortal(cell) ? places() : []) {
      if (Math.abs(depths[cell] - depths[twin]) < 2 || !mayJoin(cell, twin) || !suitsPortal(twin)) continue;
      tiles[cell] = tiles[twin] = PORTAL + twins.size / 2;
      twins.set(cell, twin).set(twin, cell);
      break;
    }
  }

  // What lies behind the exit cannot be collected where the exit ends the round, so it is filled last.
  const beforeExit = (cell: number) => depths[cell] !== depths[exit] + toExit[cell];
  let treasure = counts.hearts + counts.coins;
  for (const cells of [baits.filter(beforeExit), preferring(free, random, beforeExit)]) {
    for (const cell of cells) {
      if (!treasure) break;
      if (cell !== start && !tiles[cell]) tiles[cell] = treasure-- > counts.coins ? HEART : COIN;
    }
  }
  return !bombs && !treasure && twins.size === counts.portals * 2;
}
