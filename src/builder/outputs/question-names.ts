import { withoutTex } from 'maze-game-element/core';

const MAX_LENGTH = 80;

/** Signs that an identifier cannot hold. */
const SIGNS = { '×': 'x', '÷': '/', '−': '-', '<': 'lt', '>': 'gt', '%': 'percent' };

/** SCORM 1.2 has no place for a question's text, so its identifier spells it in ASCII, in any script. */
export async function questionNames(questions: { text: string }[]): Promise<string[]> {
  const texts = questions.map(({ text }) =>
    withoutTex(text.slice(0, 999)).replace(/[×÷−<>%]/g, (sign) => ` ${SIGNS[sign as keyof typeof SIGNS]} `),
  );
  // The tables are large, so they load only for questions that need them.
  const spell = /[^\0-~]/.test(texts.join('')) ? (await import('any-ascii')).default : String;
  return texts.map((text) =>
    (spell(text).match(/\d+([.,]\d+)+|[a-z\d]+|[-+*/=]/gi) ?? [])
      .join('_')
      .slice(0, MAX_LENGTH)
      // Moodle wants a SCORM 2004 identifier to end in a letter or digit.
      .replace(/[^a-z\d]+$/i, ''),
  );
}
