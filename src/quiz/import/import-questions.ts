import { detect } from 'chardet';
import { fail, MAX_TEXT, tooBig } from '../../play/text.js';
import { readAiken } from '../aiken.js';
import { isMoodleXml } from '../foreign.js';
import { formOf, withinLimits } from '../parse-questions.js';
import type { Reading } from '../question.js';
import { splitSheet } from '../table/cells.js';
import { readAnki, splitAtOwnMark } from './cards.js';
import { layOutTemplate, readTable, readWorkbook } from './sheets.js';

const startsWith = (bytes: Uint8Array, ...signature: number[]) => signature.every((byte, index) => bytes[index] === byte);

/** The text of a file, in whichever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT) throw tooBig();
  try {
    return new TextDecoder(detect(bytes)!).decode(bytes);
  } catch {
    return fail('not-text', 'Save the file as plain text or CSV, in UTF-8.');
  }
}

/** The readers of the larger formats load only when they are needed. */
async function read(bytes: Uint8Array): Promise<Reading> {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) return readWorkbook(await (await import('./workbook.js')).readSheets(bytes));
  if (startsWith(bytes, 0xd0, 0xcf)) fail('bad-file', 'This is an old or locked Office file. Save it as .xlsx or CSV.');
  const text = decodeText(bytes);
  if (isMoodleXml(text)) return (await import('./moodle-xml.js')).readMoodleXml(text);
  const { form, lines } = formOf(text);
  if (form === 'aiken') return { questions: readAiken(lines).questions, skipped: [] };
  if (form === 'gift') return (await import('./gift.js')).readGift(lines);
  const sheet = splitSheet(lines);
  if (sheet.labels) return readAnki(layOutTemplate(sheet), /^#html:true/m.test(text));
  return readTable(layOutTemplate(splitAtOwnMark(lines, sheet) ?? sheet));
}

/** Reads the questions that can be played from a file of any format that we know, and lists the others. */
export async function importQuestions(bytes: Uint8Array): Promise<Reading> {
  if (bytes.length > MAX_TEXT) throw tooBig();
  const reading = await read(bytes);
  withinLimits(reading);
  return reading;
}
