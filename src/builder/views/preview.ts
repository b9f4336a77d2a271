import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createGame, loadScripts, type Game } from '../../player/game.js';
import type { View } from './view.js';

/** The game as the preview shows it. The title is left out, so typing one restarts nothing. */
export const previewOf = (game: Game, seed: string): Game => ({ ...game, title: undefined, seed });

export function preview({ store, game, verdict: { problem, summary, warning }, attempt, notice }: View) {
  const shown = previewOf(game, store.draft.seed);
  const create = () => {
    loadScripts(shown, true).catch((error) => attempt('preview', () => Promise.reject(error)));
    return createGame(shown);
  };
  return html`<section class="preview" id="preview" aria-labelledby="preview-title">
    <h2 id="preview-title">Try it</h2>
    <div class="game">${guard([JSON.stringify(shown)], create)}</div>
    ${notice('preview')}
    <p class="verdict ${problem ? 'bad' : warning ? 'doubtful' : 'good'}" role="status">
      <b>${problem ? 'Not playable yet.' : 'Ready to play.'}</b>
      ${problem?.message ?? summary} ${warning ?? nothing}
    </p>
  </section>`;
}
