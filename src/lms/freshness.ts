/** After this long with no play here, the learner may have played on another device. */
export const IDLE_MILLISECONDS = 60 * 60 * 1000;

/** What one tab tells the others: when it last wrote, or 0 to ask the same of them. */
type Message = number;

function inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** When the last page in this tab left with a result unsent, or 0. */
function takeNote(name: string): number {
  const time = inTab((storage) => storage.getItem(name));
  inTab((storage) => storage.removeItem(name));
  return Number(time ?? 0);
}

/**
 * An LMS may answer from a copy of the learner's record, made when its page was served.
 * This says when that copy can no longer be trusted, as writing from it would undo newer results.
 */
export class Freshness {
  #stale: boolean;
  #name: string;
  #copiedAt: number;
  #wroteAt = 0;
  #playedAt = Date.now();
  #tabs: BroadcastChannel;
  #hasUnsent: () => boolean;
  #expired: () => void;

  /** `home` is the LMS's window, and `record` names the learner and the activity. */
  constructor(home: Window, record: string, hasUnsent: () => boolean, expired: () => void) {
    const [arrival] = home.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    this.#copiedAt = Date.now() - home.performance.now();
    this.#name = `maze-game ${record}`;
    this.#stale = arrival?.type === 'back_forward' || takeNote(this.#name) >= this.#copiedAt;
    this.#hasUnsent = hasUnsent;
    this.#expired = expired;
    this.#tabs = new BroadcastChannel(this.#name);
    this.#tabs.onmessage = ({ data }: MessageEvent<Message>) => this.#heard(data);
    this.#tabs.postMessage(0);
  }

  get stale(): boolean {
    if (Date.now() - this.#playedAt > IDLE_MILLISECONDS && !this.#hasUnsent()) this.expire();
    return this.#stale;
  }

  played(): void {
    if (!this.stale) this.#playedAt = Date.now();
  }

  /** Makes every other tab's copy stale. */
  wrote(): void {
    this.#tabs.postMessage((this.#wroteAt = Date.now()));
  }

  /** A reload asks for the next copy before this page goes, so that copy lacks a result that is sent only now. */
  leave(): void {
    if (this.#hasUnsent()) inTab((storage) => storage.setItem(this.#name, `${Date.now()}`));
    this.expire();
  }

  expire(): void {
    if (this.#stale) return;
    this.#stale = true;
    this.#tabs.close();
    this.#expired();
  }

  #heard(wroteAt: Message): void {
    if (wroteAt >= this.#copiedAt) this.expire();
    else if (!wroteAt && this.#wroteAt)
      this.#tabs.postMessage(this.#hasUnsent() ? Date.now() : this.#wroteAt);
  }
}
