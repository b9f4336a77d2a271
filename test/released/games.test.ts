// The JSON files here were recorded from the build of release 0.1.0. Add to them, but never rewrite one.
import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../src/bubble-game.js';
import { askQuestion, formatMaze, planGame, type MazeSettings } from '../../src/core.js';
import type { MazeGame } from '../../src/maze-game.js';
import { drawn, figuresIn, mount, record, useFakeTime } from '../helpers/element.js';
import { projectFile } from '../helpers/text.js';
import { observe, perform } from './observe.js';

interface Seeds {
  games: { settings: MazeSettings; fingerprint: number; rounds: string[][]; choices: string[][] }[];
  files: { maze: string; fingerprint: number }[];
  quizzes: { text: string; id: string }[];
}

interface Saved extends Record<'name' | 'markup' | 'saved' | 'entry' | 'rest', string> {
  elapsed: number;
  seen: { state: string };
  end: object;
  win?: object;
}

const seeds: Seeds = JSON.parse(await projectFile('test/released/seeds.json'));
const saves: Saved[] = JSON.parse(await projectFile('test/released/saves.json'));

describe('a released', () => {
  for (const { settings, ...expected } of seeds.games) {
    it(`seed gives the same game for ${JSON.stringify(settings)}`, () => {
      const plan = planGame(settings);
      const seed = `${settings.seed}`;
      expect({
        fingerprint: plan.fingerprint(),
        rounds: plan.gates.map((_, round) => formatMaze(plan.level(round, seed)).trim().split('\n')),
        choices: plan.questions.map((question, index) => askQuestion(question, index, seed).choices),
      }).to.eql(expected);
    });
  }

  it('maze file keeps its fingerprint', () => {
    for (const { maze, fingerprint } of seeds.files) {
      expect(planGame({ maze }).fingerprint(), maze).to.equal(fingerprint);
    }
  });

  it('quiz keeps the identity that an LMS files first tries under', () => {
    for (const { text, id } of seeds.quizzes) {
      expect(planGame({ questions: text }).fingerprint().toString(36), text).to.equal(id);
    }
  });
});

for (const { name, markup, saved, entry, elapsed, seen, rest, end, win } of saves) {
  describe(`${name}, as released,`, () => {
    useFakeTime();
    beforeEach(() => sinon.stub(Date.prototype, 'toISOString').returns('2027-01-04T12:00:00.000Z'));
    afterEach(() => localStorage.clear());

    function expectSameEnd(game: MazeGame): void {
      const heard = record(game, 'win');
      perform(game, rest);
      expect(observe(game)).to.eql(end);
      expect(heard).to.have.length(win ? 1 : 0);
      if (win) expect(heard[0][1]).to.include(win);
    }

    it('goes on from its save', async () => {
      const game = await mount(markup);
      await game.restore(saved);
      expect([observe(game), game.elapsed]).to.eql([seen, elapsed]);
      expectSameEnd(game);
    });

    it('goes on from its `remember` entry', async () => {
      localStorage.setItem('maze-game:kept', entry);
      const game = await mount(markup.replace(/^<[\w-]+/, '$& remember="kept"'));
      await drawn(game);
      if (seen.state === 'won') expect(figuresIn(game, '.card')).to.include({ 'Best time': '1.5' });
      game.start();
      expect([observe(game), game.elapsed]).to.eql([seen, elapsed]);
      expectSameEnd(game);
    });
  });
}
