// Only types, so that no rule is loaded before a game needs it.
import type { AnswerChase } from './answer-chase.js';
import type { Chasers, ChaserDetails } from './chasers.js';
import type { QuizDetails } from './marked.js';
import type { Quiz } from './quiz.js';

/** A session's rules, by name. */
export interface Rules {
  /** Questions at gates. */
  quiz?: Quiz;
  /** Questions whose answers are rooms. */
  rooms?: AnswerChase;
  chasers?: Chasers;
}

/** The effects that rules add to a session's. */
export type RuleDetails = QuizDetails & ChaserDetails;
