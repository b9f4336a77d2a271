// The signs that a table with no headings is not the plain form.
import { columnName } from '../../play/text.js';
import { refersToOthers } from '../ask.js';
import type { Row } from './cells.js';
import { isNumbersBesideWords, type Column } from './roles.js';

/** A table as the plain form would read it. */
export interface PlainForm {
  rows: Row[];
  columns: Column[];
  /** The filled columns before the question's. */
  before: number[];
  question: number;
  /** The right answers' column, and then the wrong ones'. */
  answers: number[];
}

export interface Doubt {
  /** The column whose role cannot be told. */
  column?: number;
  text: string;
}

type Check = (form: PlainForm) => Doubt | undefined;

const PLAIN = '"Question, Right answer, Wrong answer"';
const LEVEL = /^(easy|medium|hard)$/i;
const MARKED = /^\*\S|\w\*$|.\((correct|right)\)$|\w ?[✓✔]$/i;

const doubting = (column: number | undefined, what: string, headings: string): Doubt | undefined =>
  column === undefined
    ? undefined
    : {
        column,
        text: `Column ${columnName(column + 1)} may ${what}. Add a row of headings, such as "${headings}" or ${PLAIN}.`,
      };

export const keyDoubt = (column?: number) =>
  doubting(column, 'say which answer is right', 'Question, A, B, C, Correct');

/** The column, if any, whose texts are far longer than those of all the others. */
function findWordy(columns: Column[], among: number[]): number | undefined {
  const [longest, next] = among.toSorted((one, other) => columns[other].meanLength - columns[one].meanLength);
  return columns[longest].meanLength > 2 * columns[next].meanLength ? longest : undefined;
}

/** The first row is a word or two to a cell, above rows that ask something or are far longer. */
const headingsOnTop: Check = ({ rows: [{ cells: first }, ...rest], question }) => {
  const isQuestion = (text = '') =>
    /[?？؟]/.test(text) || text.length > Math.max(15, 4 * first[question].length);
  return rest.length > 1 &&
    first[question] &&
    first.every((cell) => cell.length < 30 && /^(\p{L}+( \p{L}+)? ?\d?)?$/u.test(cell)) &&
    rest.filter(({ cells }) => isQuestion(cells[question])).length >= 0.9 * rest.length
    ? { text: `The first row may be headings. Delete it, or write ${PLAIN} in its place or above it.` }
    : undefined;
};

const questionsLast: Check = ({ columns, question, answers }) => {
  const last = columns[answers.at(-1)!];
  const isSo =
    answers[0] &&
    columns.every((column) => column.asks === (column === last)) &&
    last.meanLength > 2 * columns[question].meanLength;
  return doubting(isSo ? question : undefined, 'be the answers', 'Right answer, Question');
};

/** Only row numbers and topics can be passed over. Anything else may be the answer, or its key. */
const answersFirst: Check = ({ columns, before, answers }) => {
  const isLabel = (column: Column) =>
    column.countsRows ||
    (column.repeats && column.meanLength > 1 && !answers.some((index) => column.overlaps(columns[index])));
  return doubting(
    before.find((index) => !isLabel(columns[index])),
    'be topics, questions or answers',
    'Ignore, Question, Right answer',
  );
};

const labelsFirst: Check = ({ columns, question, answers }) => {
  const [first, right, wrong] = [question, ...answers].map((index) => columns[index]);
  const wordy = findWordy(columns, [question, ...answers]);
  const isWordy = wordy && wordy !== answers.at(-1) && columns[wordy].meanLength > 10;
  // In a quiz on the numbers themselves, one row's wrong answer is another's right one.
  const numbersPairs =
    first.countsRows && first.values[0] === '1' && first.values[2] && !right.overlaps(wrong);
  const isSo =
    first.values[1] && !first.asks && (first.countsRows || first.repeats) && (isWordy || numbersPairs);
  return doubting(isSo ? question : undefined, 'be numbers or topics', 'Ignore, Question, Right answer');
};

const kinds: Check = ({ columns, before, question, answers }) =>
  doubting(
    [...before, question, answers[0]].find(
      (index) => columns[index].share(/^(MCQ?|MA|TF|[Mm]ultiple.?[Cc]hoice)$/) > 0.5,
    ),
    'be kinds of question',
    'Question, Ignore, Right answer',
  );

const picturesSecond: Check = ({ columns, answers: [right, wrong] }) =>
  doubting(
    columns[right].namesPictures && !columns[wrong].namesPictures ? right : undefined,
    'be pictures',
    'Question, Picture, Right answer',
  );

const feedback: Check = ({ columns, answers }) => {
  const wordy = findWordy(columns, answers);
  const isSo = wordy && wordy !== answers[0] && columns[wordy].values[1] && columns[wordy].meanLength > 30;
  return doubting(isSo ? wordy : undefined, 'be feedback', 'Question, Right answer, Feedback');
};

const markedAnswers: Check = ({ rows, answers }) =>
  rows.every(({ cells }) => answers.filter((index) => MARKED.test(cells[index] ?? '')).length === 1)
    ? {
        column: answers[0],
        text: `A star or a remark does not mark the right answer. Put that answer first, under the headings ${PLAIN}.`,
      }
    : undefined;

const trueOrFalseKey: Check = ({ columns, answers }) =>
  columns[answers[0]].share(/^(true|false)$/i) === 1
    ? keyDoubt(answers.find((index) => columns[index].share(/^[tf]$/i) === 1))
    : undefined;

/** A few words, each again and again, that are never a right answer. */
function mayBeTopics(column: Column, right: Column): boolean {
  if (column.share(LEVEL) === 1) return right.share(LEVEL) < 1;
  const values = [...new Set(column.values)];
  const isConstant = !values[1];
  if (!column.repeats || right.repeats || column.overlaps(right) || values.some(refersToOthers)) return false;
  if (!isConstant) return !column.isNumeric;
  return column.isFull && !!column.values[2] && !/know|sure|none|neither|^0$/i.test(values[0]);
}

const remarksLast: Check = ({ rows, columns, answers: [right, ...wrongs] }) => {
  const [numbers, more] = wrongs.filter(
    (index) => columns[index].isFull && isNumbersBesideWords(rows, index, right),
  );
  return doubting(
    wrongs.find((index) => mayBeTopics(columns[index], columns[right])) ?? (more ? undefined : numbers),
    'be topics, times or points',
    'Question, Right answer, Ignore',
  );
};

const OF_QUESTIONS = [headingsOnTop, questionsLast, answersFirst];
const OF_CHOICES = [labelsFirst, kinds, picturesSecond, feedback, markedAnswers, trueOrFalseKey, remarksLast];

/** The first doubt. A key that was found explains what would be odd about the choices. */
export function doubtAbout(form: PlainForm, hasKey: boolean): Doubt | undefined {
  const checks = form.answers[1] && !hasKey ? [...OF_QUESTIONS, ...OF_CHOICES] : OF_QUESTIONS;
  return checks.reduce<Doubt | undefined>((doubt, check) => doubt ?? check(form), undefined);
}
