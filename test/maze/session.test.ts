import { expect } from '@open-wc/testing';
import { solveMaze } from '../../src/core.js';
import { begin, errorOf, playGame, playRound } from '../helpers/mazes.js';

const row = (cells: string) =>
  ['#'.repeat(cells.length + 2), `#${cells}#`, '#'.repeat(cells.length + 2)].join('\n');
const types = (effects: { type: string }[]) =>
  effects.map(({ type }) => type).filter((type) => type !== 'statechange');

describe('a maze session', () => {
  it('starts facing an open side, and turns at a wall without counting a move', () => {
    const { session, go } = begin({ maze: '###/#-#/#*#/###' });
    expect(session.round.facing).to.equal(0);
    expect(types(go('l'))).to.eql(['bump']);
    expect([session.round.facing, session.round.moves, session.state]).to.eql([3, 0, 'ready']);
  });

  it('counts each item once, and lets the score go below zero', () => {
    const { session, go } = begin({ maze: row('*!ch.-') });
    const scores = go('rlrrlrr').flatMap(({ type, detail }) =>
      type === 'collect' ? [[detail.item, detail.score, detail.x]] : [],
    );
    expect(scores).to.eql([
      ['bomb', -50, 2],
      ['coin', -30, 3],
      ['heart', 20, 4],
    ]);
    session.restart();
    expect(types(go('r'))).to.eql(['move', 'collect']);
  });

  it('wins at the target and not at an exit', () => {
    const { session, go } = begin({ maze: row('*-cch'), targetScore: 40 });
    expect(types(go('rr'))).not.to.include('win');
    expect(types(go('r'))).to.eql(['move', 'collect', 'roundwin', 'win']);
    expect(session.result).to.include({ score: 40, moves: 3, optimalMoves: null });
  });

  it('loses as soon as the target is out of reach', () => {
    const { session, go } = begin({ maze: row('!*ch'), targetScore: 40 });
    expect(go('l').at(-1)).to.eql({
      type: 'lose',
      detail: { round: 1, moves: 1, elapsed: 0, score: -50, reason: 'unreachable' },
    });
    expect(session.move(1)).to.equal(false);
  });

  it('loses when a portal leads where no treasure can be reached', () => {
    const { session, go } = begin({ maze: row('c*1#1'), targetScore: 20 });
    go('r');
    expect(session.reason).to.equal('unreachable');
  });

  it('refuses a target above what is on offer, with both numbers', () => {
    expect(errorOf(() => begin({ coins: 2, targetScore: 50 })).message).to.match(/50.*40/);
  });

  it('carries the player through a portal in one move, and not back', () => {
    const { session, go } = begin({ maze: row('*1#1.-') });
    expect(go('r').find(({ type }) => type === 'move')!.detail).to.eql({
      direction: 'right',
      from: { x: 1, y: 1 },
      to: { x: 4, y: 1 },
      moves: 1,
    });
    go('rr');
    expect(session.result).to.include({ moves: 3, optimalMoves: 3 });
  });

  it('hints around bombs where it can, and to the nearest treasure for a target', () => {
    expect(begin({ maze: '#####/#*!-#/#...#/#####' }).session.hint()).to.eql([
      'down',
      'right',
      'right',
      'up',
    ]);
    expect(begin({ maze: row('*!-') }).session.hint()).to.eql(['right', 'right']);
    expect(begin({ maze: row('c.*..h-'), targetScore: 70 }).session.hint()).to.eql(['left', 'left']);
  });

  it('ends a hint at a portal', () => {
    expect(begin({ maze: row('*.1#1..-') }).session.hint()).to.eql(['right', 'right']);
  });

  it('runs the clock from the first move, but not while paused or away', () => {
    const { session, go, wait } = begin({ maze: row('*.-') });
    wait(5);
    go('r');
    wait(1.5);
    session.pause();
    wait(5);
    session.resume();
    session.setAway(true);
    wait(5);
    session.setAway(false);
    wait(1);
    go('r');
    wait(5);
    expect([session.elapsed, session.result.elapsed]).to.eql([2.5, 2.5]);
  });

  it('times out once, at exactly the limit', () => {
    const { session, go, wait } = begin({ maze: row('*.-'), timeLimit: 10 });
    go('r');
    wait(60);
    wait(1);
    expect(types(go('r'))).to.eql(['timeout', 'lose']);
    expect(session.elapsed).to.equal(10);
  });

  for (const [scale, seconds] of [
    [10, 99],
    [0, 5000],
  ] as const) {
    it(`lets the player scale the limit by ${scale}, and says so`, () => {
      const { session, go, wait } = begin({ maze: row('*.-'), timeLimit: 10 });
      session.scaleTime(scale);
      go('r');
      wait(seconds);
      go('r');
      expect(session.result).to.include({ timeExtended: true, elapsed: seconds });
    });
  }

  it('gives each round its own time, retries a lost round, and totals only the winning tries', () => {
    const { session, go, wait } = begin({ maze: `${row('*c-')}\n===\ntime: 5\n${row('*h.-')}` });
    go('r');
    wait(7);
    expect(types(go('r'))).to.eql(['move', 'roundwin']);
    session.nextRound();
    go('r');
    wait(5);
    session.restart();
    expect([session.index, session.round.score, session.elapsed]).to.eql([1, 0, 0]);
    go('rrr');
    expect(session.result).to.include({
      moves: 5,
      elapsed: 7,
      score: 70,
      retries: 1,
      rounds: 2,
      optimalMoves: 5,
      run: 'rrrrr',
    });
    session.restart();
    expect([session.index, session.state]).to.eql([0, 'ready']);
    playGame(session);
    expect(session.result).to.include({ moves: 5, retries: 0 });
  });

  it('counts a round once when it is played again before the next', () => {
    const { session, go } = begin({ maze: `${row('*c-')}\n===\n${row('*-')}` });
    go('rlrr');
    session.restart();
    playGame(session);
    expect(session.result).to.include({ moves: 3, score: 20, run: 'rrr' });
  });

  it('grows each generated round, up to the size limit', () => {
    const widths = (size: string) =>
      [0, 1, 2].map((round) => begin({ size, rounds: 3 }).session.plan.level(round, '').width);
    expect(widths('5')).to.eql([5, 7, 9]);
    expect(widths('997x3')).to.eql([997, 999, 1000]);
  });
});

