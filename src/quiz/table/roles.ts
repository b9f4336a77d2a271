import type { Row } from './cells.js';

/** Each role of a column, with a heading that leaves no doubt of it. */
export const HEADINGS = {
  question: 'Question',
  answer: 'Right answer',
  wrong: 'Wrong answer',
  choice: 'Choice',
  letterKey: 'Right letter',
  numberKey: 'Right number',
  zeroKey: 'Right number from 0',
  textKey: 'Right text',
  /** Letters in some rows and text in others. */
  mixedKey: 'Correct',
  accepted: 'Also accept',
  feedback: 'Feedback',
  picture: 'Picture',
  alt: 'Picture description',
  ignored: 'Ignore',
};

export type Role = keyof typeof HEADINGS;
export type KeyRole = Extract<Role, `${string}Key`>;

export const isKey = (role?: Role): role is KeyRole => !!role?.endsWith('Key');

/** The roles of a table's columns. */
export interface Casting {
  /** A column whose role cannot be told has none. */
  roles: (Role | undefined)[];
  /** Why the table cannot be read yet, and which heading would settle it. */
  doubt?: string;
}

/** The indexes of the entries that are one of `wanted`. */
export const indexesOf = <T>(list: T[], ...wanted: T[]): number[] =>
  [...list.keys()].filter((index) => wanted.includes(list[index]));

/** What the cells of a column look like. */
export class Column {
  /** Those that are filled. */
  readonly values: string[];
  /** Whether there are several rows, and nearly all have a value here. */
  readonly isFull: boolean;

  constructor(rows: Row[], index: number) {
    this.values = rows.map(({ cells }) => cells[index]).filter(Boolean);
    this.isFull = rows.length > 1 && this.values.length >= 0.9 * rows.length;
  }

  share(pattern: RegExp): number {
    return this.values.filter((value) => pattern.test(value)).length / this.values.length;
  }

  overlaps(other: Column): boolean {
    const values = new Set(this.values);
    return other.values.some((value) => values.has(value));
  }

  get isNumeric(): boolean {
    return this.share(/^-?\d+([.,]\d+)?$/) === 1;
  }

  get mayBeSeconds(): boolean {
    return this.share(/^(5|[1-9]\d?[05])$/) === 1;
  }

  get namesPictures(): boolean {
    return this.share(/^(data:image|https?:)|\.(png|jpe?g|gif|webp|avif|svg)$/i) > 0.5;
  }

  get asks(): boolean {
    return this.share(/[?？؟]|___/) > 0.5;
  }

  get countsRows(): boolean {
    const numbers = this.values.map((value) => +(/^q?(\d+)[.)]?$/i.exec(value)?.[1] ?? NaN));
    return numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
  }

  /** Whether it has few values, each used again and again, as topics are. */
  get repeats(): boolean {
    return new Set(this.values).size * 2 <= this.values.length;
  }

  get meanLength(): number {
    return this.values.join('').length / this.values.length;
  }
}

/** Whether a column has numbers, such as time limits, where the right answers are words. */
export function isNumbersBesideWords(rows: Row[], index: number, right: number): boolean {
  const filled = rows.filter(({ cells }) => cells[index]);
  return new Column(filled, index).isNumeric && new Column(filled, right).share(/\d/) < 0.5;
}

export function columnsOf(rows: Row[], least = 0): Column[] {
  const width = Math.max(least, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => new Column(rows, index));
}
