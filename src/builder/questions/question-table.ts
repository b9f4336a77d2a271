import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { isKey, rightColumn, type Question, type Role } from 'maze-game-element/core';
import {
  gridOf,
  holdsChoice,
  lackOf,
  textOf,
  withCell,
  withChoiceColumn,
  withColumn,
  withoutRow,
  withPicture,
  withRight,
  withRole,
  type Grid,
} from './grid.js';
import type { Pictures } from './pictures.js';

const PAGE = 20;
/** Pixels that each row's buttons cover at the edge of the box. */
const ROW_TOOLS = 64;

const LABELS: Record<Role, string> = {
  question: 'Question',
  answer: 'Right answer',
  wrong: 'Wrong answer',
  choice: 'Choice',
  letterKey: 'Key: A, B, C',
  numberKey: 'Key: 1, 2, 3',
  zeroKey: 'Key: 0, 1, 2',
  textKey: 'Key: the text',
  mixedKey: 'Key: letter or text',
  accepted: 'Also accept',
  feedback: 'Feedback',
  picture: 'Picture',
  alt: 'Picture description',
  ignored: 'Not used',
};

/** A picture for a row. `text` gives the questions once the picture has its name. */
export interface PictureRequest {
  file: File;
  text(name: string): string;
}

/** Shows how the questions were read, and edits them. Fires `edit` with their new text, and `picture`. */
export class QuestionTable extends LitElement {
  static override properties = {
    text: {},
    questions: { attribute: false },
    pictures: { attribute: false },
    faultLine: { type: Number },
  };

  declare text: string;
  declare questions?: Question[];
  declare pictures: Pictures;
  declare faultLine?: number;

  #grid?: Grid;
  #picking = false;
  #page = 0;
  /** Whether a picture is on its way, which will need a description. */
  #pictured = false;

  override createRenderRoot() {
    return this;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.#grid = gridOf(this.text, this.questions);
    const { rows = [], lines = [] } = this.#grid ?? {};
    const faulty = changed.has('faultLine') ? lines.indexOf(this.faultLine!) : -1;
    this.#page = Math.floor((faulty < 0 ? Math.min(this.#page * PAGE, rows.length) : faulty) / PAGE);
  }

