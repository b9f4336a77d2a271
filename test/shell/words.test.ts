import { expect } from '@open-wc/testing';
import { BUBBLE_STRINGS } from '../../src/bubbles/ui/strings.js';
import { MAZE_STRINGS } from '../../src/maze/ui/strings.js';
import { pageState, type Phrase } from '../../src/shell/page-state.js';
import { drawn, figuresIn, find, findAll, mount, textIn, walkToExit } from '../helpers/element.js';
import { loadLocale, LOCALES } from '../helpers/languages.js';

describe('strings', () => {
  it('follow the nearest lang, with a locale that arrives later, and a lang that changes', async () => {
    const game = await mount('<div lang="fr"><section lang="de-AT"><maze-game></maze-game></section></div>');
    expect([textIn(game, 'dt'), find(game, '.root').lang]).to.eql(['Moves', 'en']);
    await Promise.all([loadLocale('de'), loadLocale('fr')]);
    await drawn(game);
    expect([textIn(game, 'dt'), find(game, '.root').lang]).to.eql(['Züge', 'de-at']);
    game.parentElement!.removeAttribute('lang');
    await drawn(game);
    expect(textIn(game, 'dt')).to.equal('Coups');
  });

  it('take their plural from Intl, and keep left on the left in Arabic', async () => {
    await loadLocale('ar');
    const game = await mount('<maze-game lang="ar" dir="rtl" time-limit="3"></maze-game>');
    expect(findAll(game, '.limits button').map((button) => button.textContent.trim())).to.eql([
      '3 ثوانٍ',
      '30 ثانية',
      'بلا حد',
    ]);
    expect(find(game, '[part~=left]').offsetLeft).to.be.below(find(game, '[part~=right]').offsetLeft);
  });

  it('give a daily card’s date and wait from right to left in Arabic', async () => {
    await loadLocale('ar');
    const game = await mount('<maze-game lang="ar" maze="*-" seed="daily" remember="words"></maze-game>');
    await walkToExit(game);
    localStorage.clear();
    expect(findAll(game, '.card dd bdi').map((words) => getComputedStyle(words).direction)).to.eql([
      'rtl',
      'rtl',
    ]);
  });

  it("can each be replaced by the host, whatever the page's lang", async () => {
    const strings = '{"moves":"<Hops>","seconds":{"other":"{n}s"}}';
    const game = await mount(`<maze-game lang="not a tag" time-limit="5" strings='${strings}'></maze-game>`);
    expect(figuresIn(game, 'dl.root')).to.eql({ '<Hops>': '0', 'Time left': '5' });
    expect(textIn(game, '.limits button')).to.equal('5s');
  });

  for (const lang of LOCALES) {
    it(`have the same blanks in ${lang} as in English`, async () => {
      await loadLocale(lang);
      const blanks = (phrase?: Phrase) =>
        (typeof phrase === 'object' ? phrase.other! : phrase!).match(/{\w+}/g)?.sort();
      for (const [key, english] of Object.entries({ ...MAZE_STRINGS, ...BUBBLE_STRINGS })) {
        expect(blanks(pageState().locales[lang][key]), key).to.eql(blanks(english));
      }
    });
  }
});
