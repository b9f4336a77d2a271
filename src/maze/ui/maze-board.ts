import { html, svg, type PropertyValues } from 'lit';
import type { Effect } from '../../play/effects.js';
import { numeric } from '../../shell/attributes.js';
import { StyledElement } from '../../shell/styled-element.js';
import type { Theme } from '../../shell/theme.js';
import { trailPath, wallPath, type Area } from '../drawing/paths.js';
import { DIRECTIONS, pointOf, STEPS, type Direction, type Maze, type Point } from '../grid.js';
import type { MazeDetails } from '../session.js';
import { WALL } from '../tiles.js';
import { boardStyles } from './board-styles.js';
import { Camera } from './camera.js';
import { floatText, glide, translate } from './motion.js';
import { character, fog, tiled } from './scenery.js';
import { readIcons, signed, tileArt, type Icons } from './sprites.js';

/** Sprites are drawn 20 units to a cell. */
const SPRITE_SCALE = 0.05;
const STEP_MS = 130;

/**
 * Draws a maze and its player.
 *
 * @tag maze-board
 * @csspart floor - The ground.
 * @csspart walls - All walls in view, as one path.
 * @csspart trail - The way walked.
 * @csspart player - The character.
 */
export class MazeBoard extends StyledElement {
  static override properties = {
    maze: { attribute: false },
    position: { attribute: false },
    facing: {},
    trail: { attribute: false },
    hint: { attribute: false },
    sight: numeric(),
    icons: {},
    theme: { reflect: true },
  };

  static override styles = boardStyles;

  declare maze?: Maze;
  /** Where the player stands. The maze's start if left out. */
  declare position?: Point;
  declare facing?: Direction;
  /** For each cell, the mask of sides that the player has crossed. */
  declare trail?: Uint8Array;
  /** Steps from the player's position, to mark with dots. */
  declare hint?: Direction[];
  /** How many cells the player sees. All if left out. */
  declare sight?: number;
  /** Emoji or images, as `player=🐭 exit=cheese.png`. */
  declare icons?: string | null;
  declare theme?: Theme;

  #camera = new Camera();
  #size = { width: 480, height: 480 };
  #resizes?: ResizeObserver;
  #icons: Icons = {};
  #walls?: [Area, string];
  #slide: Point = { x: 0, y: 0 };
  /** The cells that the player has left since the last drawing. */
  #steps: Point[] = [];

  /** The cell at a point of the viewport, with fractions. */
  cellAt(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.getBoundingClientRect();
    const { x, y, columns, rows } = this.#camera;
    return { x: x + ((clientX - left) / width) * columns, y: y + ((clientY - top) / height) * rows };
  }

  /** Animates something that just happened. */
  play({ type, detail }: Effect<MazeDetails>): void {
    if (type === 'move' || type === 'wander') this.#steps.push(detail.from);
    if (type === 'teleport') this.#steps = [];
    if (type === 'bump') {
      const { x, y } = STEPS[DIRECTIONS.indexOf(detail.direction)];
      glide(this.#find('.player'), [{ x: x / 7, y: y / 7 }], STEP_MS);
    }
    if (type === 'collect') this.#float(signed(detail.points), detail);
    if (type === 'answer' && detail.correct && this.position) this.#float('✓', this.position);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes = new (this.ownerDocument.defaultView ?? window).ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width && contentRect.height) this.#size = contentRect;
      this.requestUpdate();
    });
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  override willUpdate(changed: PropertyValues): void {
    const { maze } = this;
    if (changed.has('icons')) this.#icons = readIcons(this.icons);
    if (changed.has('maze')) this.#steps = [];
    if (maze) this.#slide = this.#camera.aim(maze, this.#player, this.#size, this.#dark, changed.has('maze'));
  }

  override render() {
    const { maze, trail, hint = [] } = this;
    if (!maze) return '';
    const { area, columns, rows, x: viewX, y: viewY } = this.#camera;
    const { x, y } = this.#player;
    const { floor, wall, player } = this.#icons;
    if (this.#walls?.[0] !== area) this.#walls = [area, wallPath(maze, area)];
    const walls = this.#walls[1];
    const walked = trail ? trailPath(maze, trail, area) : '';
    const standing = `transform:${translate(x + 0.5, y + 0.5)}`;
    const box = `M${area.left} ${area.top}H${area.right}V${area.bottom}H${area.left}z`;
    const hinted = hint
      .map((direction) => STEPS[DIRECTIONS.indexOf(direction)])
      .map((step) => `l${step.x} ${step.y}`);
    return html`<svg viewBox="0 0 ${columns} ${rows}" class=${maze.walls} aria-hidden="true">
      <g class="world" .style=${`transform:${translate(-viewX, -viewY)}`}>
        <path class="floor" part="floor" d=${box} />
        ${floor ? tiled('floor', floor, box) : ''}
        <path class="line trail" part="trail" d=${walked} />
        <path class="line edge" d=${walls} />
        <path class="line walls" part="walls" d=${walls} />
        ${wall ? tiled('wall', wall, walls) : ''} ${this.#tiles(maze, area)}
        ${this.#dark ? fog(this.sight!, box, walked, standing) : ''}
        <path class="line hint" d=${hint.length ? `M${x + 0.5} ${y + 0.5}${hinted.join('')}` : ''} />
        <g class="player" part="player" .style=${standing}>${character(this.facing ?? 'down', player)}</g>
        <rect class="near" x=${x - 1} y=${y - 1} width="3" height="3" fill="none" />
        <text class="points"></text>
      </g>
    </svg>`;
  }

  override updated(): void {
    const slide = this.#slide;
    const steps = this.#steps.splice(0);
    if (slide.x || slide.y) glide(this.#find('.world'), [slide], 3 * STEP_MS);
    if (!steps.length) return;
    const player = this.#player;
    const offsets = steps.map(({ x, y }) => ({ x: x - player.x, y: y - player.y }));
    for (const mover of ['.player', '.light'])
      glide(this.#find(mover), offsets, STEP_MS * Math.sqrt(steps.length));
  }

  get #dark(): boolean {
    return this.sight! > 0;
  }

  get #player(): Point {
    return this.position ?? pointOf(this.maze!, this.maze!.start);
  }

  #float(text: string, cell: Point): void {
    const model = this.#find('.points');
    if (model) floatText(model, text, cell, Math.max(SPRITE_SCALE, this.#camera.columns / 200));
  }

  #find(selector: string): Element | null {
    return this.shadowRoot?.querySelector(selector) ?? null;
  }

  #tiles({ tiles, width }: Maze, { left, top, right, bottom }: Area) {
    const drawn = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const tile = tiles[y * width + x];
        if (tile > WALL)
          drawn.push(
            svg`<g transform="translate(${x}.5 ${y}.5) scale(.05)">${tileArt(tile, this.#icons)}</g>`,
          );
      }
    }
    return drawn;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-board': MazeBoard;
  }
}
