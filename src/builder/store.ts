import { blankDraft, type Draft, type Field } from './draft.js';

/** Ends in the format's version, so that no release overwrites work that it cannot read. */
const KEY = 'maze-game-builder:1';
const MAX_UNDO = 200;

function read(): Draft {
  const draft = blankDraft();
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)!) as Record<string, unknown>;
    for (const field of Object.keys(draft) as Field[]) {
      if (typeof stored[field] === 'string') draft[field] = stored[field];
    }
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  return draft;
}

/** The draft, with undo, kept in this browser. */
export class Store {
  draft = read();
  /** False while the browser does not have the latest draft. */
  kept = true;
  /** The field that the latest change was typed in. */
  typingIn?: Field;

  #changed: () => void;
  #past: Draft[] = [];
  #future: Draft[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `typingIn` are undone as one. */
  edit(changes: Partial<Draft>, typingIn?: Field): void {
    if (!typingIn || typingIn !== this.typingIn) this.#past = [...this.#past.slice(1 - MAX_UNDO), this.draft];
    this.#future = [];
    this.#use({ ...this.draft, ...changes });
    this.typingIn = typingIn;
  }

  undo = (): void => this.#travel(this.#past, this.#future);

  redo = (): void => this.#travel(this.#future, this.#past);

  /** Takes up what another tab stored, so that an edit here does not wipe it out. */
  follow = ({ key }: StorageEvent): void => {
    if (key !== KEY) return;
    this.#past.push(this.draft);
    this.draft = read();
    this.typingIn = undefined;
    this.#changed();
  };

  #travel(from: Draft[], to: Draft[]): void {
    if (!from.length) return;
    to.push(this.draft);
    this.typingIn = undefined;
    this.#use(from.pop()!);
  }

  #use(draft: Draft): void {
    this.draft = draft;
    try {
      localStorage.setItem(KEY, JSON.stringify(draft));
      this.kept = true;
    } catch {
      this.kept = false;
    }
    this.#changed();
  }
}
