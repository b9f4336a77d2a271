import { expect, oneEvent } from '@open-wc/testing';
import {
  buttonNamed,
  click,
  drawn,
  figuresIn,
  find,
  findAll,
  record,
  textIn,
  useFakeTime,
} from '../../helpers/element.js';
import type { BubbleGame } from '../../../src/bubble-game.js';
import { DOOMED, EASY, mountBubbles, settled, skipAnimations } from './helpers.js';

const buttons = (game: BubbleGame) =>
  findAll(game, '.actions button').map((button) => button.ariaLabel ?? button.textContent.trim());

async function choose(game: BubbleGame, ...names: string[]): Promise<void> {
  for (const name of names) {
    await click(findAll(game, '.actions button')[buttons(game).indexOf(name)]);
    await drawn(game);
  }
}

function pickFile(game: BubbleGame, text: string): void {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'level.txt'));
  Object.assign(find<HTMLInputElement>(game, 'input'), { files: transfer.files }).dispatchEvent(
    new Event('change'),
  );
}

const ballsDrawn = (game: BubbleGame) =>
  findAll(game, '.scene > g > .rim').reduce(
    (sum, path) => sum + path.getAttribute('d')!.split('M').length - 1,
    0,
  );

describe('<bubble-game>', () => {
  it('goes through its pages without changing size', async () => {
    const game = await mountBubbles();
    const size = () => [game.offsetWidth, game.offsetHeight];
    const first = size();
    expect(buttons(game)).to.eql([1, 2, 3, 4, 5, 6].map((n) => `Level ${n}`).concat('Open a level…', 'Quit'));
    const steps = [
      ['Quit', 'menu'],
      ['Start', 'menu'],
      ['Level 6', 'ready'],
      ['Start', 'playing'],
    ];
    for (const [name, state] of steps) {
      await choose(game, name);
      expect([game.state, size()]).to.eql([state, first]);
    }
    await click(buttonNamed(game, 'Pause'));
    expect(buttons(game)).to.eql(['Resume', 'Restart', 'Menu']);
    await choose(game, 'Menu');
    expect([game.state, size()]).to.eql(['menu', first]);
  });

  it('asks before its menu drops a game in progress', async () => {
    const game = await mountBubbles('stage="6"');
    game.shoot(0);
    game.pause();
    await settled(game);
    await choose(game, 'Menu');
    expect([textIn(game, '.title'), buttons(game)]).to.eql(['Leave this game?', ['Keep playing', 'Leave']]);
    await choose(game, 'Keep playing');
    expect([game.state, game.moves]).to.eql(['paused', 1]);
    await choose(game, 'Menu', 'Leave');
    expect(game.state).to.equal('menu');
  });

  it('reports a shot at once, then the win', async () => {
    const game = await mountBubbles('', EASY);
    const heard = record(game, 'statechange', 'move', 'win');
    expect(game.shoot(10)).to.be.true;
    expect(heard.map(([type]) => type)).to.eql(['statechange', 'move', 'statechange', 'win']);
    expect(heard[1][1]).to.eql({ angle: 10, popped: 6, dropped: 0, remaining: 0, moves: 1, score: 60 });
    expect(heard[3][1]).to.include({ score: 60, moves: 1, seed: 'a', stage: 1 });
    expect(game.shoot(0)).to.be.false;
  });

  it('draws the old board during the flight, and the result only after the collapse', async () => {
    const game = await mountBubbles('', EASY);
    const opacity = () => getComputedStyle(find(game, '.screen')).opacity;
    game.shoot(0);
    await drawn(game);
    expect([ballsDrawn(game), opacity()]).to.eql([5, '0']);
    await skipAnimations(game);
    expect([ballsDrawn(game), opacity()]).to.eql([0, '0']);
    await settled(game);
    expect([findAll(game, '.effects *').length, opacity()]).to.eql([0, '1']);
  });

  it('draws the true board after shots in a row, or a restart in mid-flight', async () => {
    const game = await mountBubbles('stage="6"');
    for (const angle of [-40, 0, 40]) game.shoot(angle);
    await settled(game);
    expect(ballsDrawn(game)).to.equal(game.remaining);
    game.shoot(20);
    game.restart();
    await drawn(game);
    expect([ballsDrawn(game), findAll(game, '.effects *').length]).to.eql([60, 0]);
  });

  it('says why it was lost', async () => {
    const game = await mountBubbles('', DOOMED);
    const heard = record(game, 'lose');
    game.shoot(0);
    await settled(game);
    expect(heard[0][1]).to.include({ reason: 'line' });
    expect(textIn(game, '.card')).to.include('A ball crossed the line.');
  });

  it('leads from a won level to the next', async () => {
    const game = await mountBubbles('stage="1" match="2"');
    for (let shot = 0; game.state !== 'won'; shot++) {
      if (game.state === 'lost') game.restart();
      game.shoot(((shot * 37) % 120) - 60);
    }
    await settled(game);
    await choose(game, 'Next level');
    expect([game.state, textIn(game, '.title')]).to.eql(['ready', 'Level 2']);
  });

  it('offers no easier level beside the author’s own', async () => {
    const game = await mountBubbles('src="/mazes/bubbles/6-rainbow-wall.txt"');
    await choose(game, 'Menu');
    expect(buttons(game)).to.eql(['Level 1', 'Quit']);
    await choose(game, 'Level 1');
    expect(game.remaining).to.equal(60);
  });

  for (const [attributes, children, message] of [
    ['stage="7"', '', 'from 1 to 6'],
    ['match="many"', '', 'match="many"'],
    ['', '<pre>11x11</pre>', 'Line 1, column 3'],
    ['', '112233\n112233', '<pre>'],
  ]) {
    it(`shows the error for ${attributes || JSON.stringify(children)}`, async () => {
      const game = await mountBubbles(attributes, children);
      expect(game.state).to.equal('error');
      expect(textIn(game, '[role=alert]')).to.include(message);
    });
  }

  describe('with a clock', () => {
    const time = useFakeTime();
    afterEach(() => localStorage.clear());

    it('times out, unless the player lifts the limit', async () => {
      const game = await mountBubbles('stage="1" time-limit="5"');
      const heard = record(game, 'timeout', 'lose');
      await choose(game, 'Start');
      time.tick(5);
      await drawn(game);
      expect(heard.map(([type]) => type)).to.eql(['timeout', 'lose']);
      await choose(game, 'Try again');
      expect(buttons(game)).to.include.members(['5 seconds', '50 seconds']);
      await choose(game, 'No limit', 'Start');
      time.tick(99);
      expect(game.state).to.equal('playing');
    });

    it('remembers a level that the player opened, with its balls and time', async () => {
      const game = await mountBubbles('remember="mine"');
      pickFile(game, 'Title: <b>Mine</b>\nTime: 45s\n1234567\n7654321');
      await oneEvent(game, 'statechange');
      game.shoot(30);
      time.tick(2);
      await settled(game);
      const [figures, scene] = [
        figuresIn(game, '.figures'),
        findAll(game, '.scene .symbol').map((path) => path.getAttribute('d')),
      ];
      game.remove();
      const again = await mountBubbles('remember="mine"');
      expect([again.state, again.elapsed, textIn(again, '.title')]).to.eql(['ready', 2, '<b>Mine</b>']);
      expect(figuresIn(again, '.figures')).to.eql(figures);
      expect(findAll(again, '.scene .symbol').map((path) => path.getAttribute('d'))).to.eql(scene);
    });
  });
});
