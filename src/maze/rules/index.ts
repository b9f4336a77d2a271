// Only types, so that no rule is loaded before a game needs it.
import type { Quiz, QuizDetails } from './quiz.js';

/** A session's rules, by name. */
export interface Rules {
  quiz?: Quiz;
}

/** The effects that rules add to a session's. */
export type RuleDetails = QuizDetails;
