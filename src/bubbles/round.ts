import type { Effect } from '../play/effects.js';
import { createRandom, shuffle, type Random } from '../play/random.js';
import type { Round } from '../play/round.js';
import { below, checkSaved, isNumber, listOf } from '../play/stored.js';
import { fly, type Flight } from './flight.js';
import { filledCells, flood, looseCells, neighbours, type Board } from './grid.js';
import { cellsForm, COLOURS, FEW, type BubbleLevel } from './level.js';

/** A ball's kind is its colour, or one of these tools. */
export const BOMB = 10;
export const RAINBOW = 11;
export const GOLD = 12;
export const LASER = 13;

export const GOLD_SECONDS = 10;
const POP_POINTS = 10;
const DROP_POINTS = 20;
/** One ball in this many is a tool, once the first few are shot. */
const TOOL_ODDS = 7;
const TOOLS = [BOMB, BOMB, BOMB, RAINBOW, RAINBOW, RAINBOW, GOLD, GOLD, LASER];
/** The laser all but ends a level, so it comes only after this many shots. */
const LASER_FROM = 12;

export interface Shot extends Flight {
  angle: number;
  kind: number;
  /** The board at the moment of landing, with the new ball in its place. */
  landed: number[];
  popped: number[];
  dropped: number[];
  points: number;
}

export interface BubbleDetails {
  move: { angle: number; popped: number; dropped: number; remaining: number; moves: number; score: number };
  shot: Shot;
}

type Snapshot = Pick<BubbleRound, 'cells' | 'queue' | 'moves' | 'score' | 'timeLimit'>;

const pick = (list: number[], random: Random) => list[random(list.length)];

/** One try at one level. */
export class BubbleRound implements Round, Board {
  readonly columns: number;
  readonly rows: number;
  readonly reason = 'line';
  cells: number[];
  /** The ball in the cannon, and the one after it. */
  queue: number[] = [];
  moves = 0;
  score = 0;
  timeLimit: number;
  #seed: string;
  #match: number;

  constructor(level: BubbleLevel, seed: string, match: number) {
    this.columns = level.columns;
    this.rows = level.rows;
    this.cells = [...level.cells];
    this.timeLimit = level.time;
    this.#seed = seed;
    this.#match = match;
    const random = createRandom(seed);
    if (level.generated) shuffle(this.cells, random);
    this.#deal(random);
  }

  get remaining(): number {
    return filledCells(this).length;
  }

  get status(): Round['status'] {
    if (this.remaining < FEW) return 'won';
    return this.cells.slice(this.rows * this.columns).some(Boolean) ? 'lost' : 'playing';
  }

  /** What a shot would do, without doing it. */
  preview(angle: number, random = this.#random()): Shot {
    const flight = fly(this, angle);
    const { cell } = flight;
    const [kind] = this.queue;
    const touched = neighbours(this, cell);
    const cells = Array.from(
      { length: Math.max(cell + 1, this.cells.length) },
      (_, at) => this.cells[at] ?? 0,
    );
    const board = { ...this, cells };
    const colour =
      kind === RAINBOW ? cells[pick(touched.length ? touched : filledCells(this), random)] : kind;
    const group = flood(board, [cell], colour);
    const popped = kind === BOMB ? touched : colour <= COLOURS && group.length >= this.#match ? group : [];
    if (colour <= COLOURS) cells[cell] = colour;
    const landed = [...cells];
    for (const at of popped) cells[at] = 0;
    const dropped =
      kind === LASER ? filledCells(board).filter((at) => at >= this.columns) : looseCells(board);
    const points = popped.length * POP_POINTS + dropped.length * DROP_POINTS;
    return { ...flight, angle, kind, landed, popped, dropped, points };
  }

  shoot(angle: number): Effect<BubbleDetails>[] {
    const random = this.#random();
    const shot = this.preview(angle, random);
    const { popped, dropped } = shot;
    this.cells = [...shot.landed];
    for (const cell of [...popped, ...dropped]) this.cells[cell] = 0;
    if (this.queue.shift() === GOLD) this.timeLimit += GOLD_SECONDS;
    const moves = ++this.moves;
    const score = (this.score += shot.points);
    const { remaining } = this;
    if (remaining) this.#deal(random);
    return [
      { type: 'shot', detail: shot },
      {
        type: 'move',
        detail: { angle, popped: popped.length, dropped: dropped.length, remaining, moves, score },
      },
    ];
  }

  snapshot(): Snapshot {
    const { cells, queue, moves, score, timeLimit } = this;
    return { cells, queue, moves, score, timeLimit };
  }

  restore(snapshot: Snapshot): void {
    checkSaved(snapshot, {
      cells: cellsForm(this),
      queue: listOf(below(LASER + 1, 1), 2),
      moves: isNumber,
      score: isNumber,
      timeLimit: isNumber,
    });
    const { cells, queue, moves, score, timeLimit } = snapshot;
    Object.assign(this, { cells, queue, moves, score, timeLimit });
  }

  /** Each shot has a generator of its own, so that a save need not hold one. */
  #random(): Random {
    return createRandom(`${this.#seed}/${this.moves}`);
  }

  /** Fills the queue, and replaces a waiting ball whose colour has left the board. */
  #deal(random: Random): void {
    const colours = [...new Set(this.cells.filter(Boolean))];
    const tools = TOOLS.filter((tool) =>
      tool === GOLD ? this.timeLimit : tool !== LASER || this.moves >= LASER_FROM,
    );
    this.queue = [0, 1].map((place) => {
      const kind = this.queue[place];
      if (kind > COLOURS || colours.includes(kind)) return kind;
      return pick(this.moves > 1 && !random(TOOL_ODDS) ? tools : colours, random);
    });
  }
}
