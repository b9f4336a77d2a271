import type { Picture } from '../question.js';
import { scanMarkup } from './markup.js';

/** What can be kept of a piece of HTML. */
export interface Content {
  text: string;
  pictures: Picture[];
  /** Whether it has a table, a recording or the like, without which it may make no sense. */
  hasMedia: boolean;
}

const BLOCKS = /^(br|p|div|li|tr|pre|h\d|blockquote)$/;
const MEDIA = /^(table|audio|video|iframe|object|embed|svg|math)$/;
const UNSEEN = /^(script|style)$/;
const SCRIPTS = new Map<string, [plain: string, small: string, sign: string]>([
  ['sup', ['0123456789+-−n', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ', '^']],
  ['sub', ['0123456789+-', '₀₁₂₃₄₅₆₇₈₉₊₋', '_']],
]);

/** Writes a power or an index in small characters where there are such, as 10<sup>2</sup> must not become 102. */
function small(text: string, [plain, small, sign]: [string, string, string]): string {
  if (/^(st|nd|rd|th|er?|re|ème|[oa])?$/.test(text.trim())) return text;
  const characters = [...text].map((character) => small[plain.indexOf(character)]);
  return characters.every(Boolean) ? characters.join('') : sign + (text[1] ? `(${text})` : text);
}

/** Moodle also writes TeX between `$$` or `\[` and `\]`. */
export const plainContent = (text: string): Content => ({
  text: text
    .replace(
      /\$\$([^$]{1,999})\$\$|\\\[((?:[^\\]|\\[^[\]]){1,999})\\\]/g,
      (_, one, other) => `\\(${one ?? other}\\)`,
    )
    .trim(),
  pictures: [],
  hasMedia: false,
});

export function htmlContent(html: string): Content {
  const pictures: Picture[] = [];
  /** The text so far, and that of each open power or index. */
  const texts = [''];
  const open = { pre: 0, unseen: 0 };
  let hasMedia = false;
  const write = (text: string) => (texts[texts.length - 1] += text);
  const count = (name: string, step: number) => {
    if (BLOCKS.test(name)) write('\n');
    if (name === 'pre') open.pre += step;
    if (UNSEEN.test(name)) open.unseen += step;
  };
  scanMarkup(html, {
    onopentag(name, { src, alt = '' }) {
      count(name, 1);
      hasMedia ||= MEDIA.test(name);
      if (name === 'img' && src) pictures.push({ src, alt });
      if (SCRIPTS.has(name)) texts.push('');
    },
    onclosetag(name) {
      count(name, -1);
      if (SCRIPTS.has(name)) write(small(texts.pop()!, SCRIPTS.get(name)!));
    },
    // Until the lines are tidied, a space that must stay is a no-break one.
    ontext: (text) =>
      open.unseen || write(open.pre ? text.replace(/[ \t]/g, '\xa0') : text.replace(/[ \t\r\n]+/g, ' ')),
  });
  const lines = texts[0]
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').replace(/^ /, '').replaceAll('\xa0', ' ').trimEnd());
  return { ...plainContent(lines.filter(Boolean).join('\n')), pictures, hasMedia };
}

/** Reads text in one of Moodle's formats. Its own and Markdown may hold HTML, or a `<` that is just a sign. */
export function contentIn(format: string, text: string): Content {
  const isHtml =
    format === 'html' || (!format.startsWith('plain') && /<\/\w+>|<(br|img)\b|&#?\w+;/.test(text));
  return isHtml ? htmlContent(text) : plainContent(text);
}