  /** The table is wider than its box, so a column that needs the teacher is brought into view. */
  override updated(changed: PropertyValues<this>): void {
    const box = this.querySelector('.cells');
    const wanting = this.querySelector<HTMLElement>(this.#pictured ? 'th.alt' : 'th.unknown');
    // New text from elsewhere is read from its first column.
    if (box && changed.has('text') && !this.matches(':focus-within')) box.scrollLeft = 0;
    if (!box || !wanting || (this.#pictured && !changed.has('text'))) return;
    box.scrollLeft = wanting.offsetLeft + wanting.offsetWidth + ROW_TOOLS - box.clientWidth;
    this.#pictured = false;
  }

  override render() {
    const grid = this.#grid;
    if (!grid?.rows[0]) return nothing;
    const lack = lackOf(grid);
    const picking = this.#picking || !!grid.doubt || (!!lack && !grid.splitLine);
    const first = this.#page * PAGE;
    // The last row is empty, for a new question.
    const shown = [...grid.rows.keys(), grid.rows.length].slice(first, first + PAGE);
    const button = (label: string, action: () => void, enabled = true) =>
      html`<button
        type="button"
        aria-disabled=${!enabled}
        @click=${() => enabled && (action(), this.requestUpdate())}
      >
        ${label}
      </button>`;
    const add = (role: Role, label: string) =>
      grid.roles.includes(role) ? nothing : button(label, () => this.#edit(withColumn(grid, role)), !lack);
    return html`<div class="bar">
        <h3 id="table-title">Check the answers</h3>
        <div class="buttons quiet">
          <button
            type="button"
            aria-expanded=${picking}
            @click=${() => ((this.#picking = !picking), this.requestUpdate())}
          >
            Change columns
          </button>
        </div>
      </div>
      ${lack ? html`<p class="note" role="status">${lack}</p>` : nothing}
      <div class="cells" role="region" tabindex="0" aria-labelledby="table-title">
        <table>
          <thead>
            <tr>
              <td></td>
              ${grid.roles.map((role, x) => html`<th scope="col" class=${role ?? 'unknown'}>${picking ? this.#picker(grid, x) : LABELS[role!]}</th>`)}
              <td></td>
            </tr>
          </thead>
          <tbody>
            ${shown.map((y) => this.#row(grid, y, !!lack))}
          </tbody>
        </table>
      </div>
      ${grid.doubt && !lack ? html`<div class="buttons">${button('These columns are right', () => this.#edit(grid))}</div>` : nothing}
      <div class="bar">
        <div class="buttons quiet">
          ${button('+ Choice', () => this.#edit(withChoiceColumn(grid)), !lack)}
          ${add('accepted', '+ Also accept')} ${add('feedback', '+ Feedback')}
        </div>
        <div class="buttons quiet" ?hidden=${grid.rows.length < PAGE}>
          ${button('Earlier rows', () => this.#page--, first > 0)}
          ${button('Later rows', () => this.#page++, first + PAGE <= grid.rows.length)}
        </div>
      </div>`;
  }

  #picker(grid: Grid, x: number) {
    const role = grid.roles[x];
    const picked = ({ target }: Event) => {
      this.#picking = true;
      this.#edit(withRole(grid, x, (target as HTMLSelectElement).value as Role));
    };
    return html`<select aria-label="Column ${x + 1} holds" aria-invalid=${!role} @change=${picked}>
        ${role ? nothing : html`<option .selected=${live(true)} disabled>Choose…</option>`}
        ${Object.entries(LABELS).map(([value, label]) => html`<option value=${value} .selected=${live(value === role)}>${label}</option>`)}
      </select>
      <small>${grid.headings[x]}</small>`;
  }

  #row(grid: Grid, y: number, locked: boolean) {
    const cells = grid.rows[y] ?? [];
    const right = locked ? -1 : rightColumn(grid.roles, cells);
    const hasChoices = grid.roles.filter((role, x) => holdsChoice(role) && cells[x]).length > 1;
    const takePicture = (file?: File) => {
      const detail: PictureRequest = { file: file!, text: (name) => textOf(withPicture(grid, y, name)) };
      this.#pictured = !!file && !locked;
      if (this.#pictured) this.dispatchEvent(new CustomEvent('picture', { detail }));
    };
    const dropped = (event: DragEvent) => {
      const [file] = event.dataTransfer!.files;
      if (file) event.preventDefault();
      takePicture(file);
    };
    const chosen = ({ target }: Event) => {
      takePicture((target as HTMLInputElement).files![0]);
      (target as HTMLInputElement).value = '';
    };
    const cell = (role: Role | undefined, x: number) => {
      const name = `${role ? LABELS[role] : 'Cell'}, row ${y + 1}, column ${x + 1}`;
      const picture = role === 'picture' && this.pictures[cells[x]];
      const tick = html`<input
        type="radio"
        name="right-${y}"
        aria-label="Right in row ${y + 1}: ${cells[x]}"
        .checked=${live(x === right)}
        @change=${() => this.#edit(withRight(grid, y, x))}
      />`;
      const text = html`<textarea
        rows="1"
        dir="auto"
        aria-label=${name}
        placeholder=${role === 'question' && !grid.rows[y] ? 'Add a question' : nothing}
        ?readonly=${locked}
        .value=${live(cells[x] ?? '')}
        @change=${({ target }: Event) => this.#edit(withCell(grid, y, x, (target as HTMLTextAreaElement).value))}
      ></textarea>`;
      const remove = html`<img src=${picture || ''} alt="" />
        <button
          type="button"
          aria-label="Remove the picture of row ${y + 1}"
          @click=${() => this.#edit(withCell(grid, y, x, ''))}
        >
          ×
        </button>`;
      return html`<td
        class="${isKey(role) ? 'key' : (role ?? 'unknown')} ${x === right && cells[x] ? 'right' : ''}"
      >
        <div>
          ${!locked && hasChoices && holdsChoice(role) && cells[x] ? tick : nothing}${picture ? remove : text}
        </div>
      </td>`;
    };
    return html`<tr
      class=${this.faultLine && grid.lines[y] === this.faultLine ? 'faulty' : ''}
      @drop=${dropped}
    >
      <th scope="row">${y + 1}</th>
      ${grid.roles.map(cell)}
      <td class="tools">
        <div ?hidden=${locked || !grid.rows[y]}>
          <label class="button" title="Add a picture">
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15 9v0" />
            </svg>
            <input
              class="unseen"
              type="file"
              accept="image/*"
              aria-label="Picture for row ${y + 1}"
              @change=${chosen}
            />
          </label>
          <button
            type="button"
            title="Delete"
            aria-label="Delete row ${y + 1}"
            @click=${() => this.#delete(grid, y)}
          >
            ×
          </button>
        </div>
      </td>
    </tr>`;
  }

  #delete(grid: Grid, y: number): void {
    // The last row's button goes with it.
    if (!grid.rows[y + 1]) this.querySelector<HTMLElement>('.cells')!.focus();
    this.#edit(withoutRow(grid, y));
  }

  /** Roles that are not complete yet stay here, as no text could hold them. */
  #edit(grid: Grid): void {
    if (lackOf(grid)) this.#grid = grid;
    else {
      this.#grid = gridOf(this.text, this.questions);
      this.dispatchEvent(new CustomEvent('edit', { detail: grid.rows[0] ? textOf(grid) : '' }));
    }
    this.requestUpdate();
  }
}
