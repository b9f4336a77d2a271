// The `name: value` lines above a maze or a bubble level.
import { readNumber } from './settings.js';
import { atLine, fail, wordsOf, type Line } from './text.js';

/** The settings that one kind of level takes. Names are in lower-case letters alone, as `timelimit`. */
interface Vocabulary<Name extends string> {
  /** Each setting, with its other names. */
  names: Record<Name, string[]>;
  /** The element's attributes that a file cannot set. */
  attributes: string[];
}

/** A setting's text, and the line that gave it. */
export type Given = [value: string, line?: number];

const SHARED_ATTRIBUTES = ['src', 'seed', 'remember', 'muted', 'theme', 'lang'];
/** What an attribute takes besides amounts. `Theme: Halloween` is a title. */
const ATTRIBUTE_WORDS = /^([a-z\d-]+|True|False|Yes|No|On|Off|\S*[.=x×]\S+)$/;

/** A name, perhaps its unit in brackets, what stands between it and its value, and that value. */
const MARKED = /^"?(\p{L}+(?:[ _-]\p{L}+)*)(?: ?\(\p{L}+\))?"?(?:\s*([:=：])|[,;\t](?! \D))(.*)/u;
/** With nothing but spaces or a dash between them, the value must be an amount or a legend. */
const UNMARKED = /^(\p{L}+(?:[ _-]\p{L}+)*?)(?: ?\(\p{L}+\))?(?:[\s–-]*["(]?(\d[^")]*)[")]?|\s+(\S+ ?=.*))$/u;
const AMOUNT = /^\d+([.,:]\s?\d+)? ?(s|s(ec|ek|eg)\w*|min\w*|points?|cells?)?\.?$/i;

/** A value without the quotes that a spreadsheet or an attribute puts round it. */
function unquoted(text: string): string {
  const words = wordsOf(text);
  return /^(“.*”|'.*')$/.test(words) ? words.slice(1, -1) : words;
}

/** Splits a line that has the form of a setting: at a colon or `=`, between two cells, or before an amount. */
function split({ text }: Line) {
  const words = wordsOf(text);
  const nameOf = (typed: string) => typed.toLowerCase().replace(/[ _-]/g, '');
  const [, bare, amount, legend] = UNMARKED.exec(words) ?? [];
  if (bare && (legend ? nameOf(bare) === 'legend' : AMOUNT.test(amount) && nameOf(bare) !== 'title')) {
    return { typed: bare, name: nameOf(bare), value: amount ?? legend, isMarked: false };
  }
  const [, typed, sign, rest] = MARKED.exec(words) ?? [];
  if (!typed || (!sign && typed.length < 2)) return undefined;
  // In `"time:","60"` the first cell's closing quote stands before the value.
  const value = unquoted(words.startsWith('"') && sign ? rest.replace(/^"/, '') : rest);
  return { typed, name: nameOf(typed), value, isMarked: !!sign || typed.length > 2 };
}

const knownAs = <Name extends string>({ names }: Vocabulary<Name>, name: string) =>
  (Object.keys(names) as Name[]).find((known) => known === name || names[known].includes(name));

/** Reads a line's setting. One that looks like a setting but is not ours is refused, never taken for a title. */
export function settingOf<Name extends string>(
  line: Line,
  vocabulary: Vocabulary<Name>,
): [Name, Given] | undefined {
  const parts = split(line);
  if (!parts) return undefined;
  const { typed, name, value, isMarked } = parts;
  const known = knownAs(vocabulary, name);
  if (known) return [known, [value, line.line]];
  const refuse = (why: string) =>
    fail('bad-setting', `${why} If this line is the title, put "title:" before it.`, line);
  const isAttribute = [...SHARED_ATTRIBUTES, ...vocabulary.attributes].includes(name);
  if (isAttribute && (AMOUNT.test(value) || ATTRIBUTE_WORDS.test(value))) {
    refuse(`"${typed}" is an attribute of the element, and cannot be set in a file.`);
  }
  // Such as `timer 60` or `Sight radius 3`.
  const isNearMiss = ['time', 'sight', 'target'].some(
    (known) => known in vocabulary.names && name.startsWith(known) && !/^times\b/i.test(typed),
  );
  if ((isMarked || isNearMiss) && AMOUNT.test(value)) {
    refuse(`Unknown setting "${typed}". Use ${Object.keys(vocabulary.names).join(', ')}.`);
  }
  return undefined;
}

export function refuseLateSetting(grid: Line[], vocabulary: Vocabulary<string>): void {
  for (const line of grid) {
    const name = /^[\s,;"]*[a-z]{2}/i.test(line.text) && split(line)?.name;
    if (name && knownAs(vocabulary, name)) fail('bad-setting', 'Move this setting above the grid.', line);
  }
}

/** Reads a setting's number, which may have `s` or `seconds` after it. */
export const numberOf = (name: string, [value, line]: Given = [''], min: number, max: number, whole = true) =>
  atLine(line, () => readNumber(name, value.replace(/(\d) ?s(ec\w*)?$/i, '$1'), min, max, whole));
