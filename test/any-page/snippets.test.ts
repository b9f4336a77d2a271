import { expect } from '@open-wc/testing';
import { snippet } from '../../src/builder/outputs/markup.js';
import type { MazeGame } from '../../src/maze-game.js';
import type { Game as Design } from '../../src/player/game.js';
import { games, type Game } from '../helpers/games.js';
import { addScript, expectPlayable, hostPage, shown } from '../helpers/host-page.js';

const MAZE_SCRIPT = '<script src="/dist/maze-game.js"></script>';

const linkOf = (design: Design) => /<a .*<\/a>/.exec(snippet(design, '/dist'))![0];

const designFor = (tag: string): Design =>
  tag === 'bubble-game' ? { game: 'bubbles', stage: '1' } : { seed: '1' };

/** Waits until the page has this element, and it has loaded. */
async function upgraded(document: Document, selector = 'maze-game') {
  const game = await new Promise<Game & MazeGame>((resolve) => {
    const look = () => {
      const found = document.querySelector<Game & MazeGame>(selector);
      if (found) resolve(found);
    };
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  });
  await shown(game);
  return game;
}

async function expectUpgraded(document: Document, tag: string, key: string) {
  const game = await upgraded(document, tag);
  await expectPlayable(game, game.localName === 'maze-game' ? wayOut(game) : key);
  expect(document.querySelectorAll(`${tag}, [data-${tag}]`)).to.have.length(1);
}

function wayOut(game: MazeGame): string {
  const [first] = game.hint()!;
  return `Arrow${first[0].toUpperCase()}${first.slice(1)}`;
}

for (const { tag, src, script, key } of games) {
  describe(`the snippet of <${tag}>`, () => {
    const link = linkOf(designFor(tag));
    const policy = `default-src 'self' ${location.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const pages = {
      'as the builder gives it': snippet(designFor(tag), '/dist'),
      'with its script twice': script + link + script,
      'under a strict policy': `<meta http-equiv="Content-Security-Policy" content="${policy}">${script}${link}`,
    };
    for (const [name, html] of Object.entries(pages)) {
      it(`plays ${name}`, async () => expectUpgraded((await hostPage(html)).document, tag, key));
    }

    it('plays when its script is added late', async () => {
      const { document } = await hostPage(link);
      await addScript(document, src);
      await expectUpgraded(document, tag, key);
    });

    it('plays when it is added late', async () => {
      const { document } = await hostPage(script);
      document.body.innerHTML = `text<section><p>${link}</p></section>`;
      await expectUpgraded(document, tag, key);
    });
  });
}

describe('a snippet', () => {
  it('plays beside one of the other game', async () => {
    const { document } = await hostPage(games.map(({ tag }) => snippet(designFor(tag), '/dist')).join(''));
    for (const { tag, key } of games) await expectUpgraded(document, tag, key);
  });

  it('plays with the module build', async () => {
    const script = '<script type="module" src="/dist/module/maze-game.js"></script>';
    await expectUpgraded((await hostPage(script + linkOf({}))).document, 'maze-game', '');
  });

  it('sets only settings, and keeps the answers out of sight', async () => {
    const foreign = { onclick: 'alert(1)', style: 'color:red', autofocus: '', strings: '{}', coins: 3 };
    const design = { ...foreign, 'win-text': '<b>', lang: 'de', quiz: '<img src=x>?, Secret' };
    const { document } = await hostPage(MAZE_SCRIPT + linkOf(design as unknown as Design));
    const game = await upgraded(document);
    expect(game.getAttributeNames()).to.have.members(['win-text', 'lang', 'state']);
    expect(game.textContent).to.equal(design.quiz);
    expect(document.body.innerText).not.to.include('Secret');
  });

  it('stays a link if it is damaged, newer or being edited', async () => {
    const link = linkOf({});
    const kept = [
      link.replace(/pack=.{6}/, 'pack='),
      link.replace(/ href="[^"]*"/, ''),
      link.replace('v=1', 'v=2'),
      link.replace('game="1"', 'game="2"'),
      `<div contenteditable>${link}</div>`,
    ];
    // The one that does play comes last and is the longest to unpack.
    const last = linkOf({ size: '4', title: 'x'.repeat(1e6) }).replace(/x{99,}/, '');
    const { document } = await hostPage(kept.join('') + last + MAZE_SCRIPT);
    await upgraded(document, 'maze-game[size="4"]');
    expect(document.querySelectorAll('a')).to.have.length(kept.length);
  });
});

describe('emoji that WordPress turns into images', () => {
  it('are still read, and a game in play goes on', async () => {
    const children = '<pre>######\n#* ?-#\n######</pre><pre slot="questions">How many? 🍎🍎, 2</pre>';
    const { document } = await hostPage(`${MAZE_SCRIPT}<maze-game>${children}</maze-game>`);
    const game = await upgraded(document);
    game.move('right');
    const questions = game.lastElementChild!;
    questions.innerHTML = questions.innerHTML.replaceAll('🍎', '<img class="emoji" alt="🍎">');
    await shown(game);
    expect([game.state, game.moves]).to.eql(['playing', 1]);
    game.move('right');
    expect(game.question!.text).to.equal('How many? 🍎🍎');
  });
});
