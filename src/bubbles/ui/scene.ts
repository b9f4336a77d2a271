import { html, svg, type TemplateResult } from 'lit';
import { fly } from '../flight.js';
import { BALL, pivotOf } from '../grid.js';
import { COLOURS } from '../level.js';
import type { BubbleRound } from '../round.js';
import { drawBalls, drawBoard, nameOf, paintOf, rainbow } from './art.js';
import type { Cannon } from './cannon.js';
import type { BubbleSay } from './strings.js';

/** The field, its balls and the cannon. `cells` are the balls to show, which lag while a shot flies. */
export function drawScene(
  round: BubbleRound,
  cells: number[],
  { angle, point }: Cannon,
  say: BubbleSay,
): TemplateResult {
  const [x, y] = pivotOf(round);
  const [next, after] = round.queue;
  const width = 2 * x + BALL;
  const line = y - 1.35 * BALL;
  // A ball in either of the last two rows.
  const near = cells.slice((round.rows - 2) * round.columns).some(Boolean);
  const guide = `M${fly(round, angle).path.join(' ')}`;
  // A fixed number of dots, then a gap that outlasts any flight.
  const dots = `${'0 10 '.repeat(round.rows + 4)}0 9999`;
  return html`<svg
    class="scene"
    part="board"
    viewBox="-13 -13 ${width + 6} ${y + 30}"
    aria-hidden="true"
    @pointerdown=${point}
    @pointermove=${point}
    @pointerup=${point}
  >
    ${rainbow}
    <path class="hills" d="M-10 ${y - 40}q${x / 2}-40 ${x} 0t${x + BALL}-20V999H-10" />
    <path class="hills" d="M-10 ${y - 20}q${x} 20 ${width}-16V999H-10" />
    <path class="walls" d="M-999-999H1999V1999H-999zM-10-10V${y + 8}h${width}V-10z" />
    <path class="line ${near ? 'near' : ''}" d="M-9 ${line}h${width - 2}" />
    <g stroke-dasharray=${dots}>
      <path class="guide" d=${guide} />
      <path stroke-width="2.6" stroke=${next <= COLOURS ? paintOf(next) : '#fff'} d=${guide} />
    </g>
    ${drawBoard({ ...round, cells })}
    <g class="loaded" transform="translate(${x} ${y})">
      <path class="cannon" d="M-17 16a17 19 0 0 1 34 0z" />
      <g class="next">${next ? drawBalls(next) : ''}</g>
      <g transform="rotate(${angle})">
        <path class="cannon barrel" d="M-11-2-8-22h-2v-4h20v4H8l3 20Q0-9-11-2z" />
      </g>
      <g transform="translate(-29 5) scale(.8)">${after ? drawBalls(after) : ''}</g>
      ${next > COLOURS ? svg`<text x="22" y="6" font-size="10">${say(nameOf(next))}</text>` : ''}
    </g>
    <g class="effects"></g>
  </svg>`;
}
