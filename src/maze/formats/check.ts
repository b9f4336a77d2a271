import { fail } from '../../play/text.js';
import { MAX_QUESTIONS } from '../../quiz/question.js';
import { cellsOf } from '../grid.js';
import { search } from '../solve.js';
import { EXIT, GATE, MAX_PORTALS, nameOf, PORTAL } from '../tiles.js';
import { checkTarget } from '../winnable.js';
import type { Draft } from './sheet.js';

/** Pairs the portals, and refuses a maze that cannot be won. `used` saves looking for tiles that are absent. */
export function checkMaze([maze, placeOf]: Draft, used: Uint8Array, targetLine?: number): void {
  const { tiles, twins, start, target } = maze;
  const find = (tile: number, most: number) => (used.includes(tile) ? cellsOf(maze, tile, most) : []);
  const refuse = (cell: number) =>
    fail('unreachable', `No way leads to the ${nameOf(tiles[cell])}.`, placeOf(cell));
  for (let pair = 0; pair < MAX_PORTALS; pair++) {
    const cells = find(PORTAL + pair, 3);
    if (cells.length % 2) fail('lone-portal', 'A portal needs exactly one twin.', placeOf(cells.pop()!));
    if (cells.length) twins.set(cells[0], cells[1]).set(cells[1], cells[0]);
  }
  const gates = find(GATE, MAX_QUESTIONS + 1);
  if (gates.length > MAX_QUESTIONS) fail('too-big', `The limit is ${MAX_QUESTIONS} gates.`);
  if (gates.length) {
    const { arrivals } = search(maze, start);
    for (const cell of gates) if (!arrivals[cell]) refuse(cell);
  }
  if (target) checkTarget(maze, target, targetLine);
  else if (search(maze, start, 1 << EXIT).found < 0) {
    if (tiles.includes(EXIT)) refuse(tiles.indexOf(EXIT));
    fail('no-exit', 'There is no exit. Mark one with -.');
  }
}
