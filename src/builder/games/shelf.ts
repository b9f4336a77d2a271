// The games that this browser keeps, each under a key of its own so that two tabs cannot undo each other's.
import { draftFrom, freshSeed, type Draft } from '../draft.js';

/**
 * Ends in the format's version, so that no release overwrites work that it cannot read. The one draft of
 * release 0.1.0 has this key, and is the first game. The others add a colon and a name.
 */
export const FIRST_GAME = 'maze-game-builder:1';

export interface Shelved {
  key: string;
  draft: Draft;
  /** When it was last changed, or 0 if that is not known. */
  changed: number;
}

export const freshKey = (): string => `${FIRST_GAME}:${freshSeed()}${freshSeed()}`;

export const isGameKey = (key: string | null): boolean => `${key}:`.startsWith(`${FIRST_GAME}:`);

/** Gives `otherwise` where storage is blocked or full, or holds something else than was put there. */
export function tolerantly<Value>(use: () => Value, otherwise: Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export class Shelf {
  /** The games that the browser refused. They last as long as the page. */
  #unkept = new Map<string, Shelved>();

  get isAllKept(): boolean {
    return !this.#unkept.size;
  }

  /** The latest first. */
  get games(): Shelved[] {
    const stored = tolerantly(() => Object.keys(localStorage), []).filter(isGameKey);
    return [...new Set([...stored, ...this.#unkept.keys()])]
      .flatMap((key) => this.get(key) ?? [])
      .sort((one, other) => other.changed - one.changed);
  }

  isKept(key: string): boolean {
    return !this.#unkept.has(key);
  }

  get(key: string): Shelved | undefined {
    const read = () => {
      const stored = JSON.parse(localStorage.getItem(key)!);
      return { key, draft: draftFrom(stored), changed: +stored.changed || 0 };
    };
    return this.#unkept.get(key) ?? tolerantly(read, undefined);
  }

  put(key: string, draft: Draft, changed = Date.now()): void {
    try {
      localStorage.setItem(key, JSON.stringify({ ...draft, changed }));
      this.#unkept.delete(key);
    } catch {
      this.#unkept.set(key, { key, draft, changed });
    }
  }

  remove(key: string): void {
    this.#unkept.delete(key);
    tolerantly(() => localStorage.removeItem(key), undefined);
    // There may be room now.
    for (const { key, draft, changed } of [...this.#unkept.values()]) this.put(key, draft, changed);
  }
}
