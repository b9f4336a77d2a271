// Tables from files, with the ways of other programs' templates.
import { MazeError } from '../../play/error.js';
import { createQuestion, type Reading } from '../question.js';
import { buildQuestions } from '../table/build.js';
import type { Row, Sheet } from '../table/cells.js';
import { plainHeading } from '../table/headings.js';
import { layOut, type Table } from '../table/layout.js';
import { indexesOf, isKey } from '../table/roles.js';

/** A table that can be read in two ways. It comes with the error, so that its author can settle which. */
export class AmbiguousTable extends MazeError {
  constructor(readonly table: Table) {
    super('ambiguous', table.doubt!);
  }
}

/** Quizizz explains its headings in the row under them. */
const isInstructions = ({ cells }: Row) => /^text of the question\s+\(required\)/i.test(cells[0]);

export const layOutTemplate = (sheet: Sheet): Table =>
  layOut({ ...sheet, rows: sheet.rows.filter((row) => !isInstructions(row)) });

export function readTable(table: Table): Reading {
  const { headings, roles, rows, doubt } = table;
  if (doubt && rows[0]) throw new AmbiguousTable(table);
  const type = headings.findIndex((heading) => /^(question type|typing answer)$/.test(plainHeading(heading)));
  const [key, choices] = [roles.findIndex(isKey), indexesOf(roles, 'choice')];
  // For a blank to fill, Quizizz and Blooket list the accepted answers where the choices would be.
  const accepted = new Map<string, string[]>();
  const typedRows = rows.map((row) => {
    if (key < 0 || !/^(fill|typing)/i.test(row.cells[type] ?? '')) return row;
    const [answer = row.cells[key], ...others] = choices.map((index) => row.cells[index]).filter(Boolean);
    accepted.set(row.cells[roles.indexOf('question')], others);
    return {
      ...row,
      cells: roles.map((role, index) => (index === key ? answer : role === 'choice' ? '' : row.cells[index])),
    };
  });
  const { questions, skipped } = buildQuestions({ ...table, rows: typedRows });
  return {
    questions: questions.map((one) =>
      accepted.has(one.text) ? createQuestion({ ...one, accepted: accepted.get(one.text) }) : one,
    ),
    skipped,
  };
}

/** Reads the first sheet that has headings, or else the first. Each other sheet is listed as skipped. */
export function readWorkbook(sheets: (Sheet & { name: string })[]): Reading {
  const tables = sheets.map(layOutTemplate);
  const chosen = Math.max(
    0,
    tables.findIndex(({ headings, rows }) => headings.length && rows[0]),
  );
  const { questions, skipped } = readTable(tables[chosen] ?? layOut({ rows: [] }));
  const others = sheets
    .filter((_, index) => index !== chosen)
    .map(({ name }) => ({ text: `Sheet "${name}"`, reason: 'Only one sheet is read.' }));
  return { questions, skipped: [...skipped, ...others] };
}
