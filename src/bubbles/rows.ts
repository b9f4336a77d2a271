import { cellPlace, fail, wordsOf, type Line, type Place } from '../play/text.js';

/** Splits the lines of a grid into places, each a digit or empty, with as many in every row. */
export function readRows(lines: Line[], columns = 0): (Place & { text: string })[][] {
  const isSheet = lines.some(({ text }) => /[,;\t]/.test(wordsOf(text)));
  // A place is a spreadsheet's cell, or else a character: spaces may indent a row or spread it out.
  const place = isSheet ? /[^,;\t]*[,;\t]?/g : /[^\s,;"]/gu;
  let rows = lines.map(({ text, line, column }) =>
    // This undoes a word processor's ellipsis and full-width digits.
    [...text.normalize('NFKC').matchAll(place)].map((match, x) => ({
      text: wordsOf(match[0]).trim(),
      ...(isSheet && column === 1 ? cellPlace(line, x + 1) : { line, column: column + match.index }),
    })),
  );
  if (isSheet) {
    // Empty columns beside the grid count only as far as `columns` needs them.
    const used = rows.flatMap((row) => row.flatMap(({ text }, x) => (text ? x : [])));
    const end = Math.max(...used, columns - 1) + 1;
    const start = Math.min(...used, end - columns);
    // Each row ends in an empty match, which fills a short one.
    rows = rows.map((row) => Array.from({ length: end - start }, (_, x) => row[start + x] ?? row.at(-1)));
  }
  const width = columns || rows[0]?.length;
  for (const row of rows) {
    const odd = row.find(({ text }) => !/^([1-9](\.0)?|\.?)$/.test(text));
    if (odd)
      fail('unknown-symbol', `Unknown symbol "${odd.text.slice(0, 20)}". Use 1 to 9, or . for no ball.`, odd);
    if (row.length !== width)
      fail('row-width', `This row has ${row.length} places, not ${width}. Use . for no ball.`, row[0]);
  }
  return rows;
}
