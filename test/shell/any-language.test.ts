import { expect } from '@open-wc/testing';
import { clippedWords } from '../helpers/clipped.js';
import { drawn, find } from '../helpers/element.js';
import { loadLocale, LOCALES } from '../helpers/languages.js';
import { enter, SCENES, titleOf } from './scenes.js';

/** What the player page leaves a game on a phone of 320 px. */
const NARROW = 304;

describe('on a small phone, in every language', () => {
  before(() => Promise.all(LOCALES.map(loadLocale)));
  afterEach(() => localStorage.clear());

  for (const scene of SCENES) {
    it(`${titleOf(scene)} is clean by axe, and clips no text`, async () => {
      const game = await enter(scene, NARROW);
      const clipped = [];
      for (const lang of ['en', ...LOCALES]) {
        game.lang = lang;
        await drawn(game);
        expect(find(game, '.root')).to.include({ lang, dir: lang === 'ar' ? 'rtl' : 'ltr' });
        await expect(game, lang).to.be.accessible();
        clipped.push(...clippedWords(game).map((word) => `${lang}: ${word}`));
      }
      expect(clipped).to.eql([]);
    });
  }
});
