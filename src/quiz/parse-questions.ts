import { MAX_TEXT, tooBig } from '../play/limits.js';
import { fail, splitLines, type Line } from '../play/text.js';
import { isAiken, readAiken } from './aiken.js';
import { isGift, pointToBuilder, refuseForeign } from './foreign.js';
import { MAX_QUESTIONS } from './limits.js';
import { refuseTooMany, type Question, type Reading } from './question.js';
import { buildQuestions } from './table/build.js';
import { splitSheet } from './table/cells.js';
import { findSplitRow } from './table/commas.js';
import { isQuestionHeading } from './table/headings.js';
import { layOut, type Table } from './table/layout.js';

/** Text copied from a chat may come in a Markdown fence. */
function withoutFence(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => text.trim());
  const fence = [filled[0], filled.at(-1)].filter((line) => /^```\w*\s*$/.test(line?.text ?? ''));
  return fence[1] ? lines.map((line) => (fence.includes(line) ? { ...line, text: '' } : line)) : lines;
}

/** Tells the two forms of text apart. A table's cells may hold anything, so its headings decide first. */
export function formOf(text: string) {
  const lines = withoutFence(splitLines(text));
  const [first] = lines.filter(({ text }) => text.trim());
  const { headings } = layOut(splitSheet(first ? [first] : []));
  // A question such as "Of the points A, B, C, which is correct?" looks like headings too.
  const isHeaded =
    headings.length > 0 &&
    (isQuestionHeading(headings[0]) || !lines.some(({ text }) => /^answer: ?[a-z] *$/i.test(text)));
  if (!isHeaded && isAiken(lines)) return { form: 'aiken', lines } as const;
  return { form: !isHeaded && isGift(text) ? 'gift' : 'table', lines } as const;
}

/** The table that a text holds, with its columns' roles as far as they can be told, and any row that a comma split. */
export function tableOf(text: string): (Table & { splitLine?: number }) | undefined {
  const { form, lines } = formOf(text);
  if (form !== 'table') return undefined;
  const table = layOut(splitSheet(lines));
  return { ...table, splitLine: findSplitRow(table)?.line };
}

/** Refuses a reading with no questions, or too many. */
export function withinLimits({ questions, skipped: [first] }: Reading): Question[] {
  if (questions[MAX_QUESTIONS]) refuseTooMany();
  if (questions[0]) return questions;
  return first ? fail('bad-question', first.reason, first) : fail('empty', 'There are no questions here.');
}

/** Gives the questions, and what stored progress knows them by: their text, answer and choices alone. */
export function readQuiz(text: string): { questions: Question[]; identity: object[] } {
  if (text.length > MAX_TEXT) throw tooBig();
  refuseForeign(text);
  const { form, lines } = formOf(text);
  if (form === 'gift') pointToBuilder('in Moodle’s GIFT format');
  const aiken = form === 'aiken' ? readAiken(lines) : undefined;
  const { questions, skipped } = aiken
    ? { ...aiken, skipped: [] }
    : buildQuestions(layOut(splitSheet(lines)));
  // Here nobody would see a list of what was left out.
  withinLimits({ questions: skipped[0] ? [] : questions, skipped });
  return {
    questions,
    identity: questions.map(({ text, answer, choices }, index) => ({
      text: aiken?.names[index] ?? text,
      answer,
      choices,
    })),
  };
}

/** Reads questions in the Aiken format or from a table, or throws a `MazeError`. */
export const parseQuestions = (text: string): Question[] => readQuiz(text).questions;
