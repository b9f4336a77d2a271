// All that a quiz adds to the element.
import './strings-quiz.js';

export { questionsOf, Quiz } from '../rules/quiz.js';
export { QuizView } from './quiz-view.js';
