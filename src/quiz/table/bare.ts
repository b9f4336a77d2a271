// Step 2, for a table with no headings: it is the plain form, unless its cells say otherwise.
import { columnName } from '../../play/text.js';
import { refersToOthers } from '../ask.js';
import type { Row } from './cells.js';
import { labelOf } from './headings.js';
import { choiceOf, findNotations, telling } from './keys.js';
import { columnsOf, isNumbersBesideWords, type Casting, type Column, type Role } from './roles.js';

const SAMPLE = 20;
const ADD_HEADINGS = 'Add a row of headings, such as';
const PLAIN = '"Question, Right answer, Wrong answer"';

const nameOf = (index: number) => `Column ${columnName(index + 1)}`;

/** Row numbers or topics may stand before the question. */
function findQuestion(columns: Column[], filled: number[]): number {
  const asking = filled.filter((index) => columns[index].asks);
  return asking.length === 1 && asking[0] !== filled.at(-1) ? asking[0] : filled[0];
}

/** How a column would read as a key to the other answers. */
function asKey(rows: Row[], index: number, answers: number[]) {
  const others = answers.filter((other) => other !== index);
  const keyed = telling(
    rows.map(({ cells }) => ({ key: cells[index], choices: others.map((other) => cells[other] ?? '') })),
  );
  const { roles, share } = findNotations(keyed);
  const fits = others.length > 1 && keyed.length * 2 > rows.length && share >= 0.9;
  return { roles: fits ? roles : [], keyed, share };
}

/** Finds a column that names the right answer, in a table that otherwise has its right answers first. */
function castKeyed(rows: Row[], answers: number[], roles: Casting['roles']): Casting | undefined {
  for (const index of answers.toReversed()) {
    // Most columns are ruled out by a few rows.
    if (rows[2 * SAMPLE] && asKey(rows.slice(0, SAMPLE), index, answers).share < 0.5) continue;
    const { roles: notations, keyed } = asKey(rows, index, answers);
    if (!notations[0] || notations[0] === 'mixedKey') continue;
    const withKey = (role?: Role) =>
      roles.map((old, at) => (at === index ? role : answers.includes(at) ? 'choice' : old));
    if (`${notations}` === 'textKey') {
      const repeatsFirst = keyed.every((row) => choiceOf('textKey', row) === 0);
      if (repeatsFirst || index === answers[0]) return undefined;
      if (index === answers.at(-1) && keyed[1]) return { roles: withKey('textKey') };
    }
    // Among letters a letter is no sign of a key, nor a small number among numbers, unless it is in every last cell.
    const standsOut = keyed.some(({ choices }) =>
      choices.every((choice) => !labelOf(choice) && !/^[-\d]/.test(choice)),
    );
    const isLetter =
      notations[0] === 'letterKey' &&
      keyed.some(({ choices }) => !choices.some((choice) => labelOf(choice)?.isLetter));
    if (standsOut || isLetter || (index === answers.at(-1) && keyed[2])) {
      return {
        roles: withKey(),
        doubt: `${nameOf(index)} may say which answer is right. ${ADD_HEADINGS} "Question, A, B, C, Correct" or ${PLAIN}.`,
      };
    }
  }
  return undefined;
}

/** Whether a column holds a few words, each again and again, that are never a right answer. */
function mayBeTopics(column: Column, answers: Column): boolean {
  const values = new Set(column.values);
  if (column.share(/^(easy|medium|hard)$/i) === 1) return answers.share(/^(easy|medium|hard)$/i) < 1;
  const isAnswer = answers.values.some((answer) => values.has(answer)) || [...values].some(refersToOthers);
  return values.size > 1 && column.repeats && !column.isNumeric && !answers.repeats && !isAnswer;
}

