// Files of any size, for Node and for a page.
import { strToU8 } from 'fflate';
import { generateMaze } from '../../src/core.js';
import { DOWN, RIGHT } from '../../src/maze/grids/sides.js';
import { workbook } from '../e2e/workbook.js';

/** New for each run of the benchmark, so that nothing can be tuned to it. */
export const seed = `${Date.now()}`;

/** A generated maze as rows of 1 for wall and 0 for floor. */
export function blocks(cells: number, variant = 0): number[][] {
  const rows = Array.from({ length: 2 * cells + 1 }, () => Array<number>(2 * cells + 1).fill(1));
  generateMaze({ width: cells, seed: seed + variant }).open.forEach((sides, cell) => {
    const [x, y] = [(cell % cells) * 2 + 1, Math.floor(cell / cells) * 2 + 1];
    rows[y][x] = 0;
    if (sides & RIGHT) rows[y][x + 1] = 0;
    if (sides & DOWN) rows[y + 1][x] = 0;
  });
  return rows;
}

export const asText = (rows: number[][], symbols = ' #', separator = '') =>
  rows.map((row) => row.map((wall) => symbols[wall]).join(separator)).join('\n');

/** Blocks in which every passage between two cells is ice. */
export const frozen = (cells: number): string =>
  asText(
    blocks(cells).map((row, y) => row.map((wall, x) => wall || ((x + y) % 2) * 2)),
    '.#~',
  );

/** The rows of a ring, as a `shape`. */
export function ring(side: number): string {
  const line = [...Array(side).keys()].map((at) => (at + 0.5) / side - 0.5);
  const mark = (radius: number) => (radius > 0.2 && radius < 0.5 ? '#' : '.');
  return line.map((y) => line.map((x) => mark(Math.hypot(x, y))).join('')).join('/');
}

const sums = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ text: `What is ${n} + 1?`, right: n + 1, wrong: [n, n + 2] }));

const lines = (count: number, write: (sum: ReturnType<typeof sums>[0]) => string) =>
  sums(count).map(write).join('\n');

export const table = (count: number) => lines(count, ({ text, right, wrong }) => `${text},${right},${wrong}`);

const xmlAnswer = (value: number, fraction: number) =>
  `<answer fraction="${fraction}" format="html"><text><![CDATA[<p>${value}</p>]]></text></answer>`;

/** Each gives a file of so many questions. */
export const QUESTION_FILES: Record<string, (count: number) => Uint8Array> = {
  CSV: (count) => strToU8(table(count)),
  'CSV with a key column': (count) =>
    strToU8(
      `Question,A,B,C,Answer\n${lines(count, ({ text, right, wrong }) => `${text},${wrong},${right},C`)}`,
    ),
  Aiken: (count) =>
    strToU8(lines(count, ({ text, right, wrong }) => `${text}\nA. ${wrong[0]}\nB. ${right}\nANSWER: B\n`)),
  GIFT: (count) =>
    strToU8(lines(count, ({ text, right, wrong }) => `::Sum:: ${text} {=${right} ~${wrong.join(' ~')}}\n`)),
  'Moodle XML': (count) =>
    strToU8(
      `<?xml version="1.0"?><quiz>${lines(
        count,
        ({ text, right, wrong }) =>
          `<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>${text}</p>]]></text></questiontext>` +
          `${xmlAnswer(right, 100)}${wrong.map((value) => xmlAnswer(value, 0)).join('')}</question>`,
      )}</quiz>`,
    ),
  Excel: (count) =>
    workbook({
      Quiz: [
        ['Question', 'Right answer', 'Wrong answer', 'Wrong answer'],
        ...sums(count).map(({ text, right, wrong }) => [text, right, ...wrong]),
      ],
    }),
  Anki: (count) =>
    strToU8(`#separator:tab\n#html:true\n${lines(count, ({ text, right }) => `<b>${text}</b>\t${right}`)}`),
  Quizlet: (count) => strToU8(lines(count, ({ text, right }) => `${text} - ${right}`)),
};
