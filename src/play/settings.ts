import { MazeError } from './error.js';

/** A setting as an attribute, a property or a server gives it. */
export type Setting = string | number | null | undefined;

export const textOf = (value: Setting): string => `${value ?? ''}`.trim();

export function refuseSetting(name: string, value: Setting, expected: string): never {
  throw new MazeError('bad-setting', `${name}="${textOf(value).slice(0, 40)}" must be ${expected}.`);
}

/** Reads a number within limits, or gives `undefined` for a setting that was left out. */
export function readNumber(name: string, value: Setting, min: number, max: number, whole = true) {
  const text = textOf(value);
  if (!text) return undefined;
  const number = +text;
  if (number >= min && number <= max && !(whole && number % 1)) return number;
  return refuseSetting(name, value, `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
}

/** Reads one of a list of words, in any case, or gives `undefined` for a setting that was left out. */
export function readChoice<Word extends string>(
  name: string,
  value: Setting,
  words: readonly Word[],
): Word | undefined {
  const word = textOf(value).toLowerCase() as Word;
  if (word && !words.includes(word)) refuseSetting(name, value, `one of ${words.join(', ')}`);
  return word || undefined;
}

/** Frameworks hand over `""` and `"false"` as properties too. */
export const isOn = (value: unknown): boolean => value != null && value !== false && value !== 'false';
