import { expect } from '@open-wc/testing';
import { parseBubbleLevel } from '../../src/bubbles/level.js';
import { GOLD, RAINBOW } from '../../src/bubbles/round.js';
import {
  BubbleSession,
  planBubbles,
  type BubbleChoice,
  type BubbleSettings,
} from '../../src/bubbles/session.js';
import { STAGES } from '../../src/bubbles/stages.js';
import { readSave, writeSave } from '../../src/play/save.js';
import { bestAngle } from './bot.js';

const FILES = ['1-heart', '2-stairs', '3-layer-cake', '4-flowers', '5-confetti', '6-rainbow-wall'];
const SECONDS_A_SHOT = 2.5;

let seconds = 0;
const begin = (settings: BubbleSettings, choice: BubbleChoice = { seed: 'a' }) =>
  new BubbleSession(planBubbles(settings), choice, () => seconds * 1000);

function play(session: BubbleSession, shots = Infinity): BubbleSession {
  session.start();
  while (session.live && shots--) {
    seconds += SECONDS_A_SHOT;
    session.shoot(bestAngle(session.round));
  }
  return session;
}

describe('the built-in levels', () => {
  it('are the files in mazes/bubbles', async () => {
    const texts = await Promise.all(
      FILES.map(async (name) => (await fetch(`/mazes/bubbles/${name}.txt`)).text()),
    );
    expect(texts.map(parseBubbleLevel)).to.eql(STAGES.map(parseBubbleLevel));
  });

  it('give stars by the shots taken for each ball', () => {
    const [quick, slow] = [1, 6].map((stage) => play(begin({ stage }, { seed: 'b' })));
    expect(quick.goals.map(({ n }) => n)).to.eql([28, 17]);
    expect([quick.result.stars, slow.result.stars]).to.eql([
      3,
      1 + [45, 27].filter((most) => slow.result.moves <= most).length,
    ]);
  });

  it('are won by a simple bot at a human pace, each in more shots than the last', () => {
    const shots = STAGES.map((_, index) => {
      const games = [...'abcdefgh'].map((seed) => play(begin({ stage: index + 1 }, { seed })));
      expect(games.map(({ state }) => state)).to.eql(Array(8).fill('won'));
      return games.reduce((sum, { round }) => sum + round.moves, 0);
    });
    expect(shots).to.eql([...shots].sort((a, b) => a - b));
  });
});

describe('BubbleSession', () => {
  it('opens on the menu only when no level is given, and shoots nothing there', () => {
    expect([{}, { stage: 2 }, { level: '11111' }].map((settings) => begin(settings).state)).to.eql([
      'menu',
      'ready',
      'ready',
    ]);
    expect(begin({}).shoot(0)).to.be.false;
  });

  it('times out, later for each gold ball', () => {
    const session = begin({ stage: 1 });
    session.round.queue[0] = GOLD;
    session.shoot(0);
    seconds += 69.5;
    session.tick();
    expect(session.state).to.equal('playing');
    seconds += 0.5;
    expect(session.shoot(0)).to.be.false;
    expect(session).to.include({ state: 'lost', reason: 'timeout', elapsed: 70 });
  });

  it('holds the cannon to 80 degrees, and refuses what is no angle', () => {
    const session = begin({ stage: 2 });
    expect([NaN, undefined, 'left'].map((angle) => session.shoot(angle as number))).to.eql([
      false,
      false,
      false,
    ]);
    session.shoot(-Infinity);
    expect(session.effects.at(-1)!.detail).to.include({ angle: -80 });
  });

  it('does not add a game left for the menu to the next result', () => {
    const session = play(begin({ stage: 1 }));
    const { score } = session.result;
    session.openMenu();
    session.restart();
    expect(play(session).result).to.include({ score, stage: 1 });
  });

  for (const [name, choice] of Object.entries({
    'a built-in level': { seed: 'b', stage: 6 },
    'a level that the player opened': {
      seed: 'b',
      stage: 0,
      opened: parseBubbleLevel('Time: 999/Row: 16/Color: 4'),
    },
  })) {
    it(`continues a save of ${name} exactly`, () => {
      const original = play(begin({}, choice), 8);
      const copy = readSave(writeSave(original), (choice) => begin({}, choice));
      expect(copy.snapshot('whole')).to.eql(original.snapshot('whole'));
      original.setAway(true);
      const result = play(copy).result;
      original.setAway(false);
      expect(play(original).result).to.eql(result);
      expect(original.state).to.equal('won');
    });
  }

  // Players have saves like these. They must open in every release.
  for (const [name, saved, title, remaining, score] of [
    [
      'a built-in level',
      `1:bdq0ip:[953952911,{"seed":"b","stage":2},{"state":"playing","index":0,"elapsed":3,"timeScale":1,"retries":0,"extended":false,"totals":{"moves":0,"elapsed":0,"score":0},"round":{"cells":[1,1,3,3,2,2,1,1,3,2,2,3,3,1,1,2,2,3,3,3,1,1,0,0,3,3,1,1,1,0,0,3,3,1,1,2,0,0,0,0,0,0,2],"queue":[1,3],"moves":2,"score":50,"timeLimit":60}}]`,
      undefined,
      31,
      100,
    ],
    [
      'a level that the player opened',
      `1:1s98ynj:[953952911,{"seed":"b","stage":0,"opened":{"title":"Mine","time":99,"columns":6,"rows":9,"cells":[1,1,2,2,3,3,2,2,1,1,3,3,3,3,2,2,1,1],"generated":false}},{"state":"playing","index":0,"elapsed":3,"timeScale":1,"retries":0,"extended":false,"totals":{"moves":0,"elapsed":0,"score":0},"round":{"cells":[1,1,2,2,3,3,2,2,1,1,3,3,0,0,2,2,1,1,0,0,0,0,0,3],"queue":[1,2],"moves":2,"score":30,"timeLimit":99}}]`,
      'Mine',
      6,
      190,
    ],
  ] as const) {
    it(`opens a version 1 save of ${name}`, () => {
      const session = readSave(saved, (choice) => begin({}, choice));
      expect([session.state, session.elapsed, session.level.title]).to.eql(['playing', 3, title]);
      for (const angle of [0, 40, -50]) session.shoot(angle);
      expect(session.round).to.deep.include({ remaining, score, moves: 5, queue: [RAINBOW, 1] });
    });
  }

  it('refuses a save from other settings', () => {
    const saved = writeSave(begin({}, { seed: 'a', stage: 6 }));
    for (const settings of [
      { level: '11111' },
      { match: 4 },
      { timeLimit: 9 },
      { seed: 'x' },
      { stage: 6 },
    ]) {
      expect(() => readSave(saved, (choice) => begin(settings, choice))).to.throw('another game');
    }
  });
});
