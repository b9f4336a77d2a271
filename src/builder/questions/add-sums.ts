import { formatQuestions, parseQuestions } from 'maze-game-element/core';
import type { Draft } from '../draft.js';
import { faultOf } from '../problem.js';

/** Puts ready-made sums after the teacher's own questions. They replace only earlier sums that were not edited. */
export function withSums({ quiz, sums: earlier }: Draft, sums: string): Pick<Draft, 'quiz' | 'sums'> {
  const own = earlier && quiz.endsWith(earlier) ? quiz.slice(0, -earlier.length) : quiz;
  if (!own.trim()) return { quiz: sums, sums };
  const joined = `${own.trimEnd()}\n${sums}`;
  // Questions with a fault stay as they were typed.
  if (faultOf(() => parseQuestions(own))) return { quiz: joined, sums };
  const table = formatQuestions([own, sums].flatMap((text) => parseQuestions(text)));
  let reading = '';
  faultOf(() => (reading = formatQuestions(parseQuestions(joined))));
  // Lines with commas cannot follow Aiken, tabs or other columns.
  return reading === table ? { quiz: joined, sums } : { quiz: table, sums: '' };
}
