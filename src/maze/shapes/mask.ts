import { MazeError } from '../../play/error.js';
import { MAX_SIZE } from '../grid.js';
import type { Figure } from './figure.js';

/** The share of a mask that may be finer than a cell, as tips and specks are. */
const LOSS = 0.1;
const FEWEST_CELLS = 4;

function refuse(fault: string): never {
  throw new MazeError('bad-setting', `The shape ${fault}`);
}

/** The rows, all as long as each other, without the empty ones around them. */
function rowsOf(text: string): string[] {
  if (text.length > 2 * MAX_SIZE ** 2) refuse(`is over ${MAX_SIZE} cells a side.`);
  // Phones and editors turn three dots into one sign.
  const typed = text.replaceAll('…', '...').split(/[/\r\n]/);
  const rows = typed.map((row) => row.trim()).filter(Boolean);
  if (rows.length > MAX_SIZE || rows.some(({ length }) => length > MAX_SIZE))
    refuse(`is over ${MAX_SIZE} cells a side.`);
  rows.forEach((row, index) => {
    const [stranger] = /[^#.]/u.exec(row) ?? [];
    if (stranger)
      refuse(`has "${stranger}" in row ${index + 1}. Use # inside, . outside and / between rows.`);
    if (row.length !== rows[0].length)
      refuse(`has ${rows[0].length} cells in row 1, but ${row.length} in row ${index + 1}.`);
  });
  const isFilled = (row: string) => row.includes('#');
  const left = Math.min(...rows.filter(isFilled).map((row) => row.indexOf('#')));
  const right = Math.max(...rows.map((row) => row.lastIndexOf('#')));
  return rows
    .slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1)
    .map((row) => row.slice(left, right + 1));
}

/** The width of the finest strokes and gaps that matter. Each place is as thick as its shorter run, across or down. */
function finestOf(rows: string[], inside: number): number {
  const width = rows[0].length;
  const thickness = new Uint16Array(width * rows.length).fill(MAX_SIZE);
  const measure = (line: string, first: number, stride: number) => {
    // A gap counts only between two strokes.
    for (const { 0: run, index } of line.matchAll(/#+|(?<=#)\.+(?=#)/g)) {
      for (let at = index; at < index + run.length; at++)
        thickness[first + at * stride] = Math.min(thickness[first + at * stride], run.length);
    }
  };
  rows.forEach((row, y) => measure(row, y * width, 1));
  for (let x = 0; x < width; x++) measure(rows.map((row) => row[x]).join(''), x, width);
  return thickness.sort()[Math.floor(inside * LOSS)];
}

export function readMask(text: string): Figure {
  const rows = rowsOf(text);
  const name = rows.join('/');
  const [width, height] = [rows[0].length, rows.length];
  const longer = Math.max(width, height);
  const inside = name.length - name.replaceAll('#', '').length;
  return {
    name,
    width,
    height,
    cellsAcross: longer / Math.min(finestOf(rows, inside), Math.sqrt(inside / FEWEST_CELLS)),
    share: inside / (longer * longer),
    covers: (x, y) => rows[Math.floor((y + 0.5) * height)][Math.floor((x + 0.5) * width)] === '#',
  };
}
