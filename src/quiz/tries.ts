import { markAnswer, type Mark } from './mark.js';
import type { Question } from './question.js';

const MOST_MISSES = 3;

/** A player's tries at one question, from meeting it until they go on. */
export class Tries {
  /** The wrong answers so far. */
  readonly misses: string[] = [];
  /** What the latest try got. */
  mark?: Mark;
  #slips = 0;

  constructor(readonly question: Question) {}

  /** Whether the answer is shown, so that the player can go on without the mark. */
  get revealed(): boolean {
    return this.misses.length >= MOST_MISSES || this.#slips >= MOST_MISSES;
  }

  /** A slip of the accents is free, but the last, as a keyboard may not have them. */
  take(answer: string, lang?: string): Mark {
    this.mark = markAnswer(this.question, answer, lang);
    if (this.mark === 'accents' && ++this.#slips >= MOST_MISSES) this.mark = 'wrong';
    if (this.mark === 'wrong') this.misses.push(answer);
    return this.mark;
  }
}
