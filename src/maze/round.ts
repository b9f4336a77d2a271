import type { Effect } from '../play/effects.js';
import type { Round } from '../play/round.js';
import { DIRECTIONS, landing, opposite, pointOf, type Direction, type Maze, type Point } from './grid.js';
import { route } from './solve.js';
import { BOMB, EXIT, FLOOR, GATE, ITEMS, nameOf, pointsOf, TREASURE_MASK, type TileName } from './tiles.js';
import { packTrail, unpackTrail, VISITED } from './trail.js';
import { Treasure } from './treasure.js';
import { gateCells } from './winnable.js';

export interface RoundDetails {
  move: { direction: Direction; from: Point; to: Point; moves: number };
  collect: Point & { item: TileName; points: number; score: number };
  bump: { direction: Direction };
  teleport: Point;
  wander: { from: Point };
}
type Effects = Effect<RoundDetails>[];

type Snapshot = [
  cell: number,
  previous: number,
  facing: number,
  moves: number,
  trail: string,
  opened: number[],
];

/** The rules of one try at one maze. */
export class MazeRound implements Round {
  /** The maze as it is now: items taken and gates opened are floor, and so are exits where there is a target. */
  readonly maze: Maze;
  /** The sides crossed from each cell, with `VISITED`. */
  readonly trail: Uint8Array;
  /** The cells of all gates, nearest to the start first. */
  readonly gates: number[];
  /** The kinds of item that the maze began with. */
  readonly items: number[];
  cell: number;
  facing: number;
  moves = 0;
  score = 0;
  status: Round['status'] = 'playing';
  reason?: string;

  #previous: number;
  #closedGates: number;
  /** Where there is a target. */
  #treasure?: Treasure;

  constructor(
    readonly level: Maze,
    hasGates: boolean,
  ) {
    const { start, open, target } = level;
    const tiles = level.tiles.slice();
    if (target) for (let exit = 0; (exit = tiles.indexOf(EXIT, exit)) >= 0;) tiles[exit] = FLOOR;
    this.maze = { ...level, tiles };
    this.trail = new Uint8Array(tiles.length);
    this.trail[start] = VISITED;
    this.cell = this.#previous = start;
    this.facing = [1, 2, 3].find((side) => open[start] & (1 << side)) ?? 0;
    this.gates = hasGates ? gateCells(level) : [];
    this.items = ITEMS.filter((item) => tiles.includes(item));
    this.#closedGates = this.gates.length;
    if (target) this.#treasure = new Treasure(level);
  }

  get timeLimit(): number {
    return this.level.time ?? 0;
  }

  get closedGates(): number {
    return this.#closedGates;
  }

  /** Whether closed gates alone keep the player from winning. */
  get waitsForGates(): boolean {
    return this.#closedGates > 0 && this.#atGoal;
  }

  get #atGoal(): boolean {
    const { target, tiles } = this.maze;
    return target ? this.score >= target : tiles[this.cell] === EXIT;
  }

  /** The mask of the tiles that the player needs next. */
  get goals(): number {
    const { target } = this.maze;
    return target && this.score < target ? TREASURE_MASK : 1 << (this.#closedGates ? GATE : EXIT);
  }

  /** Turns, and walks if the way is open, without counting or collecting anything. */
  walk(side: number): boolean {
    const { maze, cell } = this;
    this.facing = side;
    if (!(maze.open[cell] & (1 << side))) return false;
    this.#previous = cell;
    this.cell = landing(maze, cell, side);
    return true;
  }

  step(side: number): Effects {
    const { maze, trail } = this;
    if (!this.walk(side)) return [{ type: 'bump', detail: { direction: DIRECTIONS[side] } }];
    const { cell } = this;
    const tile = maze.tiles[cell];
    const points = pointsOf(tile);
    const effects = [this.#moved()];
    trail[this.#previous] |= 1 << side;
    trail[cell] |= VISITED;
    if (points) {
      this.#take(cell);
      const detail = { item: nameOf(tile), points, score: this.score, ...pointOf(maze, cell) };
      effects.push({ type: 'collect', detail });
    }
    if (maze.twins.has(cell)) effects.push({ type: 'teleport', detail: pointOf(maze, cell) });
    this.#judge();
    return effects;
  }

  /** Opens the gate that the player stands in. */
  openGate(): void {
    this.#open(this.cell);
    this.#judge();
  }

  /** Steps back out of a closed gate. */
  leaveGate(): Effects {
    [this.cell, this.#previous] = [this.#previous, this.cell];
    this.facing = opposite(this.facing);
    this.#judge();
    return [this.#moved()];
  }

  /** The way to the nearest thing still needed, around the bombs if there is such a way. */
  wayOn(): number[] | null {
    const { maze, cell, goals } = this;
    return route(maze, cell, goals, 1 << BOMB) ?? route(maze, cell, goals);
  }

  snapshot(): Snapshot {
    const opened = this.gates.flatMap((cell, gate) => (this.maze.tiles[cell] ? [] : gate));
    return [this.cell, this.#previous, this.facing, this.moves, packTrail(this.trail), opened];
  }

  restore([cell, previous, facing, moves, trail, opened]: Snapshot): void {
    this.cell = cell;
    this.#previous = previous;
    this.facing = facing;
    this.moves = moves;
    unpackTrail(trail, (visited, sides) => {
      this.trail[visited] = sides;
      if (pointsOf(this.maze.tiles[visited])) this.#take(visited);
    });
    for (const gate of opened) this.#open(this.gates[gate]);
    this.#judge();
  }

  #moved(): Effects[number] {
    const from = pointOf(this.maze, this.#previous);
    const to = pointOf(this.maze, this.cell);
    return { type: 'move', detail: { direction: DIRECTIONS[this.facing], from, to, moves: ++this.moves } };
  }

  #take(cell: number): void {
    const points = pointsOf(this.maze.tiles[cell]);
    this.score += points;
    this.#treasure?.take(cell, points);
    this.maze.tiles[cell] = FLOOR;
  }

  #open(cell: number): void {
    this.maze.tiles[cell] = FLOOR;
    this.#closedGates--;
  }

  #judge(): void {
    const { target, tiles } = this.maze;
    const tile = tiles[this.cell];
    this.status = tile === GATE ? 'question' : 'playing';
    if (!this.#closedGates && this.#atGoal) this.status = 'won';
    if (target && this.score + this.#treasure!.withinReach(this.cell) < target) {
      this.status = 'lost';
      this.reason = 'unreachable';
    }
  }
}
