import { below, fits, isText } from '../play/stored.js';

/** The days in a row on which the daily maze was won. */
export interface Days {
  /** The date of the latest, as `2027-01-04`. */
  last: string;
  count: number;
}

const DAY_MS = 86_400_000;

const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Adds a win of the maze of `date`. Winning one again, or an older one, changes nothing. */
export function withWin(days: Days | undefined, date: string): Days {
  const gap = fits(days, { last: isText, count: below(Infinity) }) ? daysFrom(days!.last, date) : NaN;
  return gap <= 0 ? days! : { last: date, count: gap === 1 ? days!.count + 1 : 1 };
}

/** Until the maze after that of `date`. */
export const minutesToNext = (date: string, now: number): number =>
  Math.max(0, Math.ceil((Date.parse(date) + DAY_MS - now) / 60_000));
