import { isSameAmount } from './amount.js';
import type { Question } from './question.js';
import { withoutTex } from './tex.js';

/** `accents` is an answer that would be right but for its accents. */
export type Mark = 'right' | 'accents' | 'wrong';

/** What is evened out before two answers are compared, in this order. */
const EVENINGS: [RegExp, string | ((found: string) => string)][] = [
  // Unicode's own folding would make 2² into 22, and 1½ into 11/2.
  [/[⁻⁰¹²³⁴-⁹]+/g, '^$&'],
  [/[¼-¾⅐-⅞]/g, ' $&'],
  [/(?<=\d)[º˚]/g, '°'],
  [/[‘’‚‛`´ʼ′‹›]/g, "'"],
  [/[“”„‟«»″「」『』]|''/g, '"'],
  [/^.*$/s, (text) => text.normalize('NFKC')],
  [/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`],
  [/٫/g, '.'],
  [/٬/g, ','],
  [/[−–—‐]/g, '-'],
  [/⁄/g, '/'],
  [/(?<=\d) ?[x*] ?(?=\d)/gi, '×'],
  [/(?<=\p{L})\^(?=\d)|[\u200b-\u200f]/gu, ''],
  // After a digit, the two quotes are feet and inches.
  [/(?<!\d)"/g, "'"],
  [/\s+/g, ' '],
  [/^ | $/g, ''],
  [/^-(\p{Sc})/u, '$1-'],
  [/(?<=[^.])[.。]$/, ''],
  [/^'(.+)['"]$/, '$1'],
  // A space counts only between two words or two numbers.
  [/ (?![\p{L}\d])|(?<![\p{L}\p{M}\d]) |(?<=\d) (?=\p{L})/gu, ''],
];

const evened = (text: string) =>
  EVENINGS.reduce((text, [pattern, even]) => text.replace(pattern, even as string), withoutTex(text));

const ignoringAccents = new Intl.Collator('en', { sensitivity: 'base' });
/** The collator takes a dotless i, and an alef with a hamza, for letters of their own. */
const bareLetters = (text: string) => text.replaceAll('ı', 'i').replace(/[آأإ]/g, 'ا');

function compare(expected: string, given: string, lang: string): Mark {
  const texts = [expected, given].map(evened);
  // Turkish has a dotted and a dotless i in both cases, and other keyboards have half of each.
  const [one, other] = texts.map((text) => text.toLowerCase().replaceAll('i\u0307', 'i'));
  const [turkish, otherTurkish] = texts.map((text) => text.toLocaleLowerCase('tr'));
  const isList = /\d, +\d/.test(expected);
  if (one === other || turkish === otherTurkish || (!isList && isSameAmount(one, other, lang)))
    return 'right';
  return ignoringAccents.compare(bareLetters(one), bareLetters(other)) ? 'wrong' : 'accents';
}

/** Marks a choice's text or a typed answer. `lang` says what the mark in `1.000` is. */
export function markAnswer({ answer, choices, accepted = [] }: Question, given: string, lang = 'en'): Mark {
  if (choices.includes(given)) return given === answer ? 'right' : 'wrong';
  const marksOf = (answers: string[]) => answers.map((expected) => compare(expected, given, lang));
  // Choices may differ by case or spelling alone, and text that could be a wrong one is never right.
  if (marksOf(choices.filter((choice) => choice !== answer)).includes('right')) return 'wrong';
  const marks = marksOf([answer, ...accepted]);
  return marks.includes('right') ? 'right' : marks.includes('accents') ? 'accents' : 'wrong';
}
