// Finds the links in text that has been through mail, chat and link scanners.
import { unescaped } from '../player/link.js';
import { MARKER, readCode, type Fault } from '../player/hand-in/result-code.js';
import type { Result } from '../player/hand-in/result.js';
import { checkLimit, isOverLimit } from './limits.js';

const QUOTED_LENGTH = 70;

/** A link that could not be read. */
export interface Unread {
  fault: Fault;
  /** From 1. */
  line: number;
  /** The words before it, which may say whose it is. */
  after: string;
}

export interface Pasted {
  results: Result[];
  unread: Unread[];
  /** The fragments of links that may be class links, each once. */
  classLinks: string[];
}

/** Spaces and unseen signs, a quoted mail's margin, and the soft line break of a mail's source. */
const FILLER = /^[\s>|]+|[\s\p{Cf}]+|<w?br ?\/?>|=$/gu;
/** A code, or a link that ends before its code has begun. */
const RESULT = new RegExp(String.raw`${MARKER}|results\.html#(?!${MARKER}|pack)`, 'gi');
/** A `=` is `=3D` in a mail's source, and is lost where it ends a line. */
const CLASS_LINK = /[#&*?]pack=?(?:3D)?(e[A-Z][\w-]*)(?:&(?:amp;)*v=?(?:3D)?(\d))?/g;
/** What tells one of our links from another, however it is wrapped. */
const OUR_DATA = new RegExp(String.raw`${MARKER}\w+|(?<=pack=|pack%3D)[\w-]+`, 'g');

/** The last words on the way to a link, which starts in the last of these lines. */
function wordsBefore(lines: string[]): string {
  const words = lines.map((line) => line.slice(0, 999).split(new RegExp(`https?:|${MARKER}`, 'i'))[0]);
  return (words.findLast((text) => /\p{L}/u.test(text) && !/results\.html/.test(text)) ?? '')
    .trim()
    .slice(-QUOTED_LENGTH);
}

export function readPasted(text: string): Pasted {
  checkLimit('characters', text.length);
  const lines = text.split(/\r\n?|\n/);
  // A break may fall anywhere in a link, so links are looked for in the text without any.
  const pieces = lines.map((line) => line && line.replace(FILLER, ''));
  const joined = pieces.join('');

  const pasted: Pasted = { results: [], unread: [], classLinks: [] };
  let [line, lineEnd] = [0, 0];
  for (const { index } of joined.matchAll(RESULT)) {
    checkLimit('result links', pasted.results.length + pasted.unread.length + 1);
    while (lineEnd <= index) lineEnd += pieces[line++].length;
    const read = readCode(joined, index);
    if (typeof read === 'object') pasted.results.push(read);
    else
      pasted.unread.push({ fault: read, line, after: wordsBefore(lines.slice(Math.max(0, line - 4), line)) });
  }

  const classLinks = new Set<string>();
  for (const [, pack, version = ''] of unescaped(joined).matchAll(CLASS_LINK))
    checkLimit('links to games', classLinks.add(`#pack=${pack}&v=${version}`).size);
  return { ...pasted, classLinks: [...classLinks] };
}

/** Copied from a page or a mail, a link may show as other words. Gives our addresses that only the HTML has. */
export function hiddenLinks(plain: string, markup: string): string[] {
  if (isOverLimit('characters', markup.length)) return [];
  const shown = new Set(plain.match(OUR_DATA));
  const addresses = new Set(Array.from(markup.matchAll(/href="([^"]+)/g), ([, address]) => address));
  return [...addresses].filter((address) => address.match(OUR_DATA)?.some((data) => !shown.has(data)));
}
