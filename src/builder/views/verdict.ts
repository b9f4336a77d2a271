import { html, nothing } from 'lit';
import type { View } from './view.js';

function showProblem(): void {
  const problem = document.querySelector('.step .problem:not([hidden], [role=status])');
  problem?.closest('details')?.setAttribute('open', '');
  problem?.closest('.field')?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  problem?.scrollIntoView({ block: 'center' });
}

/** Whether the game can be played, and is kept. It stays in view wherever the teacher works. */
export function verdictBar({ store, verdict: { problem, summary, warning } }: View) {
  const unkept = html`<p class="problem" role="alert">
    This browser cannot keep your work, so download it before you leave. Deleting games may make room.
  </p>`;
  return html`<div class="standing">
    <div class="ruling ${problem ? 'bad' : warning ? 'doubtful' : 'good'}">
      <p class="verdict" role="status">
        <b>${problem ? 'Not playable yet.' : 'Ready to play.'}</b>
        ${problem?.message ?? summary} ${warning ?? nothing}
      </p>
      ${problem ? html`<button type="button" @click=${showProblem}>Show me</button>` : nothing}
    </div>
    ${store.shelf.isAllKept ? nothing : unkept}
  </div>`;
}
