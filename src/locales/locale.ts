import type { BUBBLE_STRINGS } from '../bubbles/ui/strings.js';
import type { MazeKey } from '../maze/ui/strings.js';
import { addLocale, type Phrase } from '../shell/page-state.js';

type Key = MazeKey | keyof typeof BUBBLE_STRINGS;

/** Adds a language of our own, which must have every string of both games. All are model-translated. */
export const translate = (lang: string, phrases: Record<Key, Phrase>): void => addLocale(lang, phrases);
