import type { Direction } from '../grid.js';

export interface MoveRequest {
  direction: Direction;
  /** Whether a held button is repeating. */
  repeat: boolean;
  /** Present on each move of a run but the first. */
  onward?: true;
  /** In a chase, where a swipe pointed, in degrees clockwise from up. */
  heading?: number;
}

/** Asks for a move, and says whether more may follow: a game cancels a request that it did not carry out. */
export function requestMove(
  part: Element,
  request: Omit<MoveRequest, 'repeat'> & { repeat?: boolean },
): boolean {
  const detail: MoveRequest = { repeat: false, ...request };
  return part.dispatchEvent(
    new CustomEvent('move-request', { detail, bubbles: true, composed: true, cancelable: true }),
  );
}
