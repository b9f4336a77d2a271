import { strToU8, zipSync } from 'fflate';
import { escaped } from '../../src/builder/outputs/markup.js';
import { columnName } from '../../src/play/text.js';

type Cell = string | number | boolean;

function cellXml(value: Cell, place: string): string {
  if (typeof value === 'string')
    return value && `<c r="${place}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  return `<c r="${place}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${+value}</v></c>`;
}

/** An .xlsx file with these sheets. A hole among a sheet's rows is an empty row. */
export function workbook(sheets: Record<string, Cell[][]>): Uint8Array {
  const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const files: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const xml = rows.map(
      (cells, y) =>
        `<row r="${y + 1}">${cells.map((cell, x) => cellXml(cell, columnName(x + 1) + (y + 1))).join('')}</row>`,
    );
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
