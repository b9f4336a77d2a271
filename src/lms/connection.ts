import type { Dialect, Values } from './dialects.js';

type Api = Record<string, (...values: string[]) => unknown>;

/** Elements that SCORM 1.2 lets an LMS do without. */
const OPTIONAL = /^cmi\.interactions\.|\.score\.m(in|ax)$/;

/** Reads a property of a window, which throws if that window is of another origin. */
function peek<Value>(scope: Window, name: string): Value | undefined {
  try {
    return Reflect.get(scope, name) as Value;
  } catch {
    return undefined;
  }
}

function ancestry(scope: Window | null | undefined): Window[] {
  return scope ? [scope, ...(scope.parent === scope ? [] : ancestry(scope.parent))] : [];
}

/** The calls to an LMS, none of which throws. */
export class Connection {
  #api: Api;

  constructor(
    api: object,
    readonly dialect: Dialect,
    /** The LMS's window, which holds the API. */
    readonly home: Window,
  ) {
    this.#api = api as Api;
  }

  /** Looks up the parents, then up those of whatever opened one of them. */
  static find(start: Window, dialect: Dialect): Connection | undefined {
    const parents = ancestry(start);
    const openers = parents.flatMap((scope) => ancestry(peek<Window>(scope, 'opener')));
    const home = [...parents, ...openers].find((scope) => {
      const api = peek<Window>(scope, dialect.api);
      return api && peek(api, dialect.methods.initialize);
    });
    return home && new Connection(peek<Api>(home, dialect.api)!, dialect, home);
  }

  /** Says whether the LMS agreed. */
  send(method: 'initialize' | 'commit' | 'finish'): boolean {
    return this.#call(method, '') === 'true';
  }

  get(name: string): string {
    return this.#call('get', name);
  }

  /** Tries every value, and says whether the LMS took them all. */
  set(values: Values): boolean {
    const refused = Object.entries(values).filter(
      ([name, value]) =>
        this.#call('set', name, `${value}`) !== 'true' &&
        !(OPTIONAL.test(name) && this.#call('lastError') === this.dialect.unimplemented),
    );
    return !refused.length;
  }

  #call(method: keyof Dialect['methods'], ...values: string[]): string {
    try {
      return `${this.#api[this.dialect.methods[method]](...values) ?? ''}`;
    } catch {
      return '';
    }
  }
}
