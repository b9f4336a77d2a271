import { fail, type Line } from '../../play/text.js';
import { createMaze, MAX_SIZE } from '../grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../grids/sides.js';
import { UNKNOWN } from './legend.js';
import { refuseSize, refuseSymbol, type Draft, type Sheet } from './sheet.js';

/** Whether this is a line of posts, with thin walls between them. */
export const isDrawing = ({ text }: Line): boolean =>
  /^[^#]*\+[-–— ]+\+|^\s*o(-+| {2,})o[- ]/i.test(text.slice(0, 99)) && !/oo/i.test(text);

const idsOf = ({ symbols }: Sheet) =>
  [symbols.includes('+') ? '+' : 'o', '-', '|'].map((symbol) => symbols.indexOf(symbol));

/** The symbols, with the dash struck out unless it stands somewhere as a mark, away from the posts. */
export function marksOf(sheet: Sheet): string[] {
  const [post, dash] = idsOf(sheet);
  const isMark = sheet.rows.some((row) => !row.includes(post) && row.includes(dash));
  return sheet.symbols.map((symbol, id) => (isMark || id !== dash ? symbol : ''));
}

const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));

/** Reads a line drawing. A mark that stands in a gap of the border belongs to the cell behind it. */
export function readDrawing(sheet: Sheet, tileOf: Uint8Array): Draft {
  const { rows, filled, placeOf } = sheet;
  const [post, dash, bar] = idsOf(sheet);
  const refuse = (row: number, x: number) =>
    fail(
      'bad-drawing',
      'Space the posts evenly, with walls in line and one mark to a cell.',
      placeOf(row, x),
    );
  const lines = filled.map((row) => rows[row]);
  const posts = lines.filter((ids) => ids.includes(post));
  const left = Math.min(...posts.map((ids) => ids.indexOf(post)));
  const step = Math.min(...posts.map((ids) => (ids.indexOf(post, left + 2) >>> 0) - left));
  const width = Math.round((Math.max(...posts.map((ids) => ids.lastIndexOf(post))) - left) / step);
  const height = posts.length - 1;
  if (!width || !height) refuse(filled.at(-1)!, 0);
  if (width > MAX_SIZE || height > MAX_SIZE) refuseSize();

  const maze = createMaze(width, height, 'thin');
  const { open, tiles } = maze;
  const marks = new Map<number, [row: number, x: number]>();
  open.fill(UP | RIGHT | DOWN | LEFT);
  const tall = Math.max(1, lines.indexOf(posts[1]) - lines.indexOf(posts[0]) - 1);
  let y = -1;
  let depth = 0;
  for (const row of filled) {
    const ids = rows[row];
    const onPosts = ids === posts[y + 1];
    if (onPosts) [y, depth] = [y + 1, 0];
    // A cell taller than the first is two cells, with a line between them that lacks its posts.
    else if (++depth > tall) refuse(row, left);
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      const x = Math.floor((at - left) / step);
      const onLine = at - left === x * step;
      const cell = y * width + x;
      if (id === post || id === bar) {
        if (!onLine || x < 0 || x > width || (!onPosts && (y < 0 || y === height))) refuse(row, at);
        if (!onPosts && x < width) open[cell] &= ~LEFT;
        if (!onPosts && x) open[cell - 1] &= ~RIGHT;
      } else if (id === dash && onPosts) {
        if (onLine) continue;
        if (x < 0 || x >= width) refuse(row, at);
        if (y < height) open[cell] &= ~UP;
        if (y) open[cell - width] &= ~DOWN;
      } else if (tileOf[id]) {
        if (tileOf[id] === UNKNOWN) refuseSymbol(sheet, row, at);
        const marked = clamp(y, height) * width + clamp(x, width);
        if (tiles[marked]) refuse(row, at);
        tiles[marked] = tileOf[id];
        marks.set(marked, [row, at]);
      }
    }
  }
  return [maze, (cell) => (marks.has(cell) ? placeOf(...marks.get(cell)!) : {})];
}
