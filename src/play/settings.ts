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
