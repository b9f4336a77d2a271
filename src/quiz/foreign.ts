import { fail } from '../play/text.js';

/** The formats that only the importer reads, and how each gives itself away. */
const SIGNS = {
  'an Excel workbook, or another zipped file': /^PK\cC\cD/,
  'Moodle XML': /^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*){0,9}<quiz[\s>]/,
  'an Anki export with HTML': /^#html:true/m,
  'Excel’s Unicode text': /^(\ufffd\ufffd)?(.\0){2}|^\ufffd\ufffd/s,
  'not in UTF-8': /\ufffd/,
};

/** A title, a category, or answers in braces. */
const GIFT =
  /^::.+::|^\$CATEGORY:|\{\s*[=~][^{}]+\}|(?<![\w}])\{(T|F|TRUE|FALSE|#[-\d=\s][^{}]*)(#[^{}]*)?\}[ \t\r]*$/m;

export const isMoodleXml = (text: string): boolean => SIGNS['Moodle XML'].test(text);

export const isGift = (text: string): boolean => GIFT.test(text);

export const pointToBuilder = (format: string): never =>
  fail('other-format', `This file is ${format}. Open it in the builder, which converts it.`);

export function refuseForeign(text: string): void {
  for (const [format, sign] of Object.entries(SIGNS)) if (sign.test(text)) pointToBuilder(format);
}
