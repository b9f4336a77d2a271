import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { attributeOf, MAZE_SETTINGS } from 'maze-game-element/core';
import type { Field } from '../draft.js';
import type { Store } from '../store.js';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Choices = [value: string, label: unknown][];
/** Gives what else changes with a choice. */
type Extra = (value: string) => object;

interface InputOptions {
  placeholder?: string;
  help?: string;
  maxlength?: number;
  /** Makes it a number, from the first to the second. A game's setting brings its own. */
  range?: [min: number, max: number];
  required?: boolean;
}

/** The limits of the game's setting that has this attribute, if it is a number. */
function rangeOf(attribute: string): InputOptions['range'] {
  const [, spec = {}] = Object.entries(MAZE_SETTINGS).find(([name]) => attributeOf(name) === attribute) ?? [];
  const { min, max } = spec as { min?: number; max?: number };
  return max ? [min!, max] : undefined;
}

export const labelled = (name: string, label: string, control: unknown, help?: string) =>
  html`<div class="field">
    <label for=${name}>${label}</label>${control}
    ${help ? html`<p class="help" id="${name}-help">${help}</p>` : nothing}
  </div>`;

/** Form controls that each show and edit one field of the draft. */
export class Fields {
  constructor(readonly store: Store) {}

  /** Listens to a control that is typed in. */
  typed = (name: Field) => (event: Event) =>
    this.store.edit({ [name]: (event.target as Control).value }, name);

  input(
    name: Field,
    label: string,
    { placeholder, help, maxlength = 100, range = rangeOf(name), required }: InputOptions = {},
  ) {
    const control = html`<input
      id=${name}
      type=${range ? 'number' : 'text'}
      min=${range?.[0] ?? nothing}
      max=${range?.[1] ?? nothing}
      maxlength=${range ? nothing : maxlength}
      ?required=${required}
      dir="auto"
      autocomplete="off"
      placeholder=${placeholder ?? nothing}
      aria-describedby=${help ? `${name}-help` : nothing}
      .value=${live(this.store.draft[name])}
      @input=${this.typed(name)}
    />`;
    return labelled(name, label, control, help);
  }

  select(name: Field, label: string, choices: Choices, help?: string) {
    const options = choices.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === this.store.draft[name])}>${text}</option>`,
    );
    const control = html`<select
      id=${name}
      aria-describedby=${help ? `${name}-help` : nothing}
      @change=${({ target }: Event) => this.store.edit({ [name]: (target as Control).value })}
    >
      ${options}
    </select>`;
    return labelled(name, label, control, help);
  }

  checkbox(name: Field, label: string) {
    const { store } = this;
    return html`<label class="check">
      <input
        type="checkbox"
        .checked=${live(!!store.draft[name])}
        @change=${() => store.edit({ [name]: store.draft[name] ? '' : 'true' })}
      />${label}
    </label>`;
  }

  /** A row of choices, of which one is on. */
  tabs(name: Field, legend: string, choices: Choices, extra?: Extra) {
    return html`<fieldset class="tabs">
      <legend class="unseen">${legend}</legend>
      ${this.#radios(name, choices, extra)}
    </fieldset>`;
  }

  /** Choices with pictures. `chosen` is the one in force, where that is not the field's value. */
  thumbnails(name: Field, legend: string, choices: Choices, extra?: Extra, chosen?: string) {
    return html`<fieldset class="thumbnails">
      <legend>${legend}</legend>
      ${this.#radios(name, choices, extra, chosen)}
    </fieldset>`;
  }

  #radios(name: Field, choices: Choices, extra?: Extra, chosen = this.store.draft[name]) {
    return choices.map(
      ([value, label]) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => this.store.edit({ [name]: value, ...extra?.(value) })}
          />${label}
        </label>`,
    );
  }
}