describe('gates', () => {
  const questions = 'Two and two?,4,5,6\nCapital of France?,Paris';

  it('asks while the clock waits, and opens for the right answer only', () => {
    const { session, go, wait } = begin({ maze: row('*??-'), questions });
    go('r');
    wait(9);
    const { choices } = session.rules.quiz!.question!;
    expect(choices).to.have.members(['4', '5', '6']);
    expect([
      session.move(1),
      session.rules.quiz!.answer(choices.indexOf('5')),
      session.rules.quiz!.answer(7),
    ]).to.eql([false, false, false]);
    expect(session.rules.quiz!.answer(choices.indexOf('4'))).to.equal(true);
    expect(
      go('r').flatMap(({ type, detail }) => (type === 'answer' ? [[detail.correct, detail.attempt]] : [])),
    ).to.eql([
      [false, 1],
      [true, 2],
    ]);
    expect(session.rules.quiz!.answer(' pARIS ')).to.equal(true);
    go('r');
    expect(session.result).to.include({ questions: 2, firstTry: 1, elapsed: 0 });
  });

  it('shuffles choices by the seed', () => {
    const shown = (seed: number) => {
      const { session, go } = begin({ maze: row('*?-'), questions: 'Pick?,a,b,c,d', seed });
      go('r');
      return session.rules.quiz!.question!.choices.join('');
    };
    expect(shown(1)).to.equal(shown(1));
    expect(new Set(Array.from({ length: 30 }, (_, seed) => shown(seed)[0])).size).to.equal(4);
  });

  it('does not give a second first try after a restart', () => {
    const { session, go } = begin({ maze: row('*?-'), questions: 'One?,1' });
    go('r');
    session.rules.quiz!.answer('2');
    session.restart();
    playGame(session);
    expect(session.result.firstTry).to.equal(0);
  });

  it('withholds the win until every gate is open', () => {
    const { session, go } = begin({ maze: row('?*-') });
    go('r');
    expect(session.state).to.equal('playing');
    playRound(session);
    expect(session.result).to.include({ moves: 5, optimalMoves: null });
  });

  it('leaves gates without questions to the host', () => {
    const { session, go } = begin({ maze: row('*?-') });
    expect(go('r').at(-1)).to.eql({ type: 'gate', detail: { index: 0, x: 2, y: 1 } });
    session.leaveGate();
    expect([session.state, session.round.cell]).to.eql(['playing', session.round.level.start]);
    go('r');
    expect(session.state).to.equal('question');
  });

  it('grows to fit its questions and shares them among the rounds, in order', () => {
    const many = Array.from({ length: 100 }, (_, index) => `Say ${index}?,${index}`).join('\n');
    for (const algorithm of ['backtracker', 'frontier']) {
      const { session } = begin({ questions: many, rounds: 3, algorithm });
      expect(session.plan.gates).to.eql([34, 33, 33]);
      expect(solveMaze(session.round.level)!.length).to.be.above(34);
      playGame(session);
      const asked = session.effects.flatMap(({ type, detail }) => (type === 'answer' ? detail.index : []));
      expect(asked).to.eql([...Array(100).keys()]);
    }
    expect(errorOf(() => begin({ questions: many, size: 5 })).code).to.equal('does-not-fit');
  });

  it('refuses a drawn maze with another number of gates', () => {
    expect(errorOf(() => begin({ maze: row('*?-'), questions })).code).to.equal('gate-mismatch');
  });
});
