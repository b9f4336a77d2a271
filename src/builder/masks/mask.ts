// A mask is rows such as ".##./####/.##.". It alone is kept and shared, so no font or picture matters afterwards.
import type { Game } from '../../player/game.js';
import { MAX_PRINTED_SIDE } from '../outputs/alike.js';
import { longerSide, resampled, trimmed, type Bitmap } from './bitmap.js';
import { piecesThat } from './pieces.js';

/** Cells that do not stand in line need more room to show the same detail. */
const roomOn = (grid?: string) => (!grid || grid === 'square' ? 1 : grid === 'triangle' ? 1.5 : 1.25);

/** A figure in `across` cells, without the crumbs that this leaves. Empty if nothing is left. */
export function maskOf(figure: Bitmap, across: number): string {
  const { width, height, on } = trimmed(piecesThat(resampled(figure, across), ({ area }) => area > 1));
  const row = (_: unknown, y: number) =>
    Array.from(on.subarray(y * width, (y + 1) * width), (cell) => (cell ? '#' : '.')).join('');
  return Array.from({ length: height }, row).join('/');
}

export const isMask = (shape = ''): boolean => shape.includes('#');

export function sidesOf(mask: string): { width: number; height: number } {
  const rows = mask.split('/');
  return { width: rows[0].length, height: rows.length };
}

/** The size at which a game's mask shows as it was made. The engine's own choice may thin its strokes to one cell. */
export const legibleSize = ({ shape, grid }: Game): number =>
  isMask(shape) ? Math.min(MAX_PRINTED_SIDE, Math.ceil(longerSide(sidesOf(shape!)) * roomOn(grid))) : 0;
