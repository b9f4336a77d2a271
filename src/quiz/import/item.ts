// A question of another program, on its way to being one of ours.
import { createQuestion, type Question, type Skipped } from '../question.js';
import type { Content } from './html.js';

export interface Answer {
  content: Content;
  /** In per cent. */
  credit: number;
  feedback?: string;
}

export interface Item {
  /** Whether the player picks an answer, or types one. */
  kind: 'choice' | 'typed';
  stem: Content;
  answers: Answer[];
  feedback?: string;
  line?: number;
}

export const RANGE = 'It accepts a range of numbers, which cannot be marked.';

export const unplayable = (kind: string): string => `Questions of the kind "${kind}" cannot be played.`;

function whyUnplayable({ kind, stem, answers }: Item): string | undefined {
  const rights = answers.filter(({ credit }) => credit >= 100);
  const isShared = answers.filter(({ credit }) => credit > 0).length > 1;
  if (stem.hasMedia || stem.pictures[1]) return 'It needs a table, a recording or several pictures.';
  if (stem.pictures[0] && !/^(data:image\/|https?:)/.test(stem.pictures[0].src))
    return 'Its picture is not in the file.';
  if (answers.some(({ content }) => content.hasMedia || content.pictures[0]))
    return 'Its answers have pictures or recordings.';
  if (kind === 'choice' && (rights[1] || (!rights[0] && isShared)))
    return 'A question can have only one right choice.';
  if (!stem.text || !rights[0]?.content.text) return 'It has no text, or no right answer.';
  return undefined;
}

export function questionOf(item: Item): Question | Skipped {
  const { kind, stem, answers, line } = item;
  const reason = whyUnplayable(item);
  if (reason) return { text: stem.text, reason, line };
  const [answer, ...accepted] = answers
    .filter(({ credit }) => credit >= 100)
    .map(({ content }) => content.text);
  // A remark on one wrong choice would be out of place after another.
  const remarks = new Set(answers.filter(({ credit }) => credit < 100).map(({ feedback }) => feedback));
  return createQuestion({
    text: stem.text,
    answer,
    accepted,
    choices: kind === 'choice' ? answers.map(({ content }) => content.text) : [],
    feedback: item.feedback || (kind === 'choice' && remarks.size === 1 ? [...remarks][0] : undefined),
    picture: stem.pictures[0],
  });
}

/** In Moodle's short answers, `*` stands for any text. Such an answer is kept only as far as it can be typed. */
export function shortAnswerOf(item: Item): Question | Skipped {
  const answers = item.answers.flatMap((answer) => {
    const text = answer.content.text.replace(/^\*+|(?<![\\*])\*+$/g, '').trim();
    return text && !/(?<!\\)\*/.test(text)
      ? { ...answer, content: { ...answer.content, text: text.replaceAll('\\*', '*') } }
      : [];
  });
  return questionOf({ ...item, answers });
}
