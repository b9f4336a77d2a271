import type { ReactiveElement } from 'lit';
import type { Frame } from '../../shell/frame.js';
import type { Runner } from '../../shell/game-runner.js';
import { claimEvent, isForeignKey, keyName } from '../../shell/keys.js';
import { isSameTap, REACTION_MS } from '../../shell/spill-guard.js';
import { cannonAngle } from '../flight.js';
import { pivotOf } from '../grid.js';
import type { BubbleSession } from '../session.js';
import type { Feedback } from './feedback.js';

const TURNS: Partial<Record<string, number>> = { arrowleft: -1, a: -1, arrowright: 1, d: 1 };
const FINE_STEP = 2;
const COARSE_STEP = 10;
const ENDED = ':is(.won,.lost)';
/** The last balls are still going. A key pressed now was meant as a shot, not for the end screen's button. */
const ENDING = `${ENDED} .effects *`;

/** The player's aim, and the pointer and keys that turn and fire the cannon. */
export class Cannon {
  angle = 0;
  #host: ReactiveElement;
  #runner: Runner<BubbleSession>;
  #frame: Frame;
  #feedback: Feedback;
  #pressed = false;
  /** The press that only woke the game. Neither it nor the other half of a double click shoots. */
  #waking?: PointerEvent;

  constructor(host: ReactiveElement, runner: Runner<BubbleSession>, frame: Frame, feedback: Feedback) {
    this.#host = host;
    this.#runner = runner;
    this.#frame = frame;
    this.#feedback = feedback;
    let last: KeyboardEvent | undefined;
    host.addEventListener('keydown', (event) => {
      if (isForeignKey(event)) return;
      const name = keyName(event);
      const { repeat } = event;
      const turn = TURNS[name];
      const fires = name === ' ' || name === 'enter';
      // A player who taps away at the key is still shooting, until they stop to look.
      const tapping = event.key === last?.key && event.timeStamp - last.timeStamp < REACTION_MS;
      last = event;
      if (name === 'p') {
        if (!repeat) frame.togglePause();
      } else if (turn && this.#playable) {
        this.turn(turn * (event.shiftKey ? COARSE_STEP : FINE_STEP));
      } else if (fires && (event.composedPath()[0] as Element).matches('.board') && runner.session?.live) {
        if (!repeat) this.fire();
      } else if (!(fires && (repeat || host.shadowRoot!.querySelector(tapping ? ENDED : ENDING)))) return;
      claimEvent(event);
      if (this.#playable) frame.sightline.follow();
    });
    // A held key is described once, where it stops.
    host.addEventListener(
      'keyup',
      (event) => TURNS[keyName(event)] && !isForeignKey(event) && this.describe(),
    );
  }

  /** Whether the board is in play, with no screen over it. */
  get #playable(): boolean {
    const { session } = this.#runner;
    return !!session?.live && (session.state === 'playing' || !session.round.timeLimit);
  }

  aim(degrees: number): void {
    this.angle = cannonAngle(degrees);
    this.#host.requestUpdate();
  }

  turn(degrees: number): void {
    if (this.#playable) this.aim(this.angle + degrees);
  }

  describe(): void {
    if (this.#playable) this.#feedback.describeAim(this.#runner.session!.round, this.angle);
  }

  fire = (): void => {
    if (this.#playable) this.#runner.act((session) => session.shoot(this.angle));
  };

  /** Follows a pointer over the scene. One that the browser takes for scrolling never comes up here. */
  point = (event: PointerEvent): void => {
    if (!this.#playable || !event.isPrimary) return;
    const toScene = (event.currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(toScene);
    const [pivotX, pivotY] = pivotOf(this.#runner.session!.round);
    this.aim((Math.atan2(x - pivotX, pivotY - y) * 180) / Math.PI);
    if (event.type === 'pointermove') return;
    // Letting go below the cannon takes the shot back.
    if (this.#pressed && event.type === 'pointerup' && y < pivotY) this.fire();
    const down = event.type === 'pointerdown';
    if (down && !this.#frame.attention.plays(event)) this.#waking = event;
    this.#pressed = down && !event.button && !isSameTap(this.#waking, event);
  };
}
