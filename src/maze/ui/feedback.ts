import type { Tune } from '../../play/tune.js';
import type { Frame } from '../../shell/frame.js';
import type { Direction } from '../grid.js';
import type { MazeRound } from '../round.js';
import type { MazeSession } from '../session.js';
import { nameOf, surroundings } from './narration.js';
import type { QuizView } from './quiz-view.js';
import { signed } from './sprites.js';
import type { MazeSay } from './strings.js';

const TUNES: Record<string, Tune> = {
  /** For a host's items, which have none of their own. */
  collect: ['sine', 0.07, 12, 19],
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
  /** Why the last move failed, where a tile and no wall was in the way. */
  notice = '';
  /** Present once the element has had a quiz. */
  quiz?: QuizView;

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
      this.quiz?.aloud.stop();
      frame.entered(detail.state);
      frame.play(TUNES[detail.state]);
      if (detail.state !== 'playing') this.hint = [];
    } else if (type === 'move') {
      this.hint = detail.direction === this.hint[0] ? this.hint.slice(1) : [];
      this.#news ??= '';
      this.notice = '';
      frame.play(session?.round.entered?.sound);
    } else if (type === 'bump') {
      this.notice = detail.barrier ? say('shut', { name: nameOf(detail.barrier, say) }) : '';
      this.#news ??= `${this.notice || `${say('wall')}.`} `;
    } else if (type === 'slide') {
      this.#news += `${say('slid', { n: detail.over.length + 1 })} `;
    } else if (type === 'collect') {
      const { item, points, score } = detail;
      const sound = session?.round.kinds.find(({ name }) => name === item)?.sound ?? TUNES.collect;
      if (sound !== session?.round.entered?.sound) frame.play(sound);
      this.#news += `${nameOf(item, say)}${points ? ` ${signed(points)}. ${say('score')} ${score}` : ''}. `;
    } else if (type === 'hint') {
      this.hint = detail.directions;
      this.#news = undefined;
      frame.announce(`${say('hint')}: ${this.hint.map((direction) => say(direction)).join(', ')}`);
    } else if (type === 'answer') {
      const verdict = detail.correct ? 'correct' : 'wrong';
      frame.play(TUNES[verdict]);
      if (detail.correct) this.#news = `${say(verdict)} `;
    }
    const tries = (type === 'answer' || type === 'slip') && session?.rules.quiz?.tries;
    if (tries) frame.announce(this.quiz!.spokenVerdict(tries));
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
    this.notice = '';
  }
}
