import { expect, fixture, nextFrame } from '@open-wc/testing';
import { readLink } from '../../src/player/link.js';
import '../../src/bubble-game.js';
import type { BubbleGame } from '../../src/bubble-game.js';
import type { MazeGame } from '../../src/maze-game.js';
import {
  buttonNamed,
  click,
  drawn,
  find,
  mount,
  record,
  SHORT,
  textIn,
  useFakeTime,
} from '../helpers/element.js';

const LONG = '######\n#*..-#\n######';
const urlOf = (text: string) => `data:text/plain,${encodeURIComponent(text)}`;

describe('loading', () => {
  it('prefers maze, then src, then a child, then generates', async () => {
    const game = await mount(
      `<maze-game maze="${SHORT}" src="${urlOf(LONG)}" size="9"><pre>####<br>#*-#<br>####</pre></maze-game>`,
    );
    const widths = [game.level!.width];
    for (const drop of [
      () => game.removeAttribute('maze'),
      () => (game.src = null),
      () => game.replaceChildren(),
    ]) {
      drop();
      await game.loaded;
      widths.push(game.level!.width);
    }
    expect(widths).to.eql([5, 6, 4, 9]);
  });

  it('loads once for many changes, and refuses moves meanwhile', async () => {
    const game = await mount(`<maze-game maze="${SHORT}"></maze-game>`);
    const heard = record(game, 'statechange');
    Object.assign(game, { size: 7, maze: null, seed: 'a', coins: 2 });
    expect([game.state, game.move('right')]).to.eql(['loading', false]);
    await game.loaded;
    expect(heard.map(([, { state }]) => state)).to.eql(['loading', 'ready']);
  });

  it('keeps the game through equal values, looks and fallback content', async () => {
    const game = await mount('<maze-game size="6" time-limit="30"></maze-game>');
    game.move(game.hint()[0]);
    Object.assign(game, {
      size: 6,
      timeLimit: '30',
      seed: null,
      sight: 2,
      muted: true,
      theme: 'neon',
      lang: 'fr',
      hints: true,
    });
    game.append('Your browser shows no maze.');
    await drawn(game);
    expect([game.state, game.moves]).to.eql(['playing', 1]);
  });

  it('sees a child that changes late', async () => {
    const game = await mount(`<maze-game><script type="text/plain">${SHORT}</script></maze-game>`);
    (game.firstChild!.firstChild as Text).data = LONG;
    await game.loaded;
    expect(game.level!.width).to.equal(6);
  });

  it('takes properties that were set before the upgrade', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<maze-game></maze-game>';
    const game = Object.assign(template.content.firstChild as MazeGame, { size: 8, timeLimit: 20 });
    (await fixture('<div></div>')).append(game);
    await game.loaded;
    expect([game.level!.width, game.level!.time]).to.eql([8, 20]);
  });

  it("lets attributes override a file's settings", async () => {
    const game = await mount(
      `<maze-game time-limit="0" target-score="20"><pre>time: 9\ntarget: 40\n#####\n#*cc#\n#####</pre></maze-game>`,
    );
    expect([game.level!.time, game.level!.target]).to.eql([0, 20]);
  });

  for (const [markup, code, words] of [
    ['size="2">', 'bad-setting', 'size="2"'],
    ['time-limit="soon">', 'bad-setting', 'time-limit="soon"'],
    ['sight="far">', 'bad-setting', 'sight="far"'],
    ['icons="hero=🐭">', 'bad-setting', 'player'],
    [`><code>${LONG}</code>`, 'bare-text', '<pre>'],
    [`questions="${urlOf(' ')}">`, 'empty', 'Questions:'],
    [`>${LONG}`, 'bare-text', '<pre>'],
    ['src="/no-such-maze.txt">', 'http-status', 'HTTP 404'],
    [`src="${urlOf('<!doctype html><title>Sign in</title>')}">`, 'html-page', 'web page'],
    ['maze="#####/#*<-#/#####">', 'unknown-symbol', '<'],
  ]) {
    it(`shows and reports ${code} for ${markup.slice(0, 24)}`, async () => {
      const root = await fixture('<div></div>');
      root.innerHTML = `<maze-game ${markup}</maze-game>`;
      const game = root.firstChild as MazeGame;
      const heard = record(game, 'loaderror');
      await drawn(game);
      expect([game.state, game.level, heard.length, heard[0][1].code]).to.eql(['error', undefined, 1, code]);
      expect(textIn(game, '[role=alert]')).to.equal(heard[0][1].message);
      expect(heard[0][1].message).to.include(words);
    });
  }

  it('recovers when a bad sight is mended', async () => {
    const game = await mount('<maze-game sight="far"></maze-game>');
    game.sight = 3;
    await game.loaded;
    expect(game.state).to.equal('ready');
  });

  it('reads long settings and fallback content in linear time', async () => {
    const long = 2e6;
    const game = await mount(`<maze-game icons="${'a'.repeat(long)}"></maze-game>`);
    const bubbles = await mount<BubbleGame>(`<bubble-game>${'\n'.repeat(long)}x</bubble-game>`);
    expect([game.state, bubbles.state]).to.eql(['error', 'menu']);
    for (const search of [`?icons=${'a'.repeat(long)}`, '?maze='.repeat(long / 6)]) {
      expect((await readLink({ search, hash: '' })).icons).to.equal(undefined);
    }
  });

  it('shows a title as text', async () => {
    const game = await mount(
      `<maze-game src="${urlOf(`title: <img src=x>\ntime: 9\n${LONG}`)}"></maze-game>`,
    );
    expect([textIn(game, '.title'), find(game, 'img')]).to.eql(['<img src=x>', undefined]);
  });
});

