// Choices for a game in which nothing can be typed.
import { MazeError } from '../play/error.js';
import { shuffle, type Random } from '../play/random.js';
import { refersToOthers } from './ask.js';
import { markAnswer } from './mark.js';
import type { Question } from './question.js';

const MADE_UP = 3;
/** A number with perhaps a sign, decimals and a short unit. A fraction's lower half counts as its unit. */
const AMOUNT = /^(\p{Sc}?[-−]?)(\d{1,12})(?:([.,])(\d{1,3}))?(\/\d+| ?[^\d]{0,6})$/u;
const PRODUCT = /(\d+) ?[×x*·] ?(\d+)/;

/** What a pupil who is nearly right would say: one or two out, ten out, or a row out in a times table. */
function nearMisses({ text, answer }: Question): string[] {
  const [, before, whole, mark = '', decimals = '', after] = AMOUNT.exec(answer) ?? [];
  if (!whole) return [];
  const value = +(whole + decimals);
  const factors = PRODUCT.exec(text)?.slice(1).map(Number) ?? [];
  return [1, 2, 3, ...(value > 20 ? [10] : []), ...factors]
    .flatMap((gap) => [value - gap, value + gap])
    .filter((miss) => miss > 0)
    .map((miss) => {
      const digits = `${miss}`.padStart(decimals.length + 1, '0');
      const point = digits.length - decimals.length;
      return before + digits.slice(0, point) + mark + digits.slice(point) + after;
    });
}

/** In a language with either decimal mark. */
const isWrong = (question: Question, text: string) =>
  ['en', 'de'].every((lang) => markAnswer(question, text, lang) === 'wrong');

function madeUp(question: Question, all: Question[], random: Random): string[] {
  const misses = shuffle(nearMisses(question), random);
  // The same question may stand twice, with another right answer.
  const twins = all.filter(({ text }) => text === question.text);
  const others = misses[0]
    ? []
    : shuffle(
        all.map(({ answer }) => answer).filter((text) => !refersToOthers(text)),
        random,
      );
  // A number among words would be no choice at all.
  const words = others.filter((text) => !AMOUNT.test(text));
  const picked: string[] = [];
  for (const text of [...misses, ...(words.some((word) => isWrong(question, word)) ? words : others)]) {
    const taken = picked.map((answer) => ({ text: '', answer, choices: [] }));
    if ([...twins, ...taken].every((other) => isWrong(other, text)) && picked.push(text) === MADE_UP) break;
  }
  return picked;
}

/** Gives a question from 2 to `most` choices, or throws a `MazeError`. `all` are the questions of its quiz. */
export function withChoices(question: Question, all: Question[], most: number, random: Random): Question {
  const { text, answer, choices } = question;
  const refuse = (fault: string): never => {
    throw new MazeError('no-choices', `Questions: "${text.slice(0, 60)}" ${fault}`);
  };
  if (choices.length > most && choices.some(refersToOthers))
    refuse(`has choices that refer to each other, and a chase has room for only ${most}.`);
  if (choices.length && choices.length <= most) return question;
  const wrong = choices.length
    ? shuffle(
        choices.filter((choice) => choice !== answer),
        random,
      ).slice(0, most - 1)
    : madeUp(question, all, random);
  if (!wrong[0]) refuse('needs a wrong answer for a chase. Add one after the right answer.');
  return { ...question, choices: [answer, ...wrong] };
}
