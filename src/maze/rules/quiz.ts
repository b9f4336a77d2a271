// The quiz as a rule: each gate asks a question, and opens to its answer.
import type { State } from '../../play/effects.js';
import type { MazeError } from '../../play/error.js';
import type { Depth, SessionSnapshot } from '../../play/session.js';
import { ask, type AskedQuestion } from '../../quiz/ask.js';
import { readQuiz } from '../../quiz/parse-questions.js';
import type { Question } from '../../quiz/question.js';
import { Tries } from '../../quiz/tries.js';
import type { MazeSession } from '../session.js';
import type { Rule } from './rule.js';

export interface QuizDetails {
  answer: { question: string; index: number; answer: string; correct: boolean; attempt: number };
  /** An answer lacked only its accents, and costs nothing. */
  slip: { index: number };
}

interface Marks {
  /** Answers given to each question. */
  attempts: number[];
  firstTry: number;
  /** A bit for each question that was missed at first try, in hexadecimal, so that an LMS has room for it. */
  missed?: string;
}

/** A game can have two files, so a fault in the questions says which. */
export function questionsOf(text: string): ReturnType<typeof readQuiz> {
  try {
    return readQuiz(text);
  } catch (error) {
    throw Object.assign(error as MazeError, { message: `Questions: ${(error as MazeError).message}` });
  }
}

export class Quiz implements Rule {
  readonly mindsGate = true;
  #session: MazeSession;
  #questions: Question[];
  #marks: Marks = { attempts: [], firstTry: 0 };
  #tries?: Tries;

  constructor(session: MazeSession, questions: Question[]) {
    this.#session = session;
    this.#questions = questions;
  }

  get result() {
    return { questions: this.#questions.length, firstTry: this.#marks.firstTry };
  }

  get question(): AskedQuestion | undefined {
    const { gate, choice } = this.#session;
    return gate === undefined ? undefined : ask(this.#questions[gate], gate, choice.seed);
  }

  /** The tries at the question being asked. */
  get tries(): Tries | undefined {
    const { gate } = this.#session;
    return gate === undefined ? undefined : (this.#tries ??= new Tries(this.#questions[gate]));
  }

  /** The questions that were missed at first try. */
  get missed(): Question[] {
    return this.#questions.filter((_, index) => (this.#missedBits >> BigInt(index)) & 1n);
  }

  /** Takes an index into the choices as shown, or text, and says whether it was right. */
  answer(choice: number | string, lang?: string): boolean {
    const asked = this.question;
    if (!asked) return false;
    const { index, text, choices } = asked;
    const { effects } = this.#session;
    const answer = typeof choice === 'number' && choices.length ? choices[choice] : `${choice ?? ''}`;
    if (!answer?.trim()) return false;
    const marks = this.#marks;
    const mark = this.tries!.take(answer, lang);
    if (mark === 'accents') {
      effects.push({ type: 'slip', detail: { index } });
      return false;
    }
    const correct = mark === 'right';
    const attempt = (marks.attempts[index] = (marks.attempts[index] ?? 0) + 1);
    if (correct && attempt === 1) marks.firstTry++;
    else if (attempt === 1) this.#miss(index);
    effects.push({ type: 'answer', detail: { question: text, index, answer, correct, attempt } });
    if (correct) this.#session.openGate();
    return correct;
  }

  entered(state: State): void {
    if (state !== 'question') this.#tries = undefined;
  }

  reset(): void {
    this.#marks = { attempts: [], firstTry: 0 };
  }

  snapshot(depth: Depth): Marks {
    const marks = this.#marks;
    return depth === 'round'
      ? { ...marks, attempts: Array.from(marks.attempts, (count) => +!!count) }
      : marks;
  }

  restore({ attempts, firstTry, missed }: Marks, { retries }: SessionSnapshot): void {
    this.#marks = { attempts, firstTry, missed };
    // Release 0.1.0 kept no list of misses. Unless a round was tried again, a second answer means one.
    if (!missed && !retries) attempts.forEach((count, index) => count > 1 && this.#miss(index));
  }

  get #missedBits(): bigint {
    return BigInt(`0x${this.#marks.missed ?? 0}`);
  }

  #miss(index: number): void {
    this.#marks.missed = (this.#missedBits | (1n << BigInt(index))).toString(16);
  }
}
