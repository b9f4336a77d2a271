import type { Connection } from './connection.js';
import type { Values } from './dialects.js';

/** Says whether the LMS's server answers just now. */
export type Probe = () => Promise<boolean>;

export const RETRY_MILLISECONDS = 15_000;

/** Gets values to the LMS's server, which a commit that reports success may still have missed. */
export class Courier {
  /** What is known to have arrived. */
  readonly arrived: Values;
  /** Whether something was lost or refused, and has not arrived since. */
  failing = false;

  #lms: Connection;
  #reachable: Probe;
  #changed: () => void;
  /** The latest of each value, in the order that the LMS needs them. */
  #values: Values;
  #unsent = new Set<string>();
  /** The commits that reported success, while the server is being asked. One miss puts them all in doubt. */
  #doubted = { values: {} as Values, probes: 0 };
  #timer = 0;
  #stopped = false;

  /** `known` is what the LMS has already. `changed` is called when `arrived` or `failing` may have. */
  constructor(lms: Connection, known: Values, reachable: Probe, changed: () => void) {
    this.#lms = lms;
    this.#values = { ...known };
    this.arrived = { ...known };
    this.#reachable = reachable;
    this.#changed = changed;
  }

  /** Commits those of `news` that are new, with whatever was lost before. */
  send(news: Values = {}): void {
    for (const [name, value] of Object.entries(news)) {
      if (`${value}` !== `${this.#values[name]}`) this.#unsent.add(name);
      this.#values[name] = value;
    }
    if (this.#stopped || !this.#unsent.size) return;
    clearTimeout(this.#timer);
    const batch = Object.fromEntries(Object.entries(this.#values).filter(([name]) => this.#unsent.has(name)));
    const taken = this.#lms.set(batch);
    const committed = this.#lms.send('commit');
    if (committed && !taken) return this.#sendLater();
    this.#unsent.clear();
    Object.assign(this.#doubted.values, batch);
    if (committed) void this.#confirm();
    else this.#lost();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #confirm(): Promise<void> {
    const doubted = this.#doubted;
    doubted.probes++;
    const reached = await this.#reachable();
    if (doubted !== this.#doubted || this.#stopped) return;
    if (!reached) return this.#lost();
    if (--doubted.probes) return;
    Object.assign(this.arrived, this.#takeDoubted());
    this.failing = this.#unsent.size > 0;
    this.#changed();
  }

  #takeDoubted(): Values {
    const { values } = this.#doubted;
    this.#doubted = { values: {}, probes: 0 };
    return values;
  }

  /** Commits decoys while the server is away, so that the true values count as changed and go out again. */
  #lost(): void {
    const lms = this.#lms;
    const { decoy } = lms.dialect;
    const lost = Object.keys(this.#takeDoubted()).map((name) => [name, this.#values[name]] as const);
    if (decoy) {
      lms.set(Object.fromEntries(lost.map(([name, value]) => [name, decoy(name, value)])));
      lms.send('commit');
      lms.set(Object.fromEntries(lost));
    }
    for (const [name] of lost) this.#unsent.add(name);
    this.#sendLater();
  }

  #sendLater(): void {
    this.failing = true;
    // After the last answer there may be no next result to carry this one.
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.send(), RETRY_MILLISECONDS);
    this.#changed();
  }
}
