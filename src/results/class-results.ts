import { html, LitElement, nothing } from 'lit';
import { counted } from '../builder/problem.js';
import { download, fileNameOf } from '../builder/outputs/download.js';
import { titleOf } from '../player/game.js';
import { csvOf, separatorFor } from './csv.js';
import { TooMuchError } from './limits.js';
import { reportOf, type Report, type Sheet } from './report.js';
import { missedCard } from './views/missed.js';
import { notes } from './views/notes.js';
import { pageLength, questionList, table } from './views/table.js';

/** What the pasted text says. It draws into the page, whose style sheets dress it. */
export class ClassResults extends LitElement {
  #report?: Report;
  #refusal = '';
  /** Counts the readings, so that a slow one cannot replace a later one. */
  #readings = 0;
  /** The game that the teacher asked for, in place of the likeliest. */
  #chosen?: string;
  #firstRow = 0;
  #leftOut = new Set<number>();

  override createRenderRoot() {
    return this;
  }

  async read(text: string, classLink: string): Promise<void> {
    const reading = ++this.#readings;
    const outcome = await reportOf(text, classLink).catch((error: unknown) => {
      if (error instanceof TooMuchError) return error;
      throw error;
    });
    if (reading !== this.#readings) return;
    const isRefused = outcome instanceof TooMuchError;
    this.#report = isRefused || !text.trim() ? undefined : outcome;
    this.#refusal = isRefused ? outcome.message : '';
    this.#show();
  }

  override render() {
    const report = this.#report;
    const sheet = report?.sheets.find(({ id }) => id === this.#chosen) ?? report?.sheets[0];
    const found = sheet
      ? `${counted(sheet.rows.length, 'result')}.`
      : 'There is no result link in this text.';
    const status = this.#refusal || (report && found);
    return html`<p role="status" class=${status && !sheet ? 'problem' : 'unseen'}>${status}</p>
      ${report && notes(report, sheet, this.#show)}
      ${sheet && [this.#sheetCard(sheet), missedCard(sheet, this.#leftOut, this.#toggle)]}`;
  }

  #sheetCard(sheet: Sheet) {
    const { game, rows, columns } = sheet;
    const save = () =>
      download(
        `${game ? `${fileNameOf(game)}-` : ''}results.csv`,
        new Blob([csvOf(sheet, separatorFor(navigator.language))], { type: 'text/csv' }),
      );
    const hint = game ? '' : 'Add the class link to see the questions.';
    return html`<section class="card" aria-labelledby="sheet-title">
      <div class="bar">
        <h2 id="sheet-title" tabindex="-1">
          <bdi>${game ? titleOf(game) : 'Results'}</bdi> <small>${counted(rows.length, 'result')}</small>
        </h2>
        <button type="button" class="main" @click=${save}>Download CSV</button>
      </div>
      ${table(sheet, rows.slice(this.#firstRow, this.#firstRow + pageLength(sheet)))} ${this.#pager(sheet)}
      ${columns.length ? html`<p class="help">✓ right at first try, ✗ wrong at first try, – not tried. ${hint}</p>` : nothing}
      ${questionList(sheet)}
    </section>`;
  }

  #pager(sheet: Sheet) {
    const [length, total] = [pageLength(sheet), sheet.rows.length];
    if (total <= length) return nothing;
    const turn = ({ target }: Event) => {
      this.#firstRow = +(target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    const firsts = Array.from({ length: Math.ceil(total / length) }, (_, page) => page * length);
    return html`<div class="field pager">
      <label for="rows">Rows</label>
      <select id="rows" @change=${turn}>
        ${firsts.map(
          (first) =>
            html`<option value=${first} .selected=${first === this.#firstRow}>
              ${first + 1} to ${Math.min(total, first + length)}, from ${sheet.rows[first].name}
            </option>`,
        )}
      </select>
    </div>`;
  }

  #show = (id?: string): void => {
    this.#chosen = id;
    this.#firstRow = 0;
    this.#leftOut.clear();
    this.requestUpdate();
    if (id) this.querySelector<HTMLElement>('#sheet-title')!.focus();
  };

  #toggle = (index: number): void => {
    if (!this.#leftOut.delete(index)) this.#leftOut.add(index);
    this.requestUpdate();
  };
}
