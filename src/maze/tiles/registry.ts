// The tiles that are known, and the three that every maze has.
import { MazeError } from '../../play/error.js';
import { hash } from '../../play/random.js';
import { WHITE } from '../drawing/art.js';
import type { Maze } from '../grid.js';
import type { Tile, TileDefinition, TileTest } from './tile.js';

/** Hosts' tiles are numbered from here. Readers of files use the two highest numbers. */
const FIRST_OWN = 64;
const MOST_OWN = 190;

/** By id, with gaps. */
const tiles: Tile[] = [];

/** Each is called when a host has defined a tile. */
export const tileWatchers = new Set<() => void>();

/** Gives the tile's id. */
export const addTile = (tile: Tile): number => (tiles[tile.id] = tile).id;

// Floor is written as a dot, because a space at the edge could not be told from a margin.
export const FLOOR = addTile({ id: 0, name: 'floor', symbol: '.' });
export const WALL = addTile({ id: 1, name: 'wall', symbol: '#' });
export const EXIT = addTile({
  id: 2,
  name: 'exit',
  symbol: '-',
  colour: '#2b6cf0',
  art: [
    ['M-4-7.5h8q3.5 0 3.5 3.5v8q0 3.5-3.5 3.5h-8q-3.5 0-3.5-3.5v-8q0-3.5 3.5-3.5'],
    ['M-3.5 5V-5h8L2.5-2l2 3H-2v4z', WHITE],
  ],
});

export const isExit: TileTest = ({ id }) => id === EXIT;

/** A number that stands for no known tile is floor. */
export const tileOf = (id: number): Tile => tiles[id] ?? tiles[FLOOR];

export const tileAt = (maze: Maze, cell: number): Tile => tileOf(maze.tiles[cell]);

/** Those that a file can hold, in the order of their ids, so a host's come last. */
export const allTiles = (): Tile[] => tiles.filter(({ symbol }) => symbol);

/** The kinds of tile in a maze. */
export function tilesIn({ tiles: ids }: Maze): Tile[] {
  const used = new Uint8Array(256);
  for (let cell = 0; cell < ids.length; cell++) used[ids[cell]] = 1;
  return allTiles().filter(({ id }) => used[id]);
}

function refuse(need: string): never {
  throw new MazeError('bad-tile', `A tile needs ${need}.`);
}

/** Taken from the name, so that saves do not depend on the order in which a page defines its tiles. */
function idFor(name: string): number {
  for (let tries = 0; tries < MOST_OWN; tries++) {
    const id = FIRST_OWN + ((hash(name) + tries) % MOST_OWN);
    if ((tiles[id]?.name ?? name) === name) return id;
  }
  return refuse(`room: the limit is ${MOST_OWN}`);
}

/** Adds a tile for files, play, hints, saves and `verifyRun`, or replaces the host's earlier one of that name. */
export function defineTile({
  name,
  symbol,
  icon,
  points,
  carried,
  once,
  admits,
  pushes,
}: TileDefinition): void {
  if (!/^(?!(floor|wall|exit|start|player)$)[a-z][\w-]*$/i.test(name ?? ''))
    refuse('a name of its own, like "gem"');
  const mark = `${symbol ?? ''}`.replace('\ufe0f', '').toLowerCase();
  if (!/^[^\s\d#.*+|,;"'/=-]$/u.test(mark)) refuse('one letter, sign or emoji of its own as its symbol');
  if (tiles.some((other) => other.id >= FIRST_OWN && other.symbol === mark && other.name !== name))
    refuse(`another symbol than "${mark}", which is taken`);
  if (points !== undefined && !Number.isInteger(points)) refuse('a whole number of points');
  if ([admits, pushes].some((rule) => rule && typeof rule !== 'function')) refuse('functions as its rules');
  addTile({
    id: idFor(name),
    name,
    symbol: mark,
    icon: icon ?? symbol,
    points,
    carried,
    once,
    admits,
    pushes,
  });
  for (const watcher of [...tileWatchers]) watcher();
}