/** Whether the first row is a word or two to a cell, above rows that ask something or are far longer. */
function mayBeHeadings([{ cells: first }, ...rest]: Row[], question: number): boolean {
  const isQuestion = (text = '') =>
    /[?？؟]/.test(text) || text.length > Math.max(15, 4 * first[question].length);
  return (
    rest.length > 1 &&
    !!first[question] &&
    first.every((cell) => cell.length < 30 && /^(\p{L}+( \p{L}+)? ?\d?)?$/u.test(cell)) &&
    rest.filter(({ cells }) => isQuestion(cells[question])).length >= 0.9 * rest.length
  );
}

/** The column, if any, whose texts are far longer than those of all the others. */
function findWordy(columns: Column[], among: number[]): number | undefined {
  const [longest, next] = among.toSorted((one, other) => columns[other].meanLength - columns[one].meanLength);
  return columns[longest].meanLength > 2 * columns[next].meanLength ? longest : undefined;
}

export function castBare(rows: Row[]): Casting {
  const columns = columnsOf(rows);
  const filled = [...columns.keys()].filter((index) => columns[index].values[0]);
  const question = findQuestion(columns, filled);
  const answers = filled.filter((index) => index > question);
  const [right, ...wrongs] = answers;
  const roles = columns.map((_, index): Role | undefined => {
    if (index === question) return 'question';
    if (index === (right ?? question + 1)) return 'answer';
    return wrongs.includes(index) ? 'wrong' : 'ignored';
  });
  const doubting = (doubted: number | undefined, doubt: string): Casting => ({
    roles: roles.map((role, index) => (index === doubted ? undefined : role)),
    doubt,
  });

  if (mayBeHeadings(rows, question)) {
    return doubting(
      undefined,
      `The first row may be headings. Delete it, or write ${PLAIN} in its place or above it.`,
    );
  }
  const last = columns[filled.at(-1)!];
  if (
    right &&
    last.asks &&
    filled.every((index) => columns[index] === last || !columns[index].asks) &&
    last.meanLength > 2 * columns[question].meanLength
  ) {
    return doubting(
      question,
      `The questions may be in the last column. ${ADD_HEADINGS} "Right answer, Question" or ${PLAIN}.`,
    );
  }
  if (!wrongs.length) return { roles };
  const keyed = castKeyed(rows, answers, roles);
  if (keyed) return keyed;
  const first = columns[question];
  const isLabel = first.values[1] && (first.countsRows || first.repeats) && !first.asks;
  const wordy = findWordy(columns, [question, ...answers]);
  if (isLabel && wordy && wordy !== answers.at(-1) && columns[wordy].meanLength > 10) {
    return doubting(
      question,
      `${nameOf(question)} may be numbers or topics. ${ADD_HEADINGS} "Ignore, Question, Right answer".`,
    );
  }
  if (columns[right].namesPictures && !columns[wrongs[0]].namesPictures) {
    return doubting(
      right,
      `${nameOf(right)} may be pictures. ${ADD_HEADINGS} "Question, Picture, Right answer".`,
    );
  }
  const remarks = findWordy(columns, answers);
  if (remarks && remarks !== right && columns[remarks].values[1] && columns[remarks].meanLength > 30) {
    return doubting(
      remarks,
      `${nameOf(remarks)} may be feedback. ${ADD_HEADINGS} "Question, Right answer, Feedback" or ${PLAIN}.`,
    );
  }
  if (
    rows.every(({ cells }) => answers.filter((index) => /^\*\S|\w\*$/.test(cells[index] ?? '')).length === 1)
  ) {
    return doubting(
      right,
      `A star does not mark the right answer. Put that answer first, under the headings ${PLAIN}.`,
    );
  }
  for (const index of wrongs) {
    const column = columns[index];
    if (
      column.namesPictures !== columns[right].namesPictures ||
      (column.values[1] && isNumbersBesideWords(rows, index, right))
    )
      roles[index] = 'ignored';
    else if (mayBeTopics(column, columns[right])) {
      return doubting(
        index,
        `${nameOf(index)} may be topics. ${ADD_HEADINGS} "Question, Right answer, Ignore" or ${PLAIN}.`,
      );
    }
  }
  return { roles };
}
