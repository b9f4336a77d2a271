// Damage for text, bytes, JSON and zips.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Random } from '../../src/play/random.js';

export const pick = <Item>(list: readonly Item[], random: Random): Item => list[random(list.length)];

/** Long enough that a reader whose time grows with the square of its input is seen to hang. */
const MAX_RUN = 300_000;

const NUMBERS = [0, 1, 2, 3, 7, 30, 99, 1001, 65_536, 2 ** 31, 2 ** 53, 1e21, 1e308, -1, -1e9, 0.5];
/** Names that every plain object answers to. */
const INHERITED = ['constructor', '__proto__', 'toString', 'length'];
const TOKENS = [
  ...'\n\r\t ,;"\'\\/|#*-+=~:?.!%&$^_<>{}[]()01aA\0\xa0\u200b\u2028\u202e\u212a\ufeff\ufe0f\ud800é…１İ😀',
  ...['\r\n', '\n\n', '\n===\n', '""', '<br>', '```', '\\(', '&#0;', '%25', 'NaN'],
  ...INHERITED,
];

/** Each replaces the piece of a text that it is given. */
const EDITS: ((piece: string, random: Random, donor: string) => string)[] = [
  () => '',
  (_, random) => pick(TOKENS, random),
  (piece, random) => pick(TOKENS, random) + piece,
  (_, random) => `${pick(NUMBERS, random)}`,
  (_, random) => pick(INHERITED, random),
  (piece) => piece.toUpperCase(),
  (piece, random) => piece.repeat(2 + random(3)),
  (_, random, donor) => donor.charAt(random(donor.length)),
  (_, random, donor) => pick(donor.split(/(?<=\n)/), random),
];

/** The ways to cut a text into pieces: characters, words, numbers, cells, tags and lines. */
const PIECES = [/[^]/gu, /[^]/gu, /\p{L}+/gu, /\d+/g, /[^,;\t\n]+/g, /<[^<>]*>/g, /.+\n?/g];

function editText(text: string, random: Random, donor: string): string {
  const pieces = [...text.matchAll(pick(PIECES, random))];
  const { 0: piece, index } = pick(pieces, random) ?? { 0: '', index: random(text.length + 1) };
  if (!random(30)) return text.slice(0, index);
  return text.slice(0, index) + pick(EDITS, random)(piece, random, donor) + text.slice(index + piece.length);
}

function withLongRun(text: string, random: Random): string {
  const at = random(text.length + 1);
  const unit = (random(2) && text.slice(at, at + 1 + random(2 ** random(7)))) || pick(TOKENS, random);
  return text.slice(0, at) + unit.repeat(MAX_RUN / 10 ** random(4) / unit.length) + text.slice(at);
}

/** `donors` are other texts of the kind, from which it takes signs and lines. */
export function mutateText(text: string, random: Random, donors = [text]): string {
  do text = editText(text, random, pick(donors, random));
  while (!random(2));
  return random(20) ? text : withLongRun(text, random);
}

export const mutateOneOf = (texts: string[], random: Random): string =>
  mutateText(pick(texts, random), random, texts);

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const damaged = Uint8Array.from(random(10) ? bytes : bytes.subarray(0, random(bytes.length)));
  do damaged[random(damaged.length)] = pick([0, 127, 255, random(256)], random);
  while (random(2));
  return damaged;
}

/** Damages one file of a zip, which is itself left sound. */
export function mutateInZip(zip: Uint8Array, random: Random): Uint8Array {
  const files = unzipSync(zip);
  const name = pick(Object.keys(files), random);
  const damaged = strToU8(mutateText(strFromU8(files[name]), random));
  return zipSync({ ...files, [name]: damaged }, { mtime: '2027-01-04' });
}

type Parent = Record<string, unknown>;

const placesIn = (parent: Parent): [Parent, string][] =>
  Object.entries(parent).flatMap(([key, value]) => [
    [parent, key],
    ...(value instanceof Object ? placesIn(value as Parent) : []),
  ]) as [Parent, string][];

const ODD_VALUES: unknown[] = [
  undefined,
  null,
  true,
  false,
  '',
  'x',
  '1',
  [],
  [[]],
  [null],
  {},
  { toString: 0 },
];

function otherValue(value: unknown, random: Random): unknown {
  if (!random(3)) return structuredClone(pick(random(2) ? ODD_VALUES : NUMBERS, random));
  if (typeof value === 'string') return mutateText(value, random);
  if (typeof value === 'number') return random(2) ? value + random(7) - 3 : pick(NUMBERS, random);
  if (Array.isArray(value))
    return random(2)
      ? value.slice(1)
      : Array(2 + random(4))
          .fill(value)
          .flat();
  return value instanceof Object ? { ...value, [pick(INHERITED, random)]: 0 } : !value;
}

/** Changes values, and keeps it JSON. `donors` lend the value that they have under the same name. */
export function mutateJson(json: string, random: Random, donors = [json]): string {
  const root = { value: JSON.parse(json) };
  do {
    const [parent, key] = pick(placesIn(root), random);
    const lent = placesIn({ value: JSON.parse(pick(donors, random)) }).filter(([, name]) => name === key);
    parent[key] = lent[0] && !random(4) ? pick(lent, random)[0][key] : otherValue(parent[key], random);
  } while (!random(3));
  return JSON.stringify(root.value ?? null);
}
