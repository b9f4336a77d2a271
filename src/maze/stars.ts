import type { Goal } from '../play/effects.js';
import type { MazeWinDetail } from './session.js';

/** What earns the second star and the third: shares of the treasure, or else multiples of the fewest moves. */
const TREASURE = [0.4, 0.8];
const MOVES = [2, 1.25];

/** The goals of a game with no questions or chasers. `treasure` is the worth of all that lay before the exits. */
export function goalsOf(
  { moves, optimalMoves, score, hints, retries }: Omit<MazeWinDetail, 'stars'>,
  treasure: number,
): Goal[] {
  if (treasure) {
    const scores = TREASURE.map((share) => Math.ceil(treasure * share));
    return scores.map((n) => ({ name: 'starScore', n, met: score >= n }));
  }
  if (!optimalMoves) {
    return [
      { name: 'starNoRetry', met: !retries },
      { name: 'starNoHint', met: !hints },
    ];
  }
  const [loose, tight] = MOVES.map((times) => Math.ceil(optimalMoves * times));
  return [
    { name: 'starMoves', n: loose, met: moves <= loose },
    { name: hints ? 'starMovesUnhinted' : 'starMoves', n: tight, met: moves <= tight && !hints },
  ];
}