describe('a slow server', () => {
  const time = useFakeTime();
  const realFetch = fetch;
  afterEach(() => (window.fetch = realFetch));

  /** Mounts a game and gives its request, which stays open until it is answered or aborted. */
  async function pending() {
    const root = await fixture('<div></div>');
    return new Promise<{ game: MazeGame; signal: AbortSignal; answer(body: BodyInit): void }>((requested) => {
      window.fetch = (_, init) =>
        new Promise((resolve, reject) => {
          const signal = init!.signal!;
          window.fetch = realFetch;
          signal.onabort = () => reject(signal.reason);
          requested({
            game: root.firstChild as MazeGame,
            signal,
            answer: (body) => resolve(new Response(body)),
          });
        });
      root.innerHTML = `<maze-game src="${urlOf(LONG)}"></maze-game>`;
    });
  }

  it('never replaces a newer src', async () => {
    const { game, answer } = await pending();
    const heard = record(game, 'statechange');
    answer(LONG);
    game.src = urlOf(SHORT);
    await game.loaded;
    expect([game.level!.width, heard.length]).to.eql([5, 1]);
  });

  it('is dropped when the element is removed, and asked again when it is back', async () => {
    const { game, signal } = await pending();
    const parent = game.parentNode!;
    game.remove();
    await game.loaded;
    expect([signal.aborted, time.timers()]).to.eql([true, 0]);
    parent.append(game);
    await game.loaded;
    expect(game.state).to.equal('ready');
  });

  it('ends in an error with a retry button', async () => {
    const { game } = await pending();
    time.tick(15);
    await drawn(game);
    expect(textIn(game, '[role=alert]')).to.include('stopped answering');
    await click(buttonNamed(game, 'Try again'));
    await game.loaded;
    expect(game.state).to.equal('ready');
  });

  it('is asked less and less often by a page that restarts on every error', async () => {
    const game = await mount('<maze-game></maze-game>');
    const times: number[] = [];
    game.addEventListener('loaderror', () => (times.push(performance.now()), game.restart()));
    game.size = 'huge';
    for (let second = 0; second < 8; second++) {
      await nextFrame();
      time.tick(1);
    }
    expect(times).to.eql([0, 0, 1000, 3000, 7000]);
    game.size = 6;
    await game.loaded;
    expect(game.state).to.equal('ready');
  });

  it('is cut off at the size limit', async () => {
    const { game, answer } = await pending();
    let megabytes = 0;
    answer(
      new ReadableStream({
        pull: (stream) => (megabytes++, stream.enqueue(new Uint8Array(2 ** 20).fill(35))),
      }),
    );
    await drawn(game);
    expect(textIn(game, '[role=alert]')).to.include('16 MB');
    expect(megabytes).to.be.below(24);
  });
});
