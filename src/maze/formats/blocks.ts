import { fail } from '../../play/text.js';
import { createMaze } from '../grid.js';
import { WALL } from '../tiles/registry.js';
import { translate } from './bytes.js';
import { UNKNOWN } from './legend.js';
import { openSides } from './open-sides.js';
import type { Preamble } from './preamble.js';
import { MAX_SIDE, refuseSize, refuseSymbol, type Draft, type Sheet } from './sheet.js';

/** Decides which of a sheet's blank rows and columns are floor, and which are only margin. */
function frameOf(
  { rows, filled, separator, symbols }: Sheet,
  tileOf: Uint8Array,
  { header, body }: Preamble,
): [kept: number[], left: number, width: number] {
  const left = Math.min(...filled.map((row) => rows[row].findIndex(Boolean)));
  const width = Math.max(...filled.map((row) => rows[row].length)) - left;
  const spacing = Math.min(...filled.slice(1).map((row, index) => row - filled[index]));
  const blankIsFloor = !symbols.some((symbol) => /^[._o⬜0]$/.test(symbol));
  const walled = filled.filter((row) => tileOf[rows[row][left]] === WALL).length * 2 > filled.length;
  const loose = blankIsFloor && !walled;
  const inner = [...rows.keys()].slice(filled[0], filled.at(-1)! + 1);
  const usual = inner.filter(
    (row) =>
      rows[row].length ||
      (separator
        ? blankIsFloor && body[row].text.includes(separator)
        : loose && !((row - filled[0]) % spacing)),
  );
  if (!header.length) return [usual, left, width];

  // One number is a square, and two on one line may come in either order.
  const [first, second = first] = header.flatMap(({ text }) => text.match(/\d+/g)!.map(Number));
  for (const [across, down] of [
    [first, second],
    [second, first],
  ].slice(0, header[1] ? 1 : 2)) {
    const isTyped = (row: number) => loose || body[row].text.length === across;
    const whole = [...rows.keys()].slice(0, Math.max(down, filled.at(-1)! + 1));
    const kept = [usual, filled, inner, whole.filter((row) => rows[row].length || isTyped(row))].find(
      ({ length }) => length === down,
    );
    if (kept && (across === width || (across > width && filled.every(isTyped)))) {
      return [kept, Math.max(0, left + width - across), across];
    }
  }
  const message = `The header says ${first}×${second}, but the maze is ${width}×${usual.length}.`;
  return fail('size-mismatch', message, header[0]);
}

/** Reads a grid in which a wall fills its cell. */
export function readBlocks(sheet: Sheet, tileOf: Uint8Array, preamble: Preamble): Draft {
  const [kept, left, width] = frameOf(sheet, tileOf, preamble);
  if (width > MAX_SIDE || kept.length > MAX_SIDE) refuseSize();
  const maze = createMaze(width, kept.length, 'block');
  kept.forEach((row, y) => maze.tiles.set(sheet.rows[row].subarray(left), y * width));
  const spotOf = (cell: number) => [kept[(cell / width) | 0], left + (cell % width)] as const;
  translate(maze.tiles, tileOf);
  if (tileOf.includes(UNKNOWN)) refuseSymbol(sheet, ...spotOf(maze.tiles.indexOf(UNKNOWN)));
  maze.open = openSides(maze);
  return [maze, (cell) => sheet.placeOf(...spotOf(cell))];
}
