import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MIN_SIZE } from '../generate/generate.js';
import type { Maze } from '../grid.js';
import type { MazeSay } from './strings.js';

export const LARGEST_PICK = 25;

/** Lets the player start a new maze of a size that they pick. It opens on the size of `level`. */
export function settingsForm(level: Maze | undefined, say: MazeSay, start: (size: number) => void) {
  const sizes = Array.from({ length: LARGEST_PICK - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);
  const [width, height] = level?.size ?? [level?.width ?? 0, level?.height ?? 0];
  const shown = width === height && sizes.includes(width) ? width : 0;
  const option = (value: number, across: number, down: number) =>
    html`<option value=${value} ?selected=${value === shown}>${across} × ${down}</option>`;
  // On the button's click, since a sandboxed frame may not submit a form.
  const submit = (event: Event) => {
    event.preventDefault();
    start(+(event.target as HTMLButtonElement).form!.querySelector('select')!.value);
  };
  const select = html`<select>
    ${sizes.map((side) => option(side, side, side))} ${level && !shown ? option(0, width, height) : ''}
  </select>`;
  return html`<form class="settings" part="settings">
    <label>${say('size')} ${keyed(level, select)}</label>
    <button class="primary" part="button" @click=${submit}>${say('newMaze')}</button>
  </form>`;
}

export const settingsStyles = css`
  .settings {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    order: 1;
    width: 100%;
    font-size: clamp(13px, 4.4cqi, 1em);
  }
  label {
    display: flex;
    align-items: center;
    gap: inherit;
  }
`;
