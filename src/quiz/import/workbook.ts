import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MazeError } from '../../play/error.js';
import { MAX_TEXT, tooBig } from '../../play/limits.js';
import { fail } from '../../play/text.js';
import { filledRows, type Sheet } from '../table/cells.js';
import { checkRoom } from './sheet-room.js';

function textOf(value: unknown): string {
  if (value instanceof Date) {
    const [day, time] = value.toISOString().split('T');
    // Excel keeps a time of day as a date in 1899.
    return value.getUTCFullYear() < 1900 ? time.slice(0, 5) : day;
  }
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  // Excel shows 15 digits, and so hides the error in a sum such as 0.1 + 0.2.
  return `${typeof value === 'number' ? +value.toPrecision(15) : (value ?? '')}`
    .replace(/\r\n?/g, '\n')
    .trim();
}

/** Refuses a workbook that would unpack to more than the limit, before it does. */
function checkSize(bytes: Uint8Array): void {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isXml = /\.(xml|rels)$/.test(name);
      if (isXml && (size += originalSize) > MAX_TEXT) throw tooBig();
      // Cells that are quoted from other workbooks look like a sheet's, but are never read.
      return isXml && !name.includes('externalLinks/');
    },
  });
  checkRoom(Object.values(parts).map((part) => new TextDecoder().decode(part)));
}

/** The sheets of an .xlsx file that hold something. */
export async function readSheets(bytes: Uint8Array): Promise<(Sheet & { name: string })[]> {
  try {
    checkSize(bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: filledRows(data.map((cells, index) => ({ cells: cells.map(textOf), line: index + 1 }))),
      }))
      .filter(({ rows }) => rows[0]);
  } catch (error) {
    if (error instanceof MazeError) throw error;
    return fail('bad-file', 'This is a damaged workbook, or another kind of file. Save it as .xlsx or CSV.');
  }
}
