import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import type { BubbleGame } from '../../src/bubble-game.js';
import '../../src/bubble-game.js';
import type { MazeGame } from '../../src/maze-game.js';
import { itInChromium } from '../helpers/browser.js';
import {
  buttonNamed,
  click,
  drawn,
  find,
  findAll,
  mount,
  press,
  record,
  SHORT,
  textIn,
} from '../helpers/element.js';

type Game = MazeGame | BubbleGame;
type Scene = [state: string, markup: string, reach?: (game: MazeGame & Pick<BubbleGame, 'shoot'>) => unknown];

const THEMES = ['light', 'dark', 'garden', 'neon', 'paper'];
const maze = (attributes: string, children = '') => `<maze-game ${attributes}>${children}</maze-game>`;
const quiz = (question: string) =>
  maze('maze="#####/#*?-#/#####"', `<pre slot="questions">${question}</pre>`);
const right = (game: MazeGame) => game.move('right');
const BUBBLES = '<bubble-game stage="1" seed="1"></bubble-game>';

const SCENES: Scene[] = [
  ['ready', maze('settings hints')],
  ['ready', maze('coins="3" bombs="1" target-score="40" time-limit="30" rounds="2"')],
  ['playing', maze(`maze="${SHORT}" time-limit="9"`), right],
  ['paused', maze(''), (game) => game.pause()],
  ['question', quiz('Pick?,a,b'), (game) => right(game) && game.answer('b')],
  ['question', quiz('Type?,1'), right],
  ['question', maze('maze="#####/#*?-#/#####"'), right],
  ['roundwon', maze('maze="####/#*-#/####/===/####/#*-#/####"'), right],
  ['won', maze('maze="####/#*-#/####" win-text="Well done"'), right],
  ['lost', maze('maze="#####/#*!c#/#####" target-score="20"'), right],
  ['ready', maze('grid="hex" shape="heart" hints')],
  ['ready', maze('chasers="4" time-limit="30"')],
  [
    'playing',
    maze('mode="chase" pace="calm" grid="circle"', '<pre slot="questions">Pet?,A dog,An oak</pre>'),
    (game) => game.start(),
  ],
  ['won', maze('maze="####/#*-#/####" seed="daily" share'), right],
  ['error', maze('src="/no-such-maze.txt"')],
  ['menu', '<bubble-game></bubble-game>'],
  ['ready', BUBBLES],
  ['playing', BUBBLES, (game) => game.shoot(10)],
  ['paused', BUBBLES, (game) => game.pause()],
];

async function enter([state, markup, reach]: Scene, width: number): Promise<Game> {
  const game = await mount(`<div style="width:${width}px">${markup}</div>`);
  game.focus();
  reach?.(game as never);
  await drawn(game);
  for (const animation of game.shadowRoot!.getAnimations()) animation.finish();
  expect(game.state).to.equal(state);
  return game;
}

for (const scene of SCENES) {
  describe(`${scene[1].slice(0, 50)} when ${scene[0]}`, () => {
    it('is clean by axe in every theme', async () => {
      const game = await enter(scene, 600);
      for (const theme of THEMES) {
        game.setAttribute('theme', theme);
        await drawn(game);
        await expect(game).to.be.accessible();
      }
    });

    it('has targets of 24 px even at 240 px', async () => {
      const game = await enter(scene, 240);
      for (const { offsetWidth, offsetHeight, outerHTML } of findAll(
        game,
        'button,select,input:not([type=file])',
      )) {
        expect(Math.min(offsetWidth, offsetHeight), outerHTML).to.be.at.least(24);
      }
    });

    it('keeps the focus on what is in front, shows it, and lets Tab leave', async () => {
      const game = await enter(scene, 600);
      const after = document.createElement('input');
      game.after(after);
      expect(
        game.shadowRoot!.activeElement!.matches(find(game, '.screen') ? '.screen *' : '.board'),
      ).to.equal(true);
      for (
        let stops = findAll(game, 'button,select,input,[tabindex]').length;
        stops && document.activeElement === game;
        stops--
      ) {
        await press('Tab');
        const focused = findAll(game, ':focus').at(-1);
        if (focused) expect(getComputedStyle(focused).outlineStyle, focused.outerHTML).to.equal('solid');
      }
      expect(document.activeElement === after).to.equal(true);
    });
  });
}

describe('any player', () => {
  it('can finish a maze by its messages alone', async () => {
    const game = await mount(maze('size="4" seed="by ear"'));
    const ways = ['up', 'right', 'down', 'left'];
    const keys = ['w', 'd', 's', 'a'];
    game.focus();
    await press('w');
    // Keeps a hand on the right wall.
    for (let facing = 1; game.state !== 'won';) {
      const message = textIn(game, '[role=status]')!;
      const ahead = facing;
      facing = [1, 0, 3, 2].map((turn) => (ahead + turn) % 4).find((side) => message.includes(ways[side]))!;
      await press(keys[facing]);
    }
    expect(find(game, '[role=dialog]').getAttribute('aria-label')).to.equal('You did it!');
  });

  for (const choice of ['90 seconds', 'No limit']) {
    it(`can choose ${choice} before a timed game`, async () => {
      const game = await mount(maze(`maze="${SHORT}" time-limit="9"`));
      const heard = record(game, 'win');
      await click(buttonNamed(game, choice));
      expect(buttonNamed(game, choice).getAttribute('aria-pressed')).to.equal('true');
      await press('d', 'd');
      expect(heard[0][1].timeExtended).to.equal(true);
    });
  }

  itInChromium('sees nothing slide with reduced motion', async () => {
    const sliding = async (reducedMotion: 'reduce' | 'no-preference') => {
      await emulateMedia({ reducedMotion });
      const game = await mount(maze(`maze="${SHORT}"`));
      right(game);
      await drawn(game);
      return find(game, '.player').getAnimations().length;
    };
    expect([await sliding('reduce'), await sliding('no-preference')]).to.eql([0, 1]);
  });
});
