import type { Direction } from '../grid.js';

export interface MoveRequest {
  direction: Direction;
  /** Whether a held button is repeating. */
  repeat: boolean;
}

/** Asks for a move, and says whether more may follow: a game cancels a request that it did not carry out. */
export function requestMove(part: Element, direction: Direction, repeat = false): boolean {
  const detail: MoveRequest = { direction, repeat };
  return part.dispatchEvent(
    new CustomEvent('move-request', { detail, bubbles: true, composed: true, cancelable: true }),
  );
}
