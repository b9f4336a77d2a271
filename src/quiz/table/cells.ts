// Step 1 of reading a table: its cells.
import { MAX_LINES, tooBig } from '../../play/limits.js';
import { fail, type Line } from '../../play/text.js';
import { MAX_ITEMS, refuseTooMany } from '../question.js';

const MAX_COLUMNS = 100;

export interface Row {
  cells: string[];
  line: number;
  /** Its first line as it was typed, where commas separate the cells and so may have split one. */
  typed?: string;
}

export interface Sheet {
  rows: Row[];
  /** For flash cards: the columns, from 0, that hold no side of a card. */
  labels?: number[];
}

const ANKI_SEPARATORS = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
]);

/** Keeps the rows that hold something, within the limits. */
export function filledRows(rows: Row[]): Row[] {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  if (filled[MAX_ITEMS]) refuseTooMany();
  for (const row of filled) {
    if (row.cells.splice(MAX_COLUMNS).some(Boolean))
      fail('too-big', `The limit is ${MAX_COLUMNS} columns.`, row);
  }
  return filled;
}

/** A quote that does not close at the end of its cell is text. */
export function splitRows(lines: Line[], separator: string): Row[] {
  const cell = new RegExp(` *"([^"]*(?:""[^"]*){0,9999})" *([${separator}\n])|([^${separator}\n]*)(.)`, 'gs');
  const rows: Row[] = [];
  let row: Row | undefined;
  let index = 0;
  let count = 0;
  let unclosed = false;
  for (const [all, quoted, , bare] of lines
    .map(({ text }) => `${text}\n`)
    .join('')
    .matchAll(cell)) {
    if (++count > MAX_LINES) throw tooBig();
    if (!row) {
      const { line, text } = lines[index];
      rows.push((row = { cells: [], line, typed: separator === ',' ? text : undefined }));
    }
    const text = (quoted?.replaceAll('""', '"') ?? bare).trim();
    if (bare && text.split('"').length % 2 === 0) {
      if (unclosed && text.endsWith('"'))
        fail('bad-question', 'Inside a quoted cell, write each quote twice.', row);
      unclosed = text.startsWith('"');
    }
    row.cells.push(text);
    index += all.split('\n').length - 1;
    if (!all.endsWith(separator)) [row, unclosed] = [undefined, false];
  }
  return filledRows(rows);
}

/** Questions are full of commas and semicolons, so the separator is the one that splits the first rows best. */
function findSeparator(lines: Line[]): string {
  const start = lines
    .slice(0, 999)
    .map(({ text }) => text)
    .join('\n')
    .slice(0, 9999);
  const rows = start.replace(/"[^"]*"/g, '?').split('\n');
  // A row that has it counts most, and more so if its first cell ends in a question mark or is quoted.
  const scoreOf = (separator: string) =>
    rows.reduce((score, row) => {
      const at = row.indexOf(separator);
      return score + (at < 0 ? 0 : row[at - 1] === '?' ? 3 : 2);
    }, 0);
  return [...'\t;,'].sort((one, other) => scoreOf(other) - scoreOf(one))[0];
}

/** Splits a table, or the cards of an Anki export, which opens with lines such as `#tags column:3`. */
export function splitSheet(lines: Line[]): Sheet {
  const start = lines.findIndex(
    ({ text }) => !/^#(separator|html|columns|(tags|deck|notetype|guid)( column)?):/.test(text),
  );
  if (!start) return { rows: splitRows(lines, findSeparator(lines)) };
  const options = lines.slice(0, start).map(({ text }) => text.toLowerCase().split(':'));
  const separator = options.find(([name]) => name === '#separator')?.[1].trim() ?? '';
  return {
    rows:
      start < 0
        ? []
        : splitRows(
            lines.slice(start),
            ANKI_SEPARATORS.get(separator) ?? (/^[,;|]$/.test(separator) ? separator : '\t'),
          ),
    labels: options.filter(([name]) => name.endsWith(' column')).map(([, column]) => parseInt(column) - 1),
  };
}
