import { parseQuestions } from 'maze-game-element/core';
import type { Draft } from '../draft.js';
import { faultOf } from '../problem.js';

const MAX_LENGTH = 60;
/** A longer text is not read just for its first question. */
const MAX_READ = 20_000;

function firstQuestion(quiz: string): string {
  let text = quiz.trim().split('\n', 1)[0];
  if (text && quiz.length < MAX_READ) faultOf(() => ([{ text }] = parseQuestions(quiz)));
  return [...text.slice(0, 2 * MAX_LENGTH)].slice(0, MAX_LENGTH).join('');
}

/** What a game is called in My games. */
export const nameOf = ({ name, title, game, quiz }: Draft): string =>
  name.trim() || title.trim() || (game === 'bubbles' ? 'Bubbles' : firstQuestion(quiz) || 'Maze');

/** A name for a copy, that none of `games` has. */
export function copyName(draft: Draft, games: Draft[]): string {
  const taken = new Set(games.map(nameOf));
  const stem = nameOf(draft).replace(/ \(copy( \d+)?\)$/, '');
  let name = `${stem} (copy)`;
  for (let number = 2; taken.has(name); number++) name = `${stem} (copy ${number})`;
  return name;
}
