import { claimEvent } from './keys.js';

/** Input this soon after the last was meant for what was on show before. */
export const REACTION_MS = 500;
/** Taps that go on in one place are given longer to stop. */
const SAME_PLACE_MS = 1000;
/** But not for ever, as the player may by then be trying to answer. */
const LONGEST_MS = 2000;
/** Pixels between two taps on the same spot. */
const SAME_SPOT = 24;

/** The last press that took effect. */
interface Press {
  /** What was on show when it began. */
  scene: string;
  began: number;
  /** When it, or the latest of the spare ones after it, ended. */
  time: number;
  /** Whether another press is on the same spot, or on the same set of buttons. */
  isNear(other: MouseEvent): boolean;
}

const isSameSpot = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT;

/** Whether two presses are one tap or a double one. */
export const isSameTap = (first: MouseEvent | undefined, second: MouseEvent): boolean =>
  !!first && second.timeStamp - first.timeStamp < REACTION_MS && isSameSpot(first, second);

function pressOf(event: MouseEvent, scene: string): Press {
  const pad = (event.target as Element).closest('[part=controls]')?.getBoundingClientRect();
  const isNear = (other: MouseEvent) =>
    pad
      ? other.x >= pad.left && other.x <= pad.right && other.y >= pad.top && other.y <= pad.bottom
      : isSameSpot(event, other);
  return { scene, began: event.timeStamp, time: event.timeStamp, isNear };
}

/**
 * Keeps a spare tap or a held key from answering a question, shooting, or closing a result.
 * Bind it to `pointerdown`, `pointerup`, `click` and `keydown` around the game.
 */
export class SpillGuard {
  readonly capture = true;
  /** Names the screen that is up, or is empty during play. The frame keeps it up to date. */
  scene = '';
  #press?: Press;
  #spare = false;
  /** What was on show at the last click here. */
  #clickedScene?: string;
  #dropped: () => void;

  constructor(dropped: () => void) {
    this.#dropped = dropped;
  }

  handleEvent(event: MouseEvent & Partial<KeyboardEvent>): void {
    const { type } = event;
    // The tools do the same whatever is on show.
    if (type === 'keydown' || (event.target as Element).closest('[part=tools]')) {
      this.#press = undefined;
      if (this.scene && event.repeat && event.key === 'Enter') claimEvent(event);
    } else if (type === 'pointerdown') {
      this.#spare = this.#spills(event);
      if (!this.#spare) return void (this.#press = pressOf(event, this.scene));
      claimEvent(event);
      this.#dropped();
    } else if (type === 'pointerup') {
      // A player who taps on at a screen has not seen it yet. On the board, they may well mean it.
      if (this.#press && (!this.#spare || this.scene)) this.#press.time = event.timeStamp;
    } else if (this.#isSpareClick(event)) claimEvent(event);
    else this.#clickedScene = this.scene;
  }

  /** Whether a screen has come up or gone since the last press, too lately for this one to be meant for that. */
  #spills(event: MouseEvent): boolean {
    const press = this.#press;
    if (!press || !press.scene === !this.scene) return false;
    const near = press.isNear(event);
    const delay = event.timeStamp - press.time;
    const patient = near && event.timeStamp - press.began < LONGEST_MS;
    return this.scene ? delay < (patient ? SAME_PLACE_MS : REACTION_MS) : near && delay < REACTION_MS;
  }

  /** A press that brings up a screen can end in a click on it, and a double click can span two screens. */
  #isSpareClick({ detail: count }: MouseEvent): boolean {
    if (!count || !this.#press) return false;
    return (
      this.#spare ||
      (!!this.scene &&
        (!this.#press.scene || (count > 1 && this.scene !== (this.#clickedScene ?? this.scene))))
    );
  }
}
