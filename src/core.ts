export { parseBubbleLevel, type BubbleLevel } from './bubbles/level.js';
export { STAGES as BUBBLE_STAGES } from './bubbles/stages.js';
export { portalColour, SPRITES, type Shape } from './maze/drawing/art.js';
export { wallPath } from './maze/drawing/paths.js';
export { formatMaze } from './maze/formats/format.js';
export { parseLevels, parseMaze, type ParseOptions } from './maze/formats/parse.js';
export { gateCells } from './maze/winnable.js';
export type { Algorithm } from './maze/generate/carvers.js';
export { placeGates } from './maze/generate/gates.js';
export { generateMaze, type GenerateOptions } from './maze/generate/generate.js';
export {
  DOWN,
  landing,
  MAX_ROUNDS,
  MAX_SIZE,
  neighbour,
  pointOf,
  RIGHT,
  type Direction,
  type Maze,
  type Point,
} from './maze/grid.js';
export { firstGate, planGame, type MazeSettings, type Plan } from './maze/plan.js';
export { route, solveMaze } from './maze/solve.js';
export {
  BOMB,
  EXIT,
  MAX_PORTALS,
  nameOf as tileName,
  PORTAL as FIRST_PORTAL,
  type TileName,
} from './maze/tiles.js';
export { verifyRun, type Verdict } from './maze/verify.js';
export { MazeError } from './play/error.js';
export { MAX_SECONDS } from './play/settings.js';
export { MAX_TEXT } from './play/text.js';
export { hasDecimalMark } from './quiz/amount.js';
export { ask as askQuestion, letterOf, refersToOthers, type AskedQuestion } from './quiz/ask.js';
export { markAnswer, type Mark } from './quiz/mark.js';
export { parseQuestions, tableOf } from './quiz/parse-questions.js';
export { MAX_QUESTIONS, type Picture, type Question } from './quiz/question.js';
export { rightColumn } from './quiz/table/build.js';
export type { Table } from './quiz/table/layout.js';
export { isKey, type Role } from './quiz/table/roles.js';
export { formatQuestions, writeRows, writeTable } from './quiz/table/write.js';
export { hasTex, splitTex, withoutTex } from './quiz/tex.js';
