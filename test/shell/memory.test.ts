import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../src/bubble-game.js';
import type { BubbleGame } from '../../src/bubble-game.js';
import { generateMaze } from '../../src/core.js';
import type { MazeGame } from '../../src/maze-game.js';
import {
  buttonNamed,
  click,
  drawn,
  figuresIn,
  find,
  mount,
  record,
  SHORT,
  textIn,
  useFakeTime,
  walkToExit,
} from '../helpers/element.js';

const step = (game: MazeGame) => game.move(game.hint()[0]);

async function revisit(game: MazeGame): Promise<MazeGame> {
  game.remove();
  return mount(game.outerHTML);
}

describe('save and restore', () => {
  const time = useFakeTime();

  it('continue a game in another element that is still loading', async () => {
    const game = await mount('<maze-game size="9" time-limit="30"></maze-game>');
    step(game);
    time.tick(4.5);
    const other = game.cloneNode() as MazeGame;
    game.after(other);
    await other.restore(game.save());
    expect([other.state, other.elapsed, other.position, other.level]).to.eql([
      'playing',
      4.5,
      game.position,
      game.level,
    ]);
    time.tick(25.5);
    expect(other.state).to.equal('lost');
  });

  it('refuse a damaged save and harm nothing', async () => {
    const game = await mount('<maze-game></maze-game>');
    step(game);
    const refusal = await game.restore(game.save().slice(0, -9)).catch((error) => error);
    expect([refusal.code, game.state, game.moves]).to.eql(['bad-save', 'playing', 1]);
  });
});

