import { expect } from '@open-wc/testing';
import { games } from '../helpers/games.js';
import { expectPlayable, hostPage, partsOf, shown, type HostWindow } from '../helpers/host-page.js';

/** Keeps a list of the timers and animation frames that a page is waiting for. */
function timerWatch() {
  const pending = new Set<string>();
  let onDrained = () => {};
  const finish = (name: string) => {
    pending.delete(name);
    queueMicrotask(() => pending.size || onDrained());
  };

  function install(window: HostWindow) {
    const pairs = [
      ['setTimeout', 'clearTimeout', 'timer'],
      ['setInterval', 'clearInterval', 'timer'],
      ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ] as const;
    for (const [start, stop, kind] of pairs) {
      const [realStart, realStop] = [window[start], window[stop]];
      Object.assign(window, {
        [start](callback: (...values: unknown[]) => void, ...rest: unknown[]) {
          const run = (...values: unknown[]) => {
            callback(...values);
            if (start !== 'setInterval') finish(`${kind} ${id}`);
          };
          const id: number = Reflect.apply(realStart, window, [run, ...rest]);
          pending.add(`${kind} ${id}`);
          return id;
        },
        [stop](id: number) {
          Reflect.apply(realStop, window, [id]);
          finish(`${kind} ${id}`);
        },
      });
    }
  }
  /** Never resolves while a timer or frame keeps asking for the next one. */
  const drained = () => new Promise<void>((resolve) => (pending.size ? (onDrained = resolve) : resolve()));
  return { install, pending, drained };
}

const endlessAnimations = (game: Element) =>
  partsOf(game)
    .flatMap((part) => part.getAnimations())
    .filter(
      ({ playState, effect }) => playState === 'running' && effect!.getTiming().iterations === Infinity,
    );

for (const { tag, script, markup, key } of games) {
  describe(`<${tag}> as a guest`, () => {
    it('leaves the focus and the scroll position alone', async () => {
      const { window, document, game } = await hostPage(
        `${script}<input><script>document.querySelector('input').focus()</script>
        <div style="height: 2000px"></div>${markup()}`,
      );
      game.setAttribute('seed', 'another');
      await shown(game);
      game.pause();
      await shown(game);
      game.resume();
      await shown(game);
      expect(document.activeElement!.localName).to.equal('input');
      expect(window.scrollY).to.equal(0);
    });

    it('neither submits nor joins a form around it', async () => {
      const { document, game } = await hostPage(`${script}<form>${markup('settings hints')}</form>`);
      const [form] = document.forms;
      const heard: string[] = [];
      for (const type of ['submit', 'reset']) {
        form.addEventListener(type, (event) => (heard.push(type), event.preventDefault()));
      }
      await expectPlayable(game, key);
      const buttons = partsOf(game).filter((part) => part.matches('button')) as HTMLElement[];
      expect(buttons).not.to.be.empty;
      for (const button of buttons) button.click();
      await shown(game);
      expect(heard).to.eql([]);
      expect(form.elements).to.have.length(0);
    });

    it('carries on when it is moved in the middle of a game', async () => {
      const { document, game } = await hostPage(`${script}${markup()}<aside></aside>`);
      await expectPlayable(game, key);
      const states: string[] = [];
      game.addEventListener('statechange', () => states.push(game.state));
      document.querySelector('aside')!.append(game);
      await shown(game);
      await expectPlayable(game, key);
      expect(states).to.eql([]);
    });

    it('keeps its looks and plays on when it is moved into a frame', async () => {
      const { game } = await hostPage(script + markup());
      const looks = () => partsOf(game).map((part) => getComputedStyle(part).display);
      const before = looks();
      (await hostPage('<p>Elsewhere')).document.body.append(game);
      await shown(game);
      expect(looks()).to.eql(before);
      await expectPlayable(game, key);
    });

    it('keeps fifty games apart, and gives keys to the focused one only', async () => {
      const { all } = await hostPage(script + markup().repeat(50));
      for (const index of [31, 7]) await expectPlayable(all[index], key);
      all[7].pause();
      const expected = Object.assign(Array(50).fill('ready'), { 7: 'paused', 31: 'playing' });
      expect(all.map(({ state }) => state)).to.eql(expected);
    });

    it('has no timer, frame or endless animation before play', async () => {
      const timers = timerWatch();
      const { game } = await hostPage(script + markup(), timers.install);
      expect([...timers.pending]).to.eql([]);
      expect(endlessAnimations(game)).to.have.length(0);
    });

    for (const action of ['pause', 'remove'] as const) {
      it(`comes to rest after ${action}()`, async () => {
        const timers = timerWatch();
        const { game } = await hostPage(script + markup(), timers.install);
        await expectPlayable(game, key);
        expect(timers.pending.size, 'the running clock').to.be.above(0);
        game[action]();
        await timers.drained();
        expect(endlessAnimations(game)).to.have.length(0);
      });
    }
  });
}
