import type { ReactiveController, ReactiveElement } from 'lit';

/** Pixels of the window that a site's fixed bars may take, over a frame. */
const BARS = 80;
/** Pixels that a browser's own bars take from its outer height. */
const BROWSER_BARS = 130;
/** A smaller change of height is a phone's address bar, which must not resize the game. */
const ADDRESS_BAR = 120;
/** How long the scroll of a key goes on. */
const SCROLL_MS = 600;

/** The top window, unless it is another site's. */
function outermost({ top }: Window): Window | undefined {
  try {
    return top!.document && top!;
  } catch {
    return undefined;
  }
}

/** A frame may be taller than the window that it is in, and may take its own height from the game. */
function windowHeight(view: Window): number {
  const top = outermost(view);
  if (top) return top.innerHeight - (top === view ? 0 : BARS);
  return view.outerHeight - (matchMedia('(pointer: coarse)').matches ? 0 : BROWSER_BARS);
}

/** Knows how much height a game may take, and keeps its board in view while it is played. */
export class Sightline implements ReactiveController {
  /** Pixels, or 0 where that is not known. */
  room = 0;
  #host: ReactiveElement;
  #focal: () => Element | null | undefined;
  #watching?: AbortController;
  #observer?: IntersectionObserver;
  #whole = true;
  #scrolledAt = -Infinity;
  /** Whether keys have scrolled the board to the edge of the view. */
  #atEdge = false;

  /** `focal` gives what must be seen where the whole board cannot. */
  constructor(host: ReactiveElement, focal: () => Element | null | undefined) {
    this.#host = host;
    this.#focal = focal;
    host.addController(this);
  }

  /** Brings the game into view, once it has drawn what the player just did. */
  follow(playerOnly = false): void {
    if (!this.#whole)
      requestAnimationFrame(() => this.#reveal(...(playerOnly ? [] : [this.#host, this.#stage])));
  }

  /** Says whether a key may scroll the page. If it then takes the board out of view, that is undone. */
  allowScroll(): boolean {
    const allowed = this.#whole && !this.#atEdge;
    if (allowed) this.#scrolledAt = performance.now();
    return allowed;
  }

  hostConnected(): void {
    const view = this.#host.ownerDocument.defaultView;
    if (!view) return;
    let width = 0;
    const measure = () => {
      const room = Math.max(0, windowHeight(view));
      if (width === view.innerWidth && Math.abs(room - this.room) < ADDRESS_BAR) return;
      [width, this.room] = [view.innerWidth, room];
      this.#host.requestUpdate();
    };
    this.#watching = new AbortController();
    for (const target of [view, outermost(view)]) target?.addEventListener('resize', measure, this.#watching);
    view.screen.orientation?.addEventListener('change', measure, this.#watching);
    measure();
  }

  hostUpdated(): void {
    if (!this.#observer && this.#host.isConnected) {
      this.#observer = new IntersectionObserver((entries) => this.#seen(entries.at(-1)!), {
        threshold: 0.99,
      });
      this.#observer.observe(this.#stage);
    }
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  get #stage(): Element {
    return this.#host.shadowRoot!.querySelector('.stage')!;
  }

  #seen({ intersectionRatio }: IntersectionObserverEntry): void {
    this.#whole = intersectionRatio >= 0.99;
    if (this.#whole) return;
    this.#atEdge = this.#scrolling;
    this.#holdBack();
  }

  get #scrolling(): boolean {
    return performance.now() - this.#scrolledAt < SCROLL_MS;
  }

  /** A smooth scroll cannot be stopped, only undone as it goes. */
  #holdBack = (): void => {
    if (!this.#scrolling) return;
    this.#reveal(this.#stage);
    requestAnimationFrame(this.#holdBack);
  };

  /** Shows what it can of each of `parts` in turn, and at least the player. */
  #reveal(...parts: Element[]): void {
    for (const part of [...parts, this.#focal()]) {
      part?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
  }
}
