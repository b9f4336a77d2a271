// The buttons of the Share step.
import { html } from 'lit';
import { download } from '../outputs/download.js';
import type { View } from './view.js';

/** Runs `action` once the fields beside it are within their limits. */
export function actionButton(
  view: View,
  label: string,
  action: () => string | Promise<string>,
  main = false,
) {
  const clicked = ({ target }: Event) => {
    const inputs = (target as Element).closest('section')!.querySelectorAll('input');
    if ([...inputs].every((input) => input.reportValidity())) view.attempt('share', action);
  };
  return html`<button type="button" class=${main ? 'main' : ''} @click=${clicked}>${label}</button>`;
}

export function saveButton(
  view: View,
  label: string,
  name: string,
  make: () => Blob | Promise<Blob>,
  main = false,
) {
  const save = async () => {
    download(name, await make());
    return `Made ${name}. Look in your downloads.`;
  };
  return actionButton(view, label, save, main);
}

export function copyBox(view: View, id: string, label: string, text: string, extra?: unknown) {
  const copy = async () => {
    (document.getElementById(id) as HTMLTextAreaElement).select();
    try {
      await navigator.clipboard.writeText(text);
      return `${label} copied.`;
    } catch {
      // Pages on plain HTTP have no clipboard.
      return `${label} selected. Copy it with Ctrl+C, or by a long press.`;
    }
  };
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <textarea id=${id} class="code" rows="3" readonly .value=${text}></textarea>
    <div class="buttons">${actionButton(view, `Copy ${label.toLowerCase()}`, copy, true)}${extra}</div>
  </div>`;
}
