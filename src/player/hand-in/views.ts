import { html, nothing } from 'lit-html';
import { countRight, MAX_NAME, type Result } from './result.js';
import type { Words } from './words.js';

/** A name keeps its own direction within a sentence. */
function named(phrase: string, name: string) {
  const [before, after] = phrase.split('{name}');
  return html`${before}<bdi>${name}</bdi>${after}`;
}

export const button = (label: unknown, click: (event: Event) => unknown, isMain = false) =>
  html`<button type="button" class="hand-in-button ${isMain ? 'main' : ''}" @click=${click}>
    ${label}
  </button>`;

export interface NameForm {
  hasQuestions: boolean;
  /** The pupil who may go on with one tap. */
  known?: string;
  /** Why the name that was typed was not taken. */
  refusal?: 'nameNeeded' | 'nameTaken';
  submit(typed: string): void;
  resume(name: string): void;
}

export function nameForm(words: Words, { hasQuestions, known, refusal, submit, resume }: NameForm) {
  // A sandboxed frame fires no `submit`, but Enter still clicks the button.
  const clicked = (event: Event) => {
    event.preventDefault();
    submit((event.target as HTMLButtonElement).form!.querySelector('input')!.value);
  };
  return html`<form class="hand-in-card">
    <label for="pupil">${words.name}</label>
    <input
      id="pupil"
      dir="auto"
      maxlength=${MAX_NAME}
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="go"
      aria-describedby="pupil-help"
    />
    <p id="pupil-help" class="soft">${words.nameHelp} ${hasQuestions ? words.firstTries : nothing}</p>
    <p role="status" class="notice">${refusal && words[refusal]}</p>
    <button class="hand-in-button main" @click=${clicked}>${words.start}</button>
    ${known ? button(named(words.continueAs, known), () => resume(known)) : nothing}
  </form>`;
}

/** What the result link says, which after "Play again" is not what the game's own card says. */
export function summary(words: Words, { marks, finish }: Result) {
  if (!finish) return html`<p>${words.unfinished}</p>`;
  const figure = marks ? `${countRight(marks)}/${marks.length}` : '★'.repeat(finish.stars).padEnd(3, '☆');
  const stars = marks ? nothing : `${finish.stars}/3`;
  return html`<p>
    ${marks ? words.firstTriesScore : words.bestResult}
    <strong dir="ltr" role=${marks ? nothing : 'img'} aria-label=${stars}>${figure}</strong>
  </p>`;
}

export interface ResultDialog {
  result: Result;
  link: string;
  outcome?: 'copied' | 'copyByHand';
  copy(): void;
  close(): void;
}

export function resultDialog(words: Words, { result, link, outcome, copy, close }: ResultDialog) {
  // Closing the sheet without sharing is a rejection too.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return html`<dialog aria-labelledby="hand-in-title">
    <div class="hand-in-card">
      <h2 id="hand-in-title"><bdi>${result.name}</bdi></h2>
      ${summary(words, result)}
      <label for="result-link">${words.send}</label>
      <textarea id="result-link" dir="ltr" rows="4" readonly .value=${link}></textarea>
      <p role="status" class="notice ${outcome}">${outcome && words[outcome]}</p>
      <div class="buttons">
        ${button(words.copy, copy, true)} ${'share' in navigator ? button(words.share, share) : nothing}
        ${button(words.close, close)}
      </div>
    </div>
  </dialog>`;
}
