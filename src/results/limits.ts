/** Far more than a school pastes, and little enough to read in a moment. */
const LIMITS = {
  characters: 5_000_000,
  'result links': 10_000,
  'links to games': 16,
  'different games': 100,
};

type Limit = keyof typeof LIMITS;

/** Text that is refused whole. */
export class TooMuchError extends Error {}

export const isOverLimit = (what: Limit, count: number): boolean => count > LIMITS[what];

export function checkLimit(what: Limit, count: number): void {
  if (!isOverLimit(what, count)) return;
  throw new TooMuchError(
    `This text has more than ${LIMITS[what].toLocaleString('en')} ${what}. Paste less at a time.`,
  );
}
