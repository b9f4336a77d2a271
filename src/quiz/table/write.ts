import type { Question } from '../question.js';
import { HEADINGS, type Role } from './roles.js';

const written = (cell: string) => (/[,;\t"\n]|^0/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Writes cells as CSV, under headings that leave no doubt. A column with no role keeps its own heading. */
export function writeTable(roles: (Role | undefined)[], rows: string[][], headings: string[] = []): string {
  const header = roles.map((role, index) => {
    const own = headings[index] ?? '';
    if (role === 'ignored' && own) return /^ignore/i.test(own) ? own : `${HEADINGS.ignored}: ${own}`;
    return role ? HEADINGS[role] : own || '?';
  });
  return [header, ...rows].map((cells) => `${roles.map((_, index) => written(cells[index] ?? ''))}\n`).join('');
}

/** Writes questions as a table that `parseQuestions` reads back as the same questions. */
export function formatQuestions(questions: Question[]): string {
  const rightFirst = questions.every(({ answer, choices }) => (choices[0] ?? answer) === answer);
  const cellsOf = ({ text, answer, choices, accepted = [], feedback, picture }: Question): Partial<Record<Role, string[]>> => ({
    question: [text],
    ...(rightFirst ? { answer: [answer], wrong: choices.slice(1) } : { choice: choices, textKey: [answer] }),
    accepted,
    feedback: feedback ? [feedback] : [],
    picture: picture ? [picture.src] : [],
    alt: picture ? [picture.alt] : [],
  });
  const rows = questions.map(cellsOf);
  const columns = (Object.keys(rows[0]) as Role[]).flatMap((role) =>
    Array.from({ length: Math.max(...rows.map((row) => row[role]!.length)) }, (_, index) => [role, index] as const),
  );
  return writeTable(
    columns.map(([role]) => role),
    rows.map((row) => columns.map(([role, index]) => row[role]![index] ?? '')),
  );
}
