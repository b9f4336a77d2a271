import { LANGUAGES } from '../../src/player/game.js';

/** Every language that has a file in `src/locales/`. */
export const LOCALES = Object.keys(LANGUAGES).filter((lang) => lang !== 'en');

export const loadLocale = (lang: string) => import(`../../src/locales/${lang}.ts`);
