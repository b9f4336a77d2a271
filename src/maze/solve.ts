import { MazeError } from '../play/error.js';
import { directionsOf, neighbourIn, opposite, type Direction, type Maze } from './grid.js';
import { firstSide } from './grids/sides.js';
import { startOf, step, type Player } from './step.js';
import { isExit, tileOf, tilesIn } from './tiles/registry.js';
import { hasRules, hinders, type Tile, type TileTest } from './tiles/tile.js';

/** Room for three keys in the largest maze. */
const MAX_NODES = 2 ** 25;
/** Every set of eight things. */
const MAX_LAYERS = 2 ** 8;

export function checkRoomToCarry(maze: Maze, layers: number): void {
  if (layers > MAX_LAYERS || layers * maze.open.length > MAX_NODES)
    throw new MazeError('too-big', 'There are too many things to carry in this maze.');
}

export interface Quest {
  /** Whether the search ends at a tile. Floor is never asked about. */
  goal?: (tile: Tile, player: Player) => boolean;
  /** It also ends at this cell, if the player has picked nothing up. */
  to?: number;
  avoid?: TileTest;
}

/**
 * A breadth-first search. A node is a cell and what the player holds there: the maze has a layer of nodes for each
 * set of things, and in the first layer a node's number is its cell's.
 */
export class Search {
  /** The nodes reached, nearest first. */
  order: Int32Array;
  /** For each node reached, 1 + the side by which the player set out for it; otherwise 0. */
  arrivals: Uint8Array;
  /** The nearest goal's node, or -1. */
  found = -1;

  #maze: Maze;
  #quest: Quest;
  #neighbourOf: (cell: number, side: number) => number;
  /** The side that leads back, for each value of `arrivals`. */
  #backs: number[];
  /** What the player holds in each layer. */
  #layers: Player['held'][];
  /** Whether any tile here could ask what the player holds. */
  #heldMatters?: boolean;
  /** Where a tile's rules led to a node, the node that the player came from. */
  #parents = new Map<number, number>();

  constructor(maze: Maze, from: Player, quest: Quest = {}) {
    this.#maze = maze;
    this.#quest = quest;
    this.#neighbourOf = neighbourIn(maze);
    this.#backs = [0, ...directionsOf(maze).map((_, side) => opposite(maze, side))];
    this.#layers = [from.held];
    this.order = new Int32Array(maze.open.length);
    this.arrivals = new Uint8Array(maze.open.length);
    this.order[0] = from.cell;
    this.arrivals[from.cell] = 1;
    const count = this.#spread();
    this.order = this.order.subarray(0, count);
  }

  /** The cells reached, nearest first, each once. */
  get cells(): Int32Array {
    if (!this.#layers[1]) return this.order;
    const seen = new Uint8Array(this.#maze.open.length);
    return this.order.map((node) => node % seen.length).filter((cell) => !seen[cell]++);
  }

  /** The sides to set out by on the shortest walk to the goal, or `null`. */
  get route(): number[] | null {
    if (this.found < 0) return null;
    const sides = [];
    for (let node = this.found; node !== this.order[0]; node = this.parentOf(node))
      sides.push(this.arrivals[node] - 1);
    return sides.reverse();
  }

  parentOf(node: number): number {
    const parent = this.#parents.size ? this.#parents.get(node) : undefined;
    const { length } = this.#maze.open;
    const cell = node < length ? node : node % length;
    return parent ?? node - cell + this.#neighbourOf(cell, this.#backs[this.arrivals[node]]);
  }

  /** Gives the number of nodes reached. Most steps are onto floor, and take the short way through this loop. */
  #spread(): number {
    const { open, tiles } = this.#maze;
    const { to = -1 } = this.#quest;
    const neighbourOf = this.#neighbourOf;
    let { order, arrivals } = this;
    let count = 1;
    for (let head = 0; head < count; head++) {
      const node = order[head];
      const cell = node < open.length ? node : node % open.length;
      for (let sides = open[cell]; sides; sides &= sides - 1) {
        const side = firstSide(sides);
        const beside = neighbourOf(cell, side);
        let next = node - cell + beside;
        if (tiles[beside]) {
          next = this.#enter(node, side);
          ({ order, arrivals } = this);
          if (next < 0) continue;
        } else if (arrivals[next]) continue;
        arrivals[next] = side + 1;
        order[count++] = next;
        if (next === to) this.found = next;
        if (this.found >= 0) return count;
      }
    }
    return count;
  }

  /** Steps into a tile. Gives the new node that this leads to, or -1. */
  #enter(node: number, side: number): number {
    const maze = this.#maze;
    const { goal, avoid } = this.#quest;
    const size = maze.open.length;
    const from = { cell: node % size, held: this.#layers[Math.floor(node / size)] };
    const beside = this.#neighbourOf(from.cell, side);
    const isRuled = hasRules(tileOf(maze.tiles[beside]));
    const player = isRuled ? step(maze, from, side) : { cell: beside, held: from.held };
    const next =
      player.cell + (player.held === from.held ? node - from.cell : this.#layerOf(player.held) * size);
    const tile = tileOf(maze.tiles[player.cell]);
    if (this.arrivals[next] || avoid?.(tile)) return -1;
    if (isRuled) this.#parents.set(next, node);
    if (tile.id && goal?.(tile, player)) this.found = next;
    return next;
  }

  #layerOf(held: Player['held']): number {
    if (!(this.#heldMatters ??= tilesIn(this.#maze).some(hinders))) return 0;
    const layer = this.#layers.findIndex((other) => `${other}` === `${held}`);
    if (layer >= 0) return layer;
    checkRoomToCarry(this.#maze, this.#layers.push(held));
    const nodes = this.#layers.length * this.#maze.open.length;
    const { order, arrivals } = this;
    (this.order = new Int32Array(nodes)).set(order);
    (this.arrivals = new Uint8Array(nodes)).set(arrivals);
    return this.#layers.length - 1;
  }
}

/** The sides to set out by on the shortest walk from the start to an exit, or `null`. */
export const wayOut = (maze: Maze, avoid?: TileTest): number[] | null =>
  new Search(maze, startOf(maze), { goal: isExit, avoid }).route;

/** The shortest walk from the start to an exit, or `null` where there is none. */
export const solveMaze = (maze: Maze): Direction[] | null =>
  wayOut(maze)?.map((side) => directionsOf(maze)[side]) ?? null;
