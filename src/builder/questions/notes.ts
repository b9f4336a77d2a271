import { hasDecimalMark, type Question } from 'maze-game-element/core';

const numbersOf = (questions: Question[], test: (question: Question) => unknown) =>
  questions.flatMap((question, index) => (test(question) ? index + 1 : []));

const listed = (numbers: number[]) =>
  `Question${numbers[1] ? 's' : ''} ${numbers.slice(0, 5).join(', ')}${numbers[5] ? ' and more' : ''}`;

/** What a teacher should check in questions that can be played. */
export function notesOn(questions: Question[], lang: string): string[] {
  const twoWay = numbersOf(
    questions,
    ({ answer, choices }) => !choices[0] && hasDecimalMark(answer, lang) !== undefined,
  );
  const { answer = '' } = questions[twoWay[0] - 1] ?? {};
  const [whole, decimal] = [answer.replace(/\D/, ''), `${answer}0`];
  const reading = hasDecimalMark(answer, lang)
    ? `a decimal. If you mean ${whole}, write that`
    : `${whole}. If you mean a decimal, write ${decimal}`;
  const notes: [number[], string][] = [
    [twoWay, `in this game’s language, ${answer} is ${reading}.`],
    [
      numbersOf(questions, ({ picture }) => picture && !/^(data|https?):/.test(picture.src)),
      'the picture is not here. Drop its file on the row.',
    ],
    [
      numbersOf(questions, ({ picture }) => picture && !picture.alt),
      'describe the picture, for pupils who cannot see it.',
    ],
  ];
  return notes.flatMap(([numbers, note]) => (numbers[0] ? `${listed(numbers)}: ${note}` : []));
}