describe('remember', () => {
  const time = useFakeTime();
  const { setItem } = Storage.prototype;
  beforeEach(() => localStorage.clear());
  afterEach(() => (Storage.prototype.setItem = setItem));

  it('stores nothing unless asked', async () => {
    await walkToExit(await mount('<maze-game></maze-game>'));
    expect(localStorage.length).to.equal(0);
  });

  it('brings back the random maze and the progress, with the clock waiting', async () => {
    const first = await mount('<maze-game size="9" remember="a"></maze-game>');
    const game = await revisit(first);
    expect(game.level).to.eql(first.level);
    step(game);
    step(game);
    time.tick(2.5);
    const again = await revisit(game);
    time.tick(9);
    expect([again.position, again.moves, again.elapsed]).to.eql([game.position, 2, 2.5]);
  });

  it('brings back a size that the player picked', async () => {
    const game = await mount('<maze-game settings remember="b"></maze-game>');
    find<HTMLSelectElement>(game, 'select').value = '11';
    await click(buttonNamed(game, 'New maze'));
    expect((await revisit(game)).level).to.eql(game.level);
  });

  it('comes back on the end screen with the best time, without a second win', async () => {
    const game = await mount(`<maze-game maze="${SHORT}" remember="c"></maze-game>`);
    for (const seconds of [2, 7]) {
      game.restart();
      game.move('right');
      time.tick(seconds);
      game.move('right');
    }
    const heard = record(document.body, 'win');
    const again = await revisit(game);
    expect([again.state, heard]).to.eql(['won', []]);
    expect(figuresIn(again, '.card')).to.include({ Time: '7.0', 'Best time': '2.0' });
  });

  it('is not overwritten by a game that nobody played', async () => {
    const idle = await mount('<maze-game size="9" remember="d"></maze-game>');
    const played = await mount(idle.outerHTML);
    step(played);
    played.remove();
    idle.remove();
    (await mount('<maze-game size="8" remember="d"></maze-game>')).remove();
    expect((await mount(idle.outerHTML)).moves).to.equal(1);
  });

  it('never lets an older game overwrite newer progress, and has it catch up', async () => {
    const older = await mount('<maze-game size="9" remember="tabs"></maze-game>');
    step(older);
    const newer = await mount(older.outerHTML);
    while (newer.state !== 'won') step(newer);
    const heard = record(document.body, 'win');
    time.tick(3);
    expect([older.state, heard]).to.eql(['won', []]);
    expect((await revisit(older)).state).to.equal('won');
  });

  it('does not apply a key to progress that the player has not seen', async () => {
    const older = await mount('<maze-game maze="#######/#*...-#/#######" remember="unseen"></maze-game>');
    const newer = await mount(older.outerHTML);
    newer.move('right');
    newer.move('right');
    newer.remove();
    expect([older.move('right'), older.moves, older.move('right'), older.moves]).to.eql([false, 2, true, 3]);
  });

  it('keeps the progress of two games that share a name', async () => {
    const games = [];
    for (const size of [8, 9])
      games.push(await mount(`<maze-game size="${size}" remember="shared"></maze-game>`));
    for (const game of [...games, games[1]]) step(game);
    time.tick(3);
    expect([(await revisit(games[0])).moves, (await revisit(games[1])).moves]).to.eql([1, 2]);
  });

  it('keeps a daily game under way past midnight, then opens on the new day', async () => {
    const date = sinon.stub(Date.prototype, 'toISOString').returns('2027-01-04');
    const first = await mount(
      '<maze-game size="6" seed="daily" remember="daily" win-text="Prize"></maze-game>',
    );
    step(first);
    date.returns('2027-01-05');
    const late = await revisit(first);
    expect([late.level, late.moves]).to.eql([first.level, 1]);
    expect(buttonNamed(late, 'Today’s maze').offsetWidth).to.be.above(0);
    const heard = record(late, 'win');
    while (late.state !== 'won') step(late);
    await drawn(late);
    expect([heard[0][1].seed, textIn(late, '.card')!.includes('Prize')]).to.eql(['2027-01-04', true]);
    const today = await revisit(late);
    expect([today.state, today.level!.open]).to.eql([
      'ready',
      generateMaze({ width: 6, seed: '2027-01-05' }).open,
    ]);
  });

  it('keeps a daily bubble game under way past midnight', async () => {
    const date = sinon.stub(Date.prototype, 'toISOString').returns('2027-01-04');
    const game = await mount<BubbleGame>(
      '<bubble-game stage="6" seed="daily" remember="balls"></bubble-game>',
    );
    game.shoot(0);
    date.returns('2027-01-05');
    expect((await revisit(game as never)).moves).to.equal(1);
  });

  it('leads back from a maze of the player’s own, which earns no reward and no record', async () => {
    const game = await mount(
      '<maze-game seed="mine" remember="own" win-text="Prize"><template slot="won">Code</template><i slot="won">Word</i></maze-game>',
    );
    const { level } = game;
    expect(buttonNamed(game, 'Original maze')).to.equal(undefined);
    game.newGame();
    await walkToExit(game);
    expect([game.textContent, game.querySelector('i')!.offsetWidth]).to.eql(['Word', 0]);
    expect(textIn(game, '.card')).not.to.include('Prize');
    const again = await revisit(game);
    expect([again.state, again.level]).to.eql(['ready', level]);
    again.newGame();
    await drawn(again);
    await click(buttonNamed(again, 'Original maze'));
    again.start();
    time.tick(4);
    await walkToExit(again);
    expect([again.level, again.textContent]).to.eql([level, 'WordCode']);
    expect(figuresIn(again, '.card')).to.include({ 'Best time': '4.0' });
  });

  it('keeps no record of a win with more time, however the limit was lifted', async () => {
    const first = await mount(`<maze-game maze="${SHORT}" time-limit="9" remember="slow"></maze-game>`);
    step(first);
    const game = await revisit(first);
    const heard = record(game, 'win');
    buttonNamed(game, 'No limit').click();
    game.pause();
    game.resume();
    step(game);
    await drawn(game);
    expect([heard[0][1].timeExtended, figuresIn(game, '.card')['Best time']]).to.eql([true, undefined]);
  });

  it('keeps each name apart when the name changes, and ignores an equal one', async () => {
    const game = await mount('<maze-game size="9" remember="one"></maze-game>');
    const moves = [];
    for (const [remember, size] of [
      ['one', 9],
      ['one', 9],
      ['two', 8],
      ['three', 8],
      ['one', 9],
      ['two', 8],
    ]) {
      Object.assign(game, { remember, size });
      await game.loaded;
      step(game);
      moves.push(game.moves);
    }
    expect(moves).to.eql([1, 2, 1, 1, 3, 2]);
  });

  it('calls the page again for a gate that the player waits at', async () => {
    const game = await mount('<maze-game maze="######/#*??-#/######" remember="gate"></maze-game>');
    step(game);
    const heard = record(document.body, 'gate');
    const again = await revisit(game);
    again.openGate(1);
    expect([heard, again.state]).to.eql([[['gate', { index: 0, x: 2, y: 1 }]], 'question']);
    again.openGate(0);
    expect(again.state).to.equal('playing');
  });

  it('replaces a record that is no number, and keeps other games behind an empty save', async () => {
    const game = await mount(`<maze-game maze="${SHORT}" remember="odd"></maze-game>`);
    await walkToExit(game);
    game.remove();
    const stored = () => JSON.parse(localStorage.getItem('maze-game:odd')!);
    const [contest] = Object.keys(stored().bests);
    const entry = { save: '', others: ['another game'], bests: { [contest]: { elapsed: 'x' } } };
    localStorage.setItem('maze-game:odd', JSON.stringify(entry));
    await walkToExit(await mount(game.outerHTML));
    expect(stored()).to.deep.include({
      others: entry.others,
      bests: { [contest]: { elapsed: 0, score: 0 } },
    });
  });

  it('plays on with damaged or full storage', async () => {
    localStorage.setItem('maze-game:e', '{"save":7,"bests":');
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    const game = await mount('<maze-game remember="e"></maze-game>');
    await walkToExit(game);
    expect(game.state).to.equal('won');
  });
});
