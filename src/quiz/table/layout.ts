// Step 2 of reading a table: which row holds the headings, and what role each column has.
import { castBare } from './bare.js';
import type { Row, Sheet } from './cells.js';
import { castHeaded } from './headed.js';
import { isQuestionHeading, isRightAnswerHeading, labelOf, meaningOf } from './headings.js';
import { columnsOf, HEADINGS, indexesOf, type Casting } from './roles.js';

/** A template's instructions may stand above its headings. */
const MOST_TITLE_ROWS = 20;

export interface Table extends Casting {
  /** Empty where there are none. */
  headings: string[];
  /** Those under the headings. */
  rows: Row[];
}

const widthOf = ({ cells }: Row) => cells.filter(Boolean).length;

function isHeader({ cells }: Row, below: Row[]): boolean {
  const headings = cells.filter(Boolean);
  if (headings.length < 2) return false;
  if (isQuestionHeading(headings[0]) || /^q,a$/i.test(`${headings}`)) return true;
  const meanings = headings.map(meaningOf);
  const labels = headings.map(labelOf).filter((label) => !!label);
  const hasRight = meanings.includes('right') || meanings.includes('answer');
  if (meanings.includes('question')) return hasRight || labels.length > 1;
  if (
    headings.some(isRightAnswerHeading) &&
    !/[?？؟]/.test(`${headings}`) &&
    !headings.some((heading) => heading.length > 30)
  )
    return true;
  // `Which is a vowel?, A, B, C` is a question, so such a row needs more to show for itself.
  const counts = labels.length > 1 && labels.every(({ rank }, index) => rank === labels[0].rank + index);
  if (!counts || /[?？؟]/.test(headings[0])) return false;
  const keyOf = ({ cells }: Row) => labelOf(cells.findLast(Boolean)!)?.isLetter;
  return hasRight || labels[0].isNamed || (!labelOf(headings.at(-1)!) && !!below[0] && below.every(keyOf));
}

/** One column may hold all the choices or all the wrong answers, as `Red|Green|Blue`. */
function spreadChoices(headings: string[], rows: Row[]): [string[], Row[]] {
  const [index, another] = indexesOf(headings.map(meaningOf), 'choice', 'wrong');
  const role = meaningOf(headings[index] ?? '') === 'wrong' ? 'wrong' : 'choice';
  const lists = rows.map(({ cells }) => cells[index] ?? '');
  const mark = [...'|\n;,'].find(
    (mark) => lists.some(Boolean) && lists.every((list) => !list || list.includes(mark)),
  );
  if (another || !mark || (role === 'wrong' && !/s$/i.test(headings[index]))) return [headings, rows];
  const split = lists.map((list) =>
    (list.match(/^\[.*\]$/s)
      ? [...list.matchAll(/"([^"]*)"|'([^']*)'|[-\d.]+/g)].map(([all, a, b]) => a ?? b ?? all)
      : list.split(mark, 26)
    ).map((choice) => choice.trim()),
  );
  const width = Math.min(26, Math.max(...split.map(({ length }) => length)));
  const spread = (cells: string[], fill: (at: number) => string) => [
    ...Array.from({ length: index }, (_, at) => cells[at] ?? ''),
    ...Array.from({ length: width }, (_, at) => fill(at)),
    ...cells.slice(index + 1),
  ];
  return [
    spread(headings, () => HEADINGS[role]),
    rows.map((row, y) => ({ ...row, cells: spread(row.cells, (at) => split[y][at] ?? '') })),
  ];
}

/** A key counts the choices by their headings, so columns headed D, B, A become A, B, an empty one and D. */
function orderChoices(headings: string[], rows: Row[]): [string[], Row[]] {
  const ranks = headings.map((heading) => labelOf(heading)?.rank ?? -1);
  const labelled = [...ranks.keys()].filter((index) => ranks[index] >= 0);
  const first = Math.min(...labelled.map((index) => ranks[index]));
  const isInOrder = labelled.every((index, place) => ranks[index] === first + place);
  if (isInOrder || new Set(ranks.filter((rank) => rank >= 0)).size < labelled.length) return [headings, rows];
  const ordered = Array.from({ length: Math.max(...ranks) - first + 1 }, (_, place) =>
    ranks.indexOf(first + place),
  );
  const arrange = (cells: string[], gap: string) => [
    ...Array.from({ length: labelled[0] }, (_, index) => cells[index] ?? ''),
    ...ordered.map((index) => (index < 0 ? gap : (cells[index] ?? ''))),
    ...cells.filter((_, index) => index > labelled[0] && !labelled.includes(index)),
  ];
  return [arrange(headings, HEADINGS.choice), rows.map((row) => ({ ...row, cells: arrange(row.cells, '') }))];
}

export function layOut({ rows, labels }: Sheet): Table {
  if (!rows[0]) return { headings: [], rows, roles: [] };
  if (labels) {
    const sides = [...columnsOf(rows).keys()].filter((index) => !labels.includes(index));
    const roles = columnsOf(rows).map(
      (_, index) => (['question', 'answer'] as const)[sides.indexOf(index)] ?? 'ignored',
    );
    return { headings: [], rows, roles };
  }
  // A row as wide as the headings is a question, not a title.
  const top = rows
    .slice(0, MOST_TITLE_ROWS)
    .findIndex(
      (row, index) =>
        rows.slice(0, index).every((above) => widthOf(above) < widthOf(row)) &&
        isHeader(row, rows.slice(index + 1)),
    );
  if (top < 0) return { headings: [], rows, ...castBare(rows) };
  const header = `${rows[top].cells}`;
  const [headings, below] = orderChoices(
    ...spreadChoices(
      rows[top].cells,
      rows.slice(top + 1).filter(({ cells }) => `${cells}` !== header),
    ),
  );
  return { headings, rows: below, ...castHeaded(headings, below) };
}
