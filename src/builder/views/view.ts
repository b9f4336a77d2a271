import { html } from 'lit';
import type { Game } from '../../player/game.js';
import type { Verdict } from '../check.js';
import type { Problem } from '../problem.js';
import type { Store } from '../store.js';
import type { Fields } from './fields.js';

/** What every part of the builder is drawn from. */
export interface View {
  store: Store;
  fields: Fields;
  game: Game;
  verdict: Verdict;
  /** Runs an action, and shows at `place` what it says or throws. */
  attempt(place: string, action: () => unknown): void;
  /** The spot where the outcome for `place` is shown. */
  notice(place: string): unknown;
}

export const problemWithin = ({ verdict: { problem } }: View, text: Problem['within']) =>
  problem?.within === text ? problem : undefined;

export const step = (id: string, title: unknown, content: unknown) =>
  html`<section class="card step" id=${id} aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${content}
  </section>`;
