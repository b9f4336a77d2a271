import type { Tune } from '../../play/tune.js';
import type { Frame } from '../../shell/frame.js';
import type { Direction } from '../grid.js';
import type { MazeRound } from '../round.js';
import type { MazeSession } from '../session.js';
import { nameOf, surroundings, whereabouts } from './narration.js';
import type { RuleViews } from './rule-views.js';
import { signed } from './sprites.js';
import type { MazeSay } from './strings.js';

const TUNES: Record<string, Tune> = {
  /** For a host's items, which have none of their own. */
  collect: ['sine', 0.07, 12, 19],
  roundwon: ['triangle', 0.11, 3, 7, 10],
  wrong: ['sine', 0.13, -7, -10],
};

/** A right answer sounds a note longer for each before it in the streak. */
const CHEER = [10, 15, 19, 22, 27, 31];

/** Turns effects into sounds, spoken messages, and the little that the view must remember about them. */
export class Feedback {
  /** The hint on the board, until the player leaves it. */
  hint: Direction[] = [];
  /** While a key or button repeats, messages wait, so that they do not flood a screen reader. */
  holding = false;
  /** Why the last move failed, where a tile and no wall was in the way. */
  notice = '';

  #frame: Frame;
  #say: MazeSay;
  #views: RuleViews;
  #news?: string;
  #round?: MazeRound;

  constructor(frame: Frame, say: MazeSay, views: RuleViews) {
    this.#views = views;
    this.#frame = frame;
    this.#say = say;
  }

  react(effect: MazeSession['effects'][number], session?: MazeSession): void {
    const { type, detail } = effect;
    this.#follow(session?.round);
    const frame = this.#frame;
    const say = this.#say;
    if (type === 'statechange') {
      frame.entered(detail.state);
      if (!session?.rules.rooms) frame.play(TUNES[detail.state]);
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
    } else if (type === 'answer' && !detail.correct) {
      frame.play(TUNES.wrong);
    } else if (type === 'cheer') {
      const { streak } = detail;
      frame.play(['sine', 0.08, ...CHEER.slice(0, Math.max(2, streak + 1))]);
      this.#news = `${say('correct')} ${streak > 1 ? `${say('streak', { n: streak })} ` : ''}`;
      if (session?.state === 'roundwon') frame.announce(this.#news);
    }
    for (const view of this.#views.all) {
      const news = view.react?.(effect, session!);
      if (news) this.#news = `${this.#news ?? ''}${news} `;
    }
  }

  /** Describes where the moves since the last message have led. */
  narrate(session?: MazeSession): void {
    this.#follow(session?.round);
    if (this.holding || this.#news === undefined) return;
    if (session?.live) {
      // What is near and may matter comes before the ways.
      const lines = [...this.#views.gather('surroundings'), surroundings(session.round, this.#say)];
      this.#frame.announce(this.#news + lines.join(' '));
    }
    this.#news = undefined;
  }

  /** Answers the player's question where they are. */
  locate({ round }: MazeSession): void {
    this.#frame.announce([whereabouts(round, this.#say), ...this.#views.gather('whereabouts')].join(' '));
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
