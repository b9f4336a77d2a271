import { MazeError } from './error.js';
import { MAX_LINES, MAX_TEXT, tooBig } from './limits.js';

/** A line, or a part of one, and where it begins in the author's text, from 1. */
export interface Line {
  text: string;
  line: number;
  column: number;
}

export type Place = Partial<Omit<Line, 'text'>> & { cell?: string };

/** A spreadsheet's name for a column, from 1. */
export const columnName = (column: number): string =>
  column ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';

export const cellPlace = (line: number, column: number): Place => ({
  line,
  column,
  cell: columnName(column) + line,
});

export function fail(code: string, message: string, at?: Place): never {
  throw new MazeError(code, message, at?.line, at?.column, at?.cell);
}

/** Whether a line holds more than spaces and a spreadsheet's empty cells. */
export const isFilled = ({ text }: Line): boolean => /[^\s,;"]/.test(text);

/** Every line just as it was typed, blank ones too. Refuses what is not an author's plain text. */
export function splitLines(text: string): Line[] {
  if (text.length > MAX_TEXT) throw tooBig();
  const start = text.trim().slice(0, 999);
  if (!start) fail('empty', 'The text is empty.');
  if (/^<(!|\?xml|html|head)[^>]*>\s*</i.test(start)) {
    fail('html-page', 'This is a web page. Link to the file itself, with no login.');
  }
  // Office files and UTF-16 have zero bytes. U+FFFD is what is left of any byte that was not UTF-8.
  if (/\0|^{\\rtf/.test(start) || text.includes('\ufffd')) {
    fail('not-text', 'Save the file as plain text or CSV, in UTF-8.');
  }
  // Excel may open a file with a byte order mark and a line that names the separator.
  const texts = text
    .replace(/^\ufeff?(sep=.)?/, '')
    .split(text.includes('\r') ? /\r?\r?\n|\r/ : '\n', MAX_LINES + 1);
  if (texts.length > MAX_LINES) throw tooBig();
  return texts.map((text, index) => ({ text, line: index + 1, column: 1 }));
}

/** Cuts lines at a mark, which must be the pattern's one group. Each part knows its column. */
export function cutLines(lines: Line[], mark: RegExp): Line[] {
  const parts: Line[] = [];
  for (const { text, line, column } of lines) {
    let next = column;
    text.split(mark, 2 * MAX_LINES + 1).forEach((text, index) => {
      // A mark at the end of a line only repeats its break.
      const isPart = !index || (index % 2 === 0 && text);
      if (isPart && parts.push({ text, line, column: next }) > MAX_LINES) throw tooBig();
      next += text.length;
    });
  }
  return parts;
}

/** The lines of a level, blank ones too, without what editors add unseen or a Markdown fence. */
export function tidyLines(text: string): Line[] {
  const lines = splitLines(text);
  for (const line of lines) {
    line.text = line.text.replace(/[\ufe0e\ufe0f\ufeff\u200b]|^```\w*/g, '').replaceAll('\xa0', ' ');
  }
  return text.includes('<') ? cutLines(lines, /(<br ?\/?>)/i) : lines;
}

/** The start of a line, without the empty cells and quotes that a spreadsheet puts round it. */
export function wordsOf(text: string): string {
  const start = text.slice(0, 999).replace(/(^|[,;\t])""(?![^,;\t])/g, '$1');
  const words = /[^\s,;](.*[^\s,;])?/.exec(start)?.[0] ?? '';
  return /^"(([^"]|"")*)"$/.exec(words)?.[1].replaceAll('""', '"') ?? words;
}

/** Gives a line number to the error of a reader that knows none, such as `readNumber`. */
export function atLine<T>(line: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof MazeError && !error.line ? new MazeError(error.code, error.message, line) : error;
  }
}
