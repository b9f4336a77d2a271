export { MazeError } from './play/error.js';
export { decodeText, importQuestions } from './quiz/import/import-questions.js';
export { AmbiguousTable } from './quiz/import/sheets.js';
export type { Question, Reading, Skipped } from './quiz/question.js';
