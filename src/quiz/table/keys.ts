// A key names the right one of a row's choices. How it does so is decided for its whole column.
import type { Row } from './cells.js';
import { labelOf, plainHeading } from './headings.js';
import type { KeyRole } from './roles.js';

/** A row's key and its choices, empty ones too. */
export interface Keyed {
  key: string;
  choices: string[];
}

/** Gives the index of the choice that a key names, or something that is no choice's index. */
type Notation = (row: Keyed) => number;

const numberIn = (key: string) => {
  const label = labelOf(key.replace(/\.0$/, ''));
  return label?.isLetter === false ? label.rank : NaN;
};

function byLetter({ key, choices }: Keyed): number {
  // The choice's text may follow, as in `B. Dog`.
  const [, letter = key, text] = /^\(?(\p{L})[.):] ?(.+)/su.exec(key) ?? [];
  const label = labelOf(letter);
  const index = label?.isLetter ? label.rank - 1 : -1;
  return !text || text === choices[index] ? index : -1;
}

function byText({ key, choices }: Keyed): number {
  if (choices.includes(key)) return choices.indexOf(key);
  const loose = (text: string) =>
    text
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .replace(/^[a-f][.)] |\.$/g, '');
  const loosened = choices.map(loose);
  const index = loosened.indexOf(loose(key));
  return index === loosened.lastIndexOf(loose(key)) ? index : -1;
}

const NOTATIONS: Record<KeyRole, Notation> = {
  textKey: byText,
  letterKey: byLetter,
  numberKey: ({ key }) => numberIn(key) - 1,
  zeroKey: ({ key }) => numberIn(key),
  mixedKey(row) {
    const [first, second = first] = [byLetter(row), byText(row)].filter((index) => row.choices[index]);
    return first === second ? first : -1;
  },
};

/** The index of the choice that a key names, or -1. */
export function choiceOf(role: KeyRole, row: Keyed): number {
  const index = NOTATIONS[role](row);
  return row.choices[index] ? index : -1;
}

/** Whether a key lists several choices, as `1,3`, `AC` or `A and C`, and is not itself a choice. */
export function namesSeveral(row: Keyed): boolean {
  const parts =
    row.key.length < 30 ? row.key.split(/^A?B?C?D?E?$/.test(row.key) ? '' : /[,;&+/|\s]+(?:and )?/) : [];
  return parts.length > 1 && parts.every((part) => labelOf(part)) && byText(row) < 0;
}

/** The rows that say something about how a key column is written. */
export const keyedBy = (rows: Row[], key: number, choices: number[]): Keyed[] =>
  rows
    .map(({ cells }) => ({ key: cells[key], choices: choices.map((index) => cells[index] ?? '') }))
    .filter((row) => row.key && row.choices.some(Boolean) && !namesSeveral(row));

/**
 * The notations that fit the most rows, each giving other answers than the rest, and the share that they fit.
 * One of `preferred` that fits every row stands alone.
 */
export function findNotations(rows: Keyed[], preferred: KeyRole[] = []): { roles: KeyRole[]; share: number } {
  const read = (role: KeyRole) => {
    const answers = rows.map((row) => row.choices[choiceOf(role, row)]);
    return { role, fits: answers.filter(Boolean).length, answers: JSON.stringify(answers) };
  };
  const whole = preferred.map(read).find(({ fits }) => fits === rows.length);
  if (whole) return { roles: [whole.role], share: 1 };
  let readings = (['textKey', 'letterKey', 'numberKey', 'zeroKey'] as const).map(read);
  if (readings.every(({ fits }) => fits < rows.length)) readings.push(read('mixedKey'));
  const most = Math.max(...readings.map(({ fits }) => fits));
  readings = readings.filter(({ fits }) => fits === most);
  const distinct = readings.filter(
    ({ answers }, index) => readings.findIndex((one) => one.answers === answers) === index,
  );
  return { roles: distinct.map(({ role }) => role), share: rows.length ? most / rows.length : 1 };
}

/** The notations that a key's heading asks for. Kahoot and Blooket head theirs "Correct answer(s)". */
export function notationsNamedBy(heading: string): KeyRole[] {
  const plain = plainHeading(heading);
  if (plain.endsWith('from 0')) return ['zeroKey'];
  if (plain.endsWith('letter')) return ['letterKey'];
  if (plain.endsWith('text')) return ['textKey'];
  return /^right number$/.test(plain) || /answer\(s\)/i.test(heading) ? ['numberKey'] : [];
}
