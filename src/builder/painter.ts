import { html, LitElement, svg, type PropertyValues } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { Point } from 'maze-game-element/core';
import { blocks } from './art.js';
import {
  brushOf,
  BRUSHES,
  cellsBetween,
  labelOf,
  paint,
  rowsOf,
  textOf,
  tileFor,
  type Brush,
  type Rows,
} from './painting.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** Whether a brush goes on painting while it is dragged: those for the ground, and for things that score. */
function isDragged(brush: Brush): boolean {
  const tile = tileFor(BRUSHES[brush][0]);
  return !!tile && (!tile.art || !!tile.ground || !!tile.points);
}

const draw = (rows: Rows) => unsafeSVG(blocks(rows));

/** Paints a maze by pointer or keyboard. Fires `paint`, with the new text, at the end of each stroke. */
export class MazePainter extends LitElement {
  static override properties = { value: {}, fault: { attribute: false } };

  declare value: string;
  /** The cell that an error names. */
  declare fault?: Point;

  #rows: Rows = [];
  #brush: Brush = 'wall';
  #cursor: Point = { x: 1, y: 1 };
  /** The pointer that is painting. */
  #pointer?: number;

  override createRenderRoot() {
    return this;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('value')) return;
    this.#rows = rowsOf(this.value);
    this.#cursor = this.#within(this.#cursor);
  }

  override render() {
    const [width, height] = [this.#rows[0].length, this.#rows.length];
    const { x, y } = this.#cursor;
    const outline = (name: string, cell?: Point) =>
      cell && svg`<rect class=${name} x=${cell.x} y=${cell.y} width="1" height="1" rx=".15" />`;
    return html`<fieldset class="brushes">
        <legend class="unseen">Brush</legend>
        ${Object.keys(BRUSHES).map(
          (brush) =>
            html`<label>
              <input
                type="radio"
                name="brush"
                .checked=${brush === this.#brush}
                @change=${() => (this.#brush = brush)}
              />
              <svg class="blocks" viewBox="0 0 1 1" aria-hidden="true">${draw([[BRUSHES[brush][0]]])}</svg
              >${labelOf(brush)}
            </label>`,
        )}
      </fieldset>
      <div
        class="canvas"
        role="application"
        tabindex="0"
        aria-label="Maze to paint"
        aria-describedby="paint-help"
        @keydown=${this.#pressed}
        @pointerdown=${this.#touched}
        @pointermove=${this.#dragged}
        @pointercancel=${this.#abandonStroke}
        @lostpointercapture=${this.#lifted}
      >
        <svg class="blocks" viewBox="0 0 ${width} ${height}" aria-hidden="true">
          <pattern id="squares" width="1" height="1" patternUnits="userSpaceOnUse">
            <rect width="1" height="1" />
          </pattern>
          ${draw(this.#rows)}
          <rect width=${width} height=${height} fill="url(#squares)" />
          ${outline('fault', this.fault)}${outline('cursor', this.#cursor)}
        </svg>
      </div>
      <p class="unseen" role="status">Row ${y + 1}, column ${x + 1}: ${labelOf(brushOf(this.#rows[y][x]))}</p>
      <p class="help" id="paint-help">
        Click or drag to paint. With a keyboard, arrows move, Space paints, and Shift with an arrow paints a
        line.
      </p>`;
  }

  #within({ x, y }: Point): Point {
    const clamp = (value: number, length: number) => Math.max(0, Math.min(length - 1, Math.floor(value)));
    return { x: clamp(x, this.#rows[0].length), y: clamp(y, this.#rows.length) };
  }

  #cellAt({ clientX, clientY }: PointerEvent): Point {
    const toCells = this.querySelector<SVGSVGElement>('.canvas svg')!.getScreenCTM()!.inverse();
    return this.#within(new DOMPoint(clientX, clientY).matrixTransform(toCells));
  }

  #visit(cell: Point, painting: boolean): void {
    this.#cursor = cell;
    if (painting) paint(this.#rows, cell, this.#brush);
    this.requestUpdate();
  }

  #endStroke(): void {
    const detail = textOf(this.#rows);
    if (detail !== this.value) this.dispatchEvent(new CustomEvent('paint', { detail }));
  }

  /** The touch was the start of a pinch, or the browser took it over. */
  #abandonStroke(): void {
    this.#pointer = undefined;
    this.#rows = rowsOf(this.value);
    this.requestUpdate();
  }

  #touched(event: PointerEvent): void {
    if (!event.isPrimary) return this.#abandonStroke();
    if (event.button || this.#pointer !== undefined) return;
    (event.currentTarget as Element).setPointerCapture((this.#pointer = event.pointerId));
    this.#visit(this.#cellAt(event), true);
  }

  #dragged(event: PointerEvent): void {
    if (event.pointerId !== this.#pointer || !isDragged(this.#brush)) return;
    for (const cell of cellsBetween(this.#cursor, this.#cellAt(event))) this.#visit(cell, true);
  }

  #lifted({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#pointer) return;
    this.#pointer = undefined;
    this.#endStroke();
  }

  #pressed(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const step = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || key === ' ' || key === 'Enter')) return;
    event.preventDefault();
    const { x, y } = this.#cursor;
    this.#visit(this.#cursor, !step || shiftKey);
    if (step) this.#visit(this.#within({ x: x + step.x, y: y + step.y }), shiftKey);
    this.#endStroke();
  }
}
