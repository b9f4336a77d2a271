/** A plain string, or one for each plural category of `Intl.PluralRules`, chosen by the value of `{n}`. */
export type Phrase = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Phrases = Partial<Record<string, Phrase>>;

/** All that separate scripts on one page must share. */
interface PageState {
  /** By lower-case language tag. */
  locales: Record<string, Phrases>;
  /** Connected elements that show strings. */
  readers: Set<{ requestUpdate(): void }>;
  parts?: Set<Element>;
  audio?: AudioContext;
  /** From `maths.js`. */
  typeset?(tex: string): Element | undefined;
}

const KEY = Symbol.for('maze-game');

export const pageState = (): PageState =>
  ((globalThis as { [KEY]?: PageState })[KEY] ??= { locales: {}, readers: new Set() });

export const refreshReaders = (): void => pageState().readers.forEach((reader) => reader.requestUpdate());

/** Adds strings for a language, before or after the games load. */
export function addLocale(lang: string, phrases: Phrases): void {
  const { locales } = pageState();
  const tag = lang.toLowerCase();
  locales[tag] = { ...locales[tag], ...phrases };
  refreshReaders();
}
