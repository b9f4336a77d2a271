// Steps 3 and 4 of reading a table: each row is checked against the roles, and becomes a question.
import { fail } from '../../play/text.js';
import { refersToOthers } from '../ask.js';
import { createQuestion, readingOf, type Question, type Reading, type Skipped } from '../question.js';
import type { Row } from './cells.js';
import { findSplitRow } from './commas.js';
import { choiceOf, namesSeveral } from './keys.js';
import type { Table } from './layout.js';
import { indexesOf, isKey, type Role } from './roles.js';

/** The column of a row's right answer or choice, or -1. */
export function rightColumn(roles: Table['roles'], cells: string[]): number {
  const key = roles.findIndex(isKey);
  if (key < 0) return roles.indexOf('answer');
  const columns = indexesOf(roles, 'choice');
  const choices = columns.map((index) => cells[index] ?? '');
  const role = roles[key];
  if (!cells[key] || !isKey(role)) return -1;
  // With no choices, the key is the answer to type.
  return choices.some(Boolean) ? (columns[choiceOf(role, { key: cells[key], choices })] ?? -1) : key;
}

export function buildQuestions(table: Table): Reading {
  const { roles, rows, headings, doubt } = table;
  if (doubt && rows[0]) fail('ambiguous', doubt);
  const split = findSplitRow(table);
  if (split) fail('bad-question', split.reason, split);
  const key = roles.findIndex(isKey);
  const columnsOf = (...wanted: Role[]) => indexesOf(roles, ...wanted);
  const columns = {
    question: columnsOf('question'),
    choices: columnsOf('answer', 'wrong', 'choice'),
    accepted: columnsOf('accepted'),
    feedback: columnsOf('feedback'),
    picture: columnsOf('picture'),
    alt: columnsOf('alt'),
  };
  const misfits: Skipped[] = [];

  function build({ cells, line }: Row): Question | Skipped | [] {
    const all = (name: keyof typeof columns) => columns[name].map((index) => cells[index] ?? '');
    const first = (name: keyof typeof columns) => all(name).find(Boolean) ?? '';
    const text = first('question');
    const skip = (reason: string) => ({ text, reason, line });
    const misfit = (reason: string) => misfits[misfits.push(skip(reason)) - 1];
    const choices = all('choices');
    const answer = cells[rightColumn(roles, cells)];
    // A template may number its empty rows, and give them a time limit.
    if (!text && !choices.some(Boolean) && !cells[key]) return [];
    if (!text || !(answer || cells[key])) {
      const reason = 'A row needs a question, and then its answer.';
      return headings.length ? skip(reason) : misfit(reason);
    }
    if (!answer && namesSeveral({ key: cells[key], choices }))
      return skip('A question can have only one right choice.');
    if (!answer) {
      const reason = `"${cells[key].slice(0, 40)}" names none of the choices.`;
      // A number out of range casts doubt on how all the others count.
      if (/^\d+$/.test(cells[key]) && roles[key] !== 'textKey') fail('bad-question', reason, { line });
      return misfit(reason);
    }
    // An answer that stands before its choices comes first among them, unless their order matters.
    const leads =
      roles[key] === 'textKey' && key === columns.question[0] + 1 && !choices.some(refersToOthers);
    return createQuestion({
      text,
      answer,
      choices: leads ? [answer, ...choices] : choices,
      accepted: all('accepted').flatMap((cell) => cell.split('|').map((one) => one.trim())),
      feedback: first('feedback'),
      picture: { src: first('picture'), alt: first('alt') },
    });
  }
  const reading = readingOf(rows.flatMap(build));
  // Where most rows do not fit, the others may do so only by chance.
  return misfits.length > reading.questions.length
    ? fail('bad-question', misfits[0].reason, misfits[0])
    : reading;
}
