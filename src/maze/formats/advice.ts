import { MazeError } from '../../play/error.js';
import type { Line } from '../../play/text.js';
import type { Maze } from '../grid.js';
import { WALL } from '../tiles/registry.js';

/** The fault of a symbol that has no meaning. */
export class UnknownSymbol extends MazeError {
  symbol = '';
}

const MOST_SYMBOLS = 4;
const MEANINGS = ['wall', 'start', 'exit', 'floor'];
/** Characters of text that may be read again in search of advice, and the most readings. */
const EFFORT = 4e6;
const MOST_READINGS = 40;
/** Even a blank line takes as long to read as so many characters. */
const LINE_EFFORT = 100;

/** Finds a legend with which a maze can be played, by trying. `read` reads it with that legend. */
export function findLegend(
  unknown: string,
  lines: Line[],
  read: (legend: string) => Maze,
): string | undefined {
  const length = lines.reduce((sum, { text }) => sum + text.length + LINE_EFFORT, 0);
  let readings = Math.min(MOST_READINGS, Math.ceil(EFFORT / length));

  function extend(legend: string, symbol: string): string | undefined {
    // An attribute could not hold a space or a quote, and long symbols or many of them are words.
    if (!/^[^\s"]{1,2}$/u.test(symbol) || legend.split(' ').length >= MOST_SYMBOLS) return undefined;
    for (const meaning of symbol === 'b' ? ['bomb', ...MEANINGS] : MEANINGS) {
      if (readings-- <= 0) break;
      const tried = `${legend} ${symbol}=${meaning}`.trim();
      try {
        const { walls, tiles } = read(tried);
        // A line drawing has no wall that fills a cell.
        if (walls === 'block' || !tiles.includes(WALL)) return tried;
      } catch (error) {
        const whole =
          error instanceof UnknownSymbol && error.symbol !== symbol && extend(tried, error.symbol);
        if (whole) return whole;
      }
    }
    return undefined;
  }
  return extend('', unknown);
}
