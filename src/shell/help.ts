import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { icon, ICONS } from './icons.js';
import { isButtonPress } from './keys.js';

/** The question-mark button and the instructions that it shows on hover, focus and tap. */
export class Help implements ReactiveController {
  #host: ReactiveElement;
  #open = false;
  #hovered = false;
  #keys?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#open;
  }

  button(label: string): TemplateResult {
    return html`<button
      class="tool"
      part="tool"
      aria-label=${label}
      aria-describedby="help"
      @pointerenter=${this.#hover}
      @pointerleave=${this.#hover}
      @focus=${({ target }: Event) => (target as Element).matches(':focus-visible') && this.#show(true)}
      @blur=${() => this.#show(this.#hovered)}
      @click=${() => this.#show(this.#hovered || !this.#open)}
    >
      ${icon(ICONS.help)}
    </button>`;
  }

  panel(lines: string[]): TemplateResult {
    return html`<div
      id="help"
      part="help"
      role="tooltip"
      class=${this.#open ? 'open' : ''}
      @pointerenter=${this.#hover}
      @pointerleave=${this.#hover}
      @click=${this.#close}
    >
      ${lines.map((line) => html`<p>${line}</p>`)}
    </div>`;
  }

  hostDisconnected(): void {
    this.#close();
  }

  #show(open: boolean): void {
    this.#open = open;
    // Any key closes it, wherever the focus is, so that it never hides a game being played.
    this.#keys?.abort();
    const { signal } = (this.#keys = new AbortController());
    if (open)
      this.#host.ownerDocument.addEventListener('keydown', this.#keyPressed, { capture: true, signal });
    this.#host.requestUpdate();
  }

  #close = (): void => this.#show(false);

  #keyPressed = (event: KeyboardEvent): void => {
    // A press of the button toggles.
    if (!isButtonPress(event)) this.#close();
    if (event.key === 'Escape' && event.composedPath().includes(this.#host)) event.stopPropagation();
  };

  #hover = ({ pointerType, type }: PointerEvent): void => {
    if (pointerType === 'mouse') this.#show((this.#hovered = type === 'pointerenter'));
  };
}
