import { createRandom, shuffle } from '../play/random.js';
import type { Picture, Question } from './question.js';

/** A question as the player sees it. */
export interface AskedQuestion {
  /** Its place among the author's questions, from 0. */
  index: number;
  text: string;
  /** In the order shown. Empty where the player types the answer. */
  choices: string[];
  /** Whether a number pad can type the answer. */
  numeric: boolean;
  /** Present where a choice refers to others, so that they keep their order and show their letters. */
  lettered?: true;
  picture?: Picture;
}

/** "All of the above" and its like, in the languages that we ship. */
const REFERS_BY_PLACE =
  /^(all|none|both|neither|any|either)\b.{0,24}\b(above|below|previous|preceding|these)\b|^(tod|ning|nenh|amb).{0,24}\b(anteriores|acima)|^(tou|aucun|les deux).{0,30}(ci-dessus|précédent|ces réponses)|^(alle|keine|beide|nichts).{0,20}(oben|obig|genannt|davon|antworten)|^(以上|上述|上記)|ما سبق|ما ذكر/i;
/** "A and B", "only C" or "options a, b". */
const REFERS_BY_LETTER =
  /(^|[\s(（])[A-F][).]?\s?([,&+、和与とو]|\s(and|n?or|und|oder|noch|et|ou|ni|[yeo])\s)\s?\(?[A-F](?![\p{Script=Latin}\d])|^([Bb]oth|[Nn]either)? ?(\(?[a-f]\)?, )*\(?[a-f]\)?,? (and|n?or|&|und|et|y|e) \(?[a-f]\)?(\.?$| (are|sind|sont|son|são|estão) )|^([Bb]oth|[Oo]ptions|[Aa]nswers) [1-6] and [1-6]\b|^([Oo]nly|[Oo]ption|[Aa]nswer) [A-F]\.?$|^[A-F] only|أ و ?ب/u;

export const refersToOthers = (choice: string): boolean =>
  REFERS_BY_PLACE.test(choice) || REFERS_BY_LETTER.test(choice);

export const letterOf = (index: number): string =>
  index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`;

export function ask(
  { text, choices, answer, picture }: Question,
  index: number,
  seed: string,
): AskedQuestion {
  const lettered = choices.some(refersToOthers);
  // In the plain form the right answer stands first, even one that means those before it.
  const start = +(lettered && refersToOthers(choices[0]) && !choices.every(refersToOthers));
  return {
    index,
    text,
    choices: lettered
      ? [...choices.slice(start), ...choices.slice(0, start)]
      : shuffle([...choices], createRandom(`${seed}?${index}`)),
    // Phones' number pads have no minus sign.
    numeric: /^\d+$/.test(answer),
    ...(lettered && { lettered }),
    ...(picture && { picture }),
  };
}
