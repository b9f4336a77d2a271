import { css, html } from 'lit';
import { baseStyles } from '../../shell/base-styles.js';
import { icon } from '../../shell/icons.js';
import type { Phrases } from '../../shell/page-state.js';
import { PartElement } from '../../shell/part-element.js';
import type { Theme } from '../../shell/theme.js';
import { Words } from '../../shell/words.js';
import { DIRECTIONS, type Direction } from '../grid.js';
import { requestMove } from './move-request.js';
import { MAZE_STRINGS } from './strings.js';

const ARROWS = ['m6 15 6-6 6 6', 'm9 6 6 6-6 6', 'm6 9 6 6 6-6', 'm15 6-6 6 6 6'];
const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 130;

/**
 * Four arrow buttons that ask for moves, and repeat while held.
 *
 * @tag maze-controls
 * @fires {CustomEvent<MoveRequest>} move-request - A button was pressed, or is being held.
 * @csspart arrow - Each button.
 */
export class MazeControls extends PartElement {
  static override properties = { active: {}, strings: { type: Object } };

  static override styles = [
    baseStyles,
    css`
      .root {
        display: grid;
        grid-template-areas: '. up .' 'left down right';
        grid-auto-columns: clamp(44px, 15cqi, 60px);
        justify-content: center;
        gap: 4px;
        /* Left is left in every language. */
        direction: ltr;
      }
      button {
        aspect-ratio: 1;
        min-height: 44px;
        padding: 0;
        color: var(--_accent);
        font-size: 20px;
        -webkit-user-select: none;
        user-select: none;
      }
      button:active,
      .lit {
        background: var(--_accent);
        color: var(--_background);
      }
      @container game (min-width: 560px) {
        .root {
          grid-auto-columns: 48px;
        }
      }
    `,
  ];

  /** The button to light, as for a key that is down. */
  declare active?: Direction;
  /** Strings that replace the built-in ones, by key. */
  declare strings?: Phrases | null;
  declare theme?: Theme;

  #words = new Words(this, MAZE_STRINGS);
  #timer = 0;
  /** Whether the press that ends in the next click has already asked for its move. */
  #asked = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  override render() {
    return html`<div
      class="root"
      @pointerup=${this.#release}
      @pointercancel=${this.#release}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${DIRECTIONS.map(
        (direction, side) =>
          html`<button
            part="arrow ${direction}"
            class=${direction === this.active ? 'lit' : ''}
            .style=${`grid-area:${direction}`}
            aria-label=${this.#words.say(direction)}
            @pointerdown=${(event: PointerEvent) => this.#press(event, direction)}
            @pointerleave=${this.#release}
            @click=${({ detail }: MouseEvent) => (detail && this.#asked) || requestMove(this, direction)}
          >
            ${icon(ARROWS[side])}
          </button>`,
      )}
    </div>`;
  }

  #press({ button, pointerType }: PointerEvent, direction: Direction): void {
    this.#release();
    if (button) return;
    // A touch may be the start of a scroll, so it asks only once it is lifted or held.
    this.#asked = pointerType !== 'touch';
    const repeat = () => {
      this.#timer = window.setTimeout(repeat, REPEAT_MS);
      requestMove(this, direction, this.#asked);
      this.#asked = true;
    };
    this.#timer = window.setTimeout(repeat, FIRST_REPEAT_MS);
    if (this.#asked) requestMove(this, direction);
  }

  #release(): void {
    clearTimeout(this.#timer);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-controls': MazeControls;
  }
}
