// Choices for a game in which nothing can be typed.
import { MazeError } from '../play/error.js';
import { createRandom, shuffle, type Random } from '../play/random.js';
import { refersToOthers } from './ask.js';
import { markAnswer } from './mark.js';
import type { Question } from './question.js';

const MOST = 6;
const MADE_UP = 3;
/** A number with perhaps a sign, and a unit that is the same for every number, as "st" and "hour" are not. */
const AMOUNT =
  /^(\p{Sc}?[-−]?)(\d[\d., ]{0,14}\d|\d)(\/\d+| ?(?:[%°]|°[CF]|\p{Sc}|[kcdm]?[mgl][²³]?|min|[shp]))?$/u;
const GROUPED = /^[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*$/;
const DECIMAL = /^(\d+)(?:([.,])(\d+))?$/;
const SUM = /\d ?[-−+×x*·÷/] ?\d/;
const PRODUCT = /(\d+) ?[×x*·] ?(\d+)/;

/** Gives a writer of other numbers in the form of this one, from their digits. */
function formOf(number: string): ((digits: string) => string) | undefined {
  const [, separator] = GROUPED.exec(number) ?? [];
  if (separator) return (digits) => digits.replace(/\B(?=(\d{3})+$)/g, separator);
  const [, whole, mark = '', { length } = ''] = DECIMAL.exec(number) ?? [];
  if (!whole) return undefined;
  return (digits) => {
    const padded = digits.padStart(length + 1, '0');
    return padded.slice(0, padded.length - length) + mark + padded.slice(padded.length - length);
  };
}

/** What a pupil who is nearly right would say: a few out, ten out, or a row out in a times table. */
function nearMisses({ text, answer }: Question): string[] {
  const [, before, number = '', after = ''] = AMOUNT.exec(answer) ?? [];
  const write = formOf(number);
  if (!write) return [];
  const digits = number.replace(/\D/g, '');
  // Beside a round number, one that is not would stand out, unless it comes of a slip in a sum.
  const unit = SUM.test(text) ? 1 : 10 ** (/(?<=[1-9])0{2,}$/.exec(digits)?.[0].length ?? 0);
  const factors = PRODUCT.exec(text)?.slice(1).map(Number) ?? [];
  return [unit, 2 * unit, 3 * unit, ...(+digits > 20 * unit ? [10 * unit] : []), ...factors]
    .flatMap((gap) => [+digits - gap, +digits + gap])
    .filter((miss) => miss > 0)
    .map((miss) => before + write(`${miss}`) + after);
}

/** In a language with either decimal mark. */
const isWrong = (question: Question, text: string) =>
  ['en', 'de'].every((lang) => markAnswer(question, text, lang) === 'wrong');

function madeUp(question: Question, all: Question[], random: Random): string[] {
  const misses = shuffle(nearMisses(question), random);
  // The same question may stand twice, with another right answer.
  const twins = all.filter(
    ({ text, picture }) => text === question.text && picture?.src === question.picture?.src,
  );
  const others = misses[0]
    ? []
    : shuffle(
        all.map(({ answer }) => answer).filter((text) => !refersToOthers(text)),
        random,
      );
  // A number among words, or a word among numbers, would be no choice at all.
  const alike = others.filter((text) => /\d/.test(text) === /\d/.test(question.answer));
  const picked: string[] = [];
  for (const text of [...misses, ...(alike.some((text) => isWrong(question, text)) ? alike : others)]) {
    const taken = picked.map((answer) => ({ text: '', answer, choices: [] }));
    if ([...twins, ...taken].every((other) => isWrong(other, text)) && picked.push(text) === MADE_UP) break;
  }
  return picked;
}

/** Gives a question from two to six choices, or throws a `MazeError`. `all` are the questions of its quiz. */
export function withChoices(
  question: Question,
  all: Question[],
  random = createRandom(question.text),
): Question {
  const { text, answer, choices } = question;
  const refuse = (fault: string): never => {
    throw new MazeError('no-choices', `Questions: "${text.slice(0, 60)}" ${fault}`);
  };
  if (choices.length > MOST && choices.some(refersToOthers))
    refuse(`has choices that refer to each other, and a chase has room for only ${MOST}.`);
  if (choices.length && choices.length <= MOST) return question;
  const wrong = choices.length
    ? shuffle(
        choices.filter((choice) => choice !== answer),
        random,
      ).slice(0, MOST - 1)
    : madeUp(question, all, random);
  if (!wrong[0]) refuse('needs a wrong answer for a chase. Add one after the right answer.');
  return { ...question, choices: [answer, ...wrong] };
}
