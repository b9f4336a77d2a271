// Step 2, for a table with no headings: it is the plain form, unless its cells say otherwise.
import { doubtAbout, keyDoubt, type Doubt, type PlainForm } from './bare-doubts.js';
import type { Row } from './cells.js';
import { labelOf } from './headings.js';
import { choiceOf, findNotations, keyedBy } from './keys.js';
import { columnsOf, isNumbersBesideWords, type Casting, type Column, type Role } from './roles.js';

const SAMPLE = 20;

/** Row numbers or topics may stand before the question. A sentence there is the question, whose answer asks. */
function findQuestion(columns: Column[], filled: number[]): number {
  const [asking, another] = filled.filter((index) => columns[index].asks);
  if (!asking || another || asking === filled.at(-1)) return filled[0];
  const first = columns[filled[0]];
  const isSentence = first.share(/\p{L}{2}[.:。]$/u) > 0.5 || first.meanLength >= columns[asking].meanLength;
  return isSentence && !first.repeats ? filled[0] : asking;
}

/** How a column would read as a key to the other answers. */
function asKey(rows: Row[], index: number, answers: number[]) {
  const others = answers.filter((other) => other !== index);
  const keyed = keyedBy(rows, index, others);
  const { roles, share } = findNotations(keyed);
  const fits = others.length > 1 && keyed.length * 2 > rows.length && share >= 0.9;
  return { roles: fits ? roles : [], keyed, share };
}

/** Finds a column that names the right answer. It is sure only of a last column that repeats that answer. */
function findKey({ rows, columns, answers }: PlainForm): { index: number; isSure: boolean } | undefined {
  for (const index of answers.toReversed()) {
    // Most columns are ruled out by a few rows.
    if (rows[2 * SAMPLE] && asKey(rows.slice(0, SAMPLE), index, answers).share < 0.5) continue;
    const { roles: notations, keyed } = asKey(rows, index, answers);
    const isWordA = keyed[2] && columns[index].share(/^a$/) === 1;
    if (!notations[0] || notations[0] === 'mixedKey' || isWordA) continue;
    if (`${notations}` === 'textKey') {
      const repeatsFirst = keyed.every((row) => choiceOf('textKey', row) === 0);
      if (repeatsFirst || index === answers[0]) return undefined;
      if (index === answers.at(-1) && keyed[1]) return { index, isSure: true };
    }
    // Among letters a letter is no sign of a key, nor a small number among numbers, unless it is in every last cell.
    const standsOut = keyed.some(({ choices }) =>
      choices.every((choice) => !labelOf(choice) && !/^[-\d]/.test(choice)),
    );
    const isLetter =
      notations[0] === 'letterKey' &&
      keyed.some(({ choices }) => !choices.some((choice) => labelOf(choice)?.isLetter));
    if (standsOut || isLetter || (index === answers.at(-1) && keyed[2])) return { index, isSure: false };
  }
  return undefined;
}

/** Whether a column after the right answers plainly holds pictures or time limits. */
function isAside(rows: Row[], columns: Column[], index: number, right: number): boolean {
  const column = columns[index];
  if (column.namesPictures) return columns[right].share(/^https?:|\.[a-z]\w{1,3}$/i) < 0.5;
  return column.isFull && column.mayBeSeconds && isNumbersBesideWords(rows, index, right);
}

export function castBare(rows: Row[]): Casting {
  const columns = columnsOf(rows);
  const filled = [...columns.keys()].filter((index) => columns[index].values[0]);
  const question = findQuestion(columns, filled);
  const [right = question + 1, ...rest] = filled.filter((index) => index > question);
  const wrongs = rest.filter((index) => !isAside(rows, columns, index, right));
  const answers = columns[right] ? [right, ...wrongs] : [];
  const form = { rows, columns, question, before: filled.filter((index) => index < question), answers };
  const key = wrongs[0] ? findKey(form) : undefined;
  const doubt: Doubt | undefined =
    doubtAbout(form, !!key) ?? (key?.isSure === false ? keyDoubt(key.index) : undefined);
  const roles = columns.map((_, index): Role | undefined => {
    if (index === doubt?.column) return undefined;
    if (index === question) return 'question';
    if (!answers.includes(index)) return 'ignored';
    if (key) return index === key.index ? 'textKey' : 'choice';
    return index === right ? 'answer' : 'wrong';
  });
  return { roles, doubt: doubt?.text };
}
