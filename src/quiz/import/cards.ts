// Flash cards, from Anki and Quizlet.
import type { Line } from '../../play/text.js';
import { readingOf, type Question, type Reading, type Skipped } from '../question.js';
import { splitRows, type Sheet } from '../table/cells.js';
import type { Table } from '../table/layout.js';
import { htmlContent, plainContent } from './html.js';
import { questionOf } from './item.js';

const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const SOUND = /\[sound:[^\][]*\]/g;

/** Quizlet lets its user choose what parts a term from its definition: one of these, or a run of one sign. */
const MARKS = [' - ', ' – ', ' — ', ' = ', ': '];

export function readAnki({ rows, roles }: Table, isHtml: boolean): Reading {
  const contentOf = (cell = '') => (isHtml ? htmlContent : plainContent)(cell.replace(SOUND, ''));
  return readingOf(
    rows.map(({ cells, line }): Question | Skipped => {
      const [front = '', back] = (['question', 'answer'] as const).map((role) => cells[roles.indexOf(role)]);
      // A hint may follow a gap's answer.
      const gaps = [...front.matchAll(CLOZE)].map(([, text]) => text.split('::')[0]);
      const stem = contentOf(front.replace(CLOZE, '_____'));
      if (gaps[1]) return { text: stem.text, reason: 'It has more than one gap.', line };
      // A picture on the back only illustrates the answer.
      const content = { ...contentOf(gaps[0] ?? back), pictures: [] };
      return questionOf({ kind: 'typed', stem, answers: [{ content, credit: 100 }], line });
    }),
  );
}

/** Cards whose sides take a line each, after `Q:` and `A:`. */
function pairsOf(lines: Line[]): Sheet {
  const side = (index: number) => lines[index]?.text.replace(/^\w+:/, '').trim() ?? '';
  return {
    rows: lines.flatMap(({ line }, index) =>
      index % 2 ? [] : { cells: [side(index), side(index + 1)], line },
    ),
  };
}

/** Splits lines at a mark that all of them have, where the usual separators leave some of them whole. */
export function splitAtOwnMark(lines: Line[], usual: Sheet): Sheet | undefined {
  // A Markdown table has a rule under its headings.
  const filled = lines.filter(({ text }) => /[^\s|:-]/.test(text));
  if (filled[1] && filled.every(({ text }, index) => (index % 2 ? /^A: / : /^Q\d*: /).test(text)))
    return pairsOf(filled);
  const inAll = (mark: string) => filled.every(({ text }) => text.includes(mark));
  const isSplit = usual.rows.filter(({ cells }) => cells[1] !== undefined).length > 0.9 * usual.rows.length;
  const [run] = /([-/:;|=#*~>])\1+/.exec(filled[0]?.text) ?? [];
  const hasRun = !!run && inAll(run) && !inAll('\t');
  if (isSplit && !(hasRun && run[2] && run[0] !== ';')) return undefined;
  if (!hasRun && inAll('|')) return { rows: splitRows(filled, '|') };
  const mark = hasRun ? run : MARKS.find(inAll);
  if (!mark) return undefined;
  const sidesOf = (text: string) => [
    text.slice(0, text.indexOf(mark)),
    text.slice(text.indexOf(mark) + mark.length),
  ];
  return {
    rows: filled.map(({ text, line }) => ({ cells: sidesOf(text).map((side) => side.trim()), line })),
  };
}
