import { html } from 'lit';
import type { Choices } from './fields.js';
import { blogPanel } from './panels/blog.js';
import { filePanel } from './panels/file.js';
import { linkPanel } from './panels/link.js';
import { lmsPanel } from './panels/lms.js';
import { printPanel } from './print.js';
import { step, type View } from './view.js';

const PANELS: Record<string, [label: string, panel: (view: View) => unknown]> = {
  lms: ['LMS', lmsPanel],
  link: ['Link', linkPanel],
  blog: ['Blog', blogPanel],
  file: ['File', filePanel],
  print: ['Print', printPanel],
};

export function shareStep(view: View) {
  const { problem } = view.verdict;
  const [, panel] = PANELS[view.store.draft.output] ?? PANELS.lms;
  const tabs: Choices = Object.entries(PANELS).map(([name, [label]]) => [name, label]);
  return step('share-step', 'Share', [
    view.fields.tabs('output', 'How to share', tabs),
    problem ? html`<p class="problem">First fix this. ${problem.message}</p>` : panel(view),
    view.notice('share'),
  ]);
}
