import { analyse } from 'chardet';
import { MAX_TEXT, tooBig } from '../../play/limits.js';
import { fail } from '../../play/text.js';
import { readAiken } from '../aiken.js';
import { isMoodleXml } from '../foreign.js';
import { formOf, withinLimits } from '../parse-questions.js';
import type { Reading } from '../question.js';
import { splitSheet } from '../table/cells.js';
import { readAnki, splitAtOwnMark } from './cards.js';
import { layOutTemplate, readTable, readWorkbook } from './sheets.js';

const startsWith = (bytes: Uint8Array, ...signature: number[]) =>
  signature.every((byte, index) => bytes[index] === byte);

/** What Excel and Notepad write. Among all encodings, a times table's `×` is likeliest to be a Russian word. */
const ENCODINGS = /^(UTF-(8|16)|windows-125[0-6]|ISO-8859-[129]$|Shift_JIS|GB18030|Big5|EUC-KR)/;
/** The confidence that the detector gives to anything that it cannot rule out. */
const NO_EVIDENCE = 10;
/** What it gives to flawless UTF-8 with few accents, and often less than it gives to English in another encoding. */
const FLAWLESS_UTF8 = 80;

/** The text of a file, in whichever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT) throw tooBig();
  const guesses = analyse(bytes).filter(
    ({ name, confidence }) => ENCODINGS.test(name) && confidence > NO_EVIDENCE,
  );
  const found =
    guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= FLAWLESS_UTF8) ?? guesses.at(0);
  // Except as a stream, Node 20 drops the euro sign and curly quotes of Windows-1252.
  return new TextDecoder(found?.name ?? 'windows-1252').decode(bytes, { stream: true });
}

/** The readers of the larger formats load only when they are needed. */
async function read(bytes: Uint8Array): Promise<Reading> {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4))
    return readWorkbook(await (await import('./workbook.js')).readSheets(bytes));
  if (startsWith(bytes, 0xd0, 0xcf))
    fail('bad-file', 'This is an old or locked Office file. Save it as .xlsx or CSV.');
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
