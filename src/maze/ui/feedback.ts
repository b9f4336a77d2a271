import { withoutTex } from '../../quiz/tex.js';
import type { Frame } from '../../shell/frame.js';
import type { Tune } from '../../shell/sound.js';
import type { Direction } from '../grid.js';
import type { MazeRound } from '../round.js';
import type { MazeSession } from '../session.js';
import { surroundings } from './narration.js';
import { verdictOn } from './question-screen.js';
import { signed } from './sprites.js';
import type { MazeSay } from './strings.js';

const TUNES: Record<string, Tune> = {
  coin: ['square', 0.06, 14, 19],
  heart: ['triangle', 0.08, 7, 12, 16, 19],
  bomb: ['sawtooth', 0.1, -22, -29, -36],
  teleport: ['sine', 0.035, 0, 5, 10, 15, 20, 25],
  roundwon: ['triangle', 0.11, 3, 7, 10],
  correct: ['sine', 0.09, 10, 15],
  wrong: ['sine', 0.13, -7, -10],
};

/** Turns effects into sounds, spoken messages, and the little that the view must remember about them. */
export class Feedback {
  /** The hint on the board, until the player leaves it. */
  hint: Direction[] = [];
  /** While a key or button repeats, messages wait, so that they do not flood a screen reader. */
  holding = false;

  #frame: Frame;
  #say: MazeSay;
  #news?: string;
  #round?: MazeRound;

  constructor(frame: Frame, say: MazeSay) {
    this.#frame = frame;
    this.#say = say;
  }

  react({ type, detail }: MazeSession['effects'][number], session?: MazeSession): void {
    this.#follow(session?.round);
    const frame = this.#frame;
    const say = this.#say;
    if (type === 'statechange') {
      frame.entered(detail.state);
      frame.play(TUNES[detail.state]);
      if (detail.state !== 'playing') this.hint = [];
    } else if (type === 'move') {
      this.hint = detail.direction === this.hint[0] ? this.hint.slice(1) : [];
      this.#news ??= '';
    } else if (type === 'bump') {
      this.#news ??= `${say('wall')}. `;
    } else if (type === 'teleport') {
      frame.play(TUNES[type]);
    } else if (type === 'collect') {
      frame.play(TUNES[detail.item]);
      this.#news += `${say(detail.item as 'coin')} ${signed(detail.points)}. ${say('score')} ${detail.score}. `;
    } else if (type === 'hint') {
      this.hint = detail.directions;
      this.#news = undefined;
      frame.announce(`${say('hint')}: ${this.hint.map((direction) => say(direction)).join(', ')}`);
    } else if (type === 'answer') {
      const verdict = detail.correct ? 'correct' : 'wrong';
      frame.play(TUNES[verdict]);
      if (detail.correct) this.#news = `${say(verdict)} `;
    }
    const tries = (type === 'answer' || type === 'slip') && session?.tries;
    if (tries) frame.announce(withoutTex(verdictOn(tries, say).join(' ').trim()));
  }

  /** Describes where the moves since the last message have led. */
  narrate(session?: MazeSession): void {
    this.#follow(session?.round);
    if (this.holding || this.#news === undefined) return;
    if (session?.live) this.#frame.announce(this.#news + surroundings(session.round, this.#say));
    this.#news = undefined;
  }

  /** Forgets the last try when another begins, and describes the new one unless the page has only just loaded. */
  #follow(round?: MazeRound): void {
    if (round === this.#round) return;
    this.#news = this.#round && '';
    this.#round = round;
    this.hint = [];
  }
}
