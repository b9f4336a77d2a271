import gift, { type GIFTQuestion, type NumericalFormat, type TextChoice, type TextFormat } from 'gift-pegjs';
import type { Line } from '../../play/text.js';
import {
  MAX_ITEMS,
  readingOf,
  refuseTooMany,
  type Question,
  type Reading,
  type Skipped,
} from '../question.js';
import { contentIn, plainContent } from './html.js';
import { questionOf, RANGE, shortAnswerOf, unplayable, type Answer } from './item.js';

/** A question is its title, its text, and its answers in braces, which may stand inside the text. */
const PARTS = /^(\s*::(?:[^:]|:(?!:))*::)?((?:[^\\{]|\\.)*)(\{(?:[^\\}]|\\.)*\})?(.*)$/s;
/** The parser takes time by the character, and no question that can be played is longer. */
const MAX_LENGTH = 20_000;
const INVALID = 'It is not valid GIFT.';

const escaped = (text: string, signs: RegExp) =>
  text.replace(/\\.|[^]/gs, (found) => (signs.test(found) ? `\\${found}` : found));

/** Moodle lets `:`, `=` and their like go unescaped wherever they can mean nothing, but the parser does not. */
function strict(source: string): string {
  const [, , before, answers = '', after] = PARTS.exec(source)!;
  const [start, end] = [before, after.replace(/^\s*\/\/.*/, '')].map((text) => escaped(text, /^[:=~#{}]$/));
  return start + (/^\{\s*#/.test(answers) ? answers : escaped(answers, /^:$/)) + end;
}

/** Splits a file at its blank lines, without its comments. */
function splitItems(lines: Line[]): Line[] {
  const items: Line[] = [];
  let open = false;
  for (const line of lines.filter(({ text }) => !/^\s*(\/\/|\$CATEGORY:)/.test(text))) {
    if (open) items.at(-1)!.text += `\n${line.text}`;
    else if (line.text.trim()) items.push({ ...line });
    open = !!line.text.trim();
  }
  return items;
}

const contentOf = (text?: TextFormat | null) => contentIn(text?.format ?? 'plain', text?.text ?? '');

const creditOf = ({ weight, isCorrect }: Pick<TextChoice, 'weight' | 'isCorrect'>) =>
  weight ?? (isCorrect ? 100 : 0);

const answerOf = (choice: TextChoice): Answer => ({
  content: contentOf(choice.text),
  credit: creditOf(choice),
  feedback: contentOf(choice.feedback).text,
});

const exactly = ({ number, range, numberLow, numberHigh }: NumericalFormat) =>
  range || numberLow !== numberHigh ? undefined : (number ?? numberLow);

function convert(parsed: GIFTQuestion, line: number): Question | Skipped | [] {
  if (parsed.type === 'Category') return [];
  const stem = contentOf(parsed.stem);
  const item = {
    stem,
    line,
    feedback: 'globalFeedback' in parsed ? contentOf(parsed.globalFeedback).text : '',
  };
  switch (parsed.type) {
    case 'MC':
      return questionOf({ ...item, kind: 'choice', answers: parsed.choices.map(answerOf) });
    case 'Short':
      return shortAnswerOf({ ...item, kind: 'typed', answers: parsed.choices.map(answerOf) });
    case 'TF': {
      // The first remark is for a wrong answer, whatever the parser calls it.
      const feedback = contentOf(parsed.trueFeedback).text;
      const answers = [true, false].map((isTrue) => ({
        content: plainContent(isTrue ? 'True' : 'False'),
        credit: isTrue === parsed.isTrue ? 100 : 0,
        feedback,
      }));
      return questionOf({ ...item, kind: 'choice', answers });
    }
    case 'Numerical': {
      const { choices } = parsed;
      const rights = Array.isArray(choices)
        ? choices.filter((one) => creditOf(one) >= 100).map(({ text }) => text)
        : [choices];
      const numbers = rights.map(exactly);
      if (numbers.includes(undefined)) return { text: stem.text, reason: RANGE, line };
      return questionOf({
        ...item,
        kind: 'typed',
        answers: numbers.map((number) => ({ content: plainContent(`${number}`), credit: 100 })),
      });
    }
    default:
      return { text: stem.text, reason: unplayable(parsed.type.toLowerCase()), line };
  }
}

/** Reads Moodle's GIFT format, a question at a time, so that a fault costs only its own. */
export function readGift(lines: Line[]): Reading {
  const items = splitItems(lines);
  if (items[MAX_ITEMS]) refuseTooMany();
  return readingOf(
    items.flatMap(({ text, line }) => {
      const skip = (reason: string) => ({ text: text.trim().slice(0, 200), reason, line });
      if (text.length > MAX_LENGTH) return skip('It is too long.');
      if (/\{[^{}]*$/.test(text)) return skip(INVALID);
      try {
        return convert(gift.parse(strict(text.trim()))[0], line);
      } catch {
        return skip(INVALID);
      }
    }),
  );
}
