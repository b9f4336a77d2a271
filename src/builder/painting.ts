// A painting is a character grid with a wall all round, held as rows of symbols.
import {
  allTiles,
  DOWN,
  gateCells,
  generateMaze,
  parseMaze,
  placeGates,
  pointOf,
  RIGHT,
  solveMaze,
  type Point,
  type Tile,
} from 'maze-game-element/core';

export type Rows = string[][];

export const MIN_SIDE = 5;
export const MAX_SIDE = 51;

/** Each brush's symbols, by the name of its tile. A portal takes the first digit that still needs a twin. */
export const BRUSHES: Record<Brush, string> = { wall: '', floor: '', start: '*' };
for (const { name, symbol } of allTiles()) BRUSHES[name] = (BRUSHES[name] ?? '') + symbol;
export type Brush = string;

const TILES = new Map(allTiles().map((tile) => [tile.symbol, tile]));

/** The start has none. */
export const tileFor = (symbol: string): Tile | undefined => TILES.get(symbol);

export const brushOf = (symbol: string): Brush =>
  tileFor(symbol)?.name ?? (symbol === '*' ? 'start' : 'floor');

export const rowsOf = (text: string): Rows => text.split('\n').map((row) => [...row]);

export const textOf = (rows: Rows): string => rows.map((row) => row.join('')).join('\n');

function walled(width: number, height: number, inner: (x: number, y: number) => string): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x % (width - 1) && y % (height - 1) ? inner(x, y) : '#')),
  );
}

/** Gives back a start and an exit to a painting that lacks them. */
function withEnds(rows: Rows): Rows {
  const symbols = rows.flat();
  if (!symbols.includes('*')) rows[1][1] = '*';
  if (!symbols.includes('-')) {
    const last = rows.at(-2)!;
    last[last.length - (last.at(-2) === '*' ? 3 : 2)] = '-';
  }
  return rows;
}

export const emptyRoom = (width: number, height: number): Rows => withEnds(walled(width, height, () => '.'));

/** A generated maze in blocks. An even side repeats its last row or column. */
export function randomMaze(width: number, height: number): Rows {
  const cellsIn = (side: number) => (side - 1) >> 1;
  if (Math.min(width, height) < 7) return emptyRoom(width, height);
  const maze = generateMaze({ width: cellsIn(width), height: cellsIn(height) });
  const inner = (column: number, row: number) => {
    const [x, y] = [Math.min(column, maze.width * 2 - 1), Math.min(row, maze.height * 2 - 1)];
    const open = maze.open[cellsIn(y) * maze.width + cellsIn(x)];
    return (x % 2 ? y % 2 || open & DOWN : y % 2 && open & RIGHT) ? '.' : '#';
  };
  return withEnds(walled(width, height, inner));
}

/** Spreads gates along the way out of a new maze, as many of `count` as fit. */
export function withGates(rows: Rows, count: number): Rows {
  const maze = parseMaze(textOf(rows));
  placeGates(maze, Math.min(count, solveMaze(maze)!.length - 1));
  for (const cell of gateCells(maze)) paint(rows, pointOf(maze, cell), 'gate');
  return rows;
}

/** Moves the right and bottom walls, keeping what still fits. */
export function resized(rows: Rows, width: number, height: number): Rows {
  const inner = (x: number, y: number) => (x < rows[0].length - 1 && y < rows.length - 1 ? rows[y][x] : '.');
  return withEnds(walled(width, height, inner));
}

const isEdge = (rows: Rows, x: number, y: number) => !(x % (rows[0].length - 1) && y % (rows.length - 1));

function portalDigit(rows: Rows): string | undefined {
  const text = textOf(rows);
  const digitWith = (count: number) => [...BRUSHES.portal].find((d) => text.split(d).length - 1 === count);
  return digitWith(1) ?? digitWith(0);
}

/** Paints one cell in place. There is one start, and the outer wall opens only for it and for exits. */
export function paint(rows: Rows, { x, y }: Point, brush: Brush): void {
  const onEdge = isEdge(rows, x, y);
  if (brushOf(rows[y][x]) === brush || (onEdge && !['wall', 'start', 'exit'].includes(brush))) return;
  if (brush === 'start') {
    rows.forEach((row, y) => {
      const x = row.indexOf('*');
      if (x >= 0) row[x] = isEdge(rows, x, y) ? '#' : '.';
    });
  }
  rows[y][x] = brush === 'portal' ? (portalDigit(rows) ?? rows[y][x]) : BRUSHES[brush];
}

/** The cells after `from` up to `to`, each sharing a side with the one before, so a quick stroke has no gaps. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let { x, y } = from;
  return Array.from({ length: across + down }, () => {
    const sideways = (Math.abs(x - from.x) + 0.5) * down < (Math.abs(y - from.y) + 0.5) * across;
    if (sideways) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    return { x, y };
  });
}
