import type { Effect } from '../play/effects.js';
import type { Round } from '../play/round.js';
import { below, checkSaved, isNumber, isText, listOf, refuseSave } from '../play/stored.js';
import {
  directionsOf,
  opposite,
  pointOf,
  type Arrow,
  type Direction,
  type Maze,
  type Point,
} from './grid.js';
import { ARROWS, sidesIn } from './grids/sides.js';
import { Search } from './solve.js';
import { sidesForArrows } from './steering.js';
import { jumped, pickUp, startOf, step, type Player, type Step } from './step.js';
import { EXIT, FLOOR, isExit, tileAt, tilesIn } from './tiles/registry.js';
import {
  hasRules,
  hinders,
  isGate,
  isHazard,
  isItem,
  isTreasure,
  turnsToFloor,
  type Tile,
  type TileTest,
} from './tiles/tile.js';
import { packTrail, unpackTrail, VISITED } from './trail.js';
import { prospectsOf, type Prospects } from './winnable.js';

export interface RoundDetails {
  move: { direction: Direction; from: Point; to: Point; moves: number };
  collect: Point & { item: string; points: number; score: number };
  /** `barrier` names the tile that was in the way, unless a wall was. */
  bump: { direction: Direction; barrier?: string };
  /** The player passed through these cells within one move. */
  slide: { over: Point[] };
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

/** One try at one maze: what the player has taken and opened, and whether they have won or lost. */
export class MazeRound implements Round, Player {
  /** The maze as it is now: items taken and gates opened are floor, and so are exits where there is a target. */
  readonly maze: Maze;
  /** The sides crossed from each cell, with `VISITED`. */
  readonly trail: Uint8Array;
  /** The cells of all gates, nearest to the start first. */
  readonly gates: number[];
  /** The kinds of tile that the maze began with. */
  readonly kinds: Tile[];
  cell: number;
  held: Player['held'] = [];
  facing: number;
  moves = 0;
  score = 0;
  status: Round['status'] = 'playing';
  reason?: string;
  /** The tile that the last move first went into. */
  entered?: Tile;
  /** The item that it took. */
  collected?: Tile;
  /** Where it led. */
  taken?: Step;

  #previous: number;
  #closedGates: number;
  /** The worth of the treasure within reach, where there is a target. */
  #treasure: number;
  #trapped = false;
  /** Moves that are known to leave a way back. */
  #undoable = new Set<string>();

  constructor(readonly level: Maze) {
    const { start, open, target } = level;
    const tiles = level.tiles.slice();
    if (target) for (let exit = 0; (exit = tiles.indexOf(EXIT, exit)) >= 0;) tiles[exit] = FLOOR;
    this.maze = { ...level, tiles };
    this.trail = new Uint8Array(tiles.length);
    this.trail[start] = VISITED;
    this.cell = this.#previous = start;
    this.facing = sidesIn(open[start]).find(Boolean) ?? 0;
    this.kinds = tilesIn(this.maze);
    const prospects = target || this.kinds.some(isGate) ? prospectsOf(level, startOf(level)) : undefined;
    this.gates = prospects?.gates ?? [];
    this.#closedGates = this.gates.length;
    this.#treasure = prospects?.treasure ?? 0;
  }

  get timeLimit(): number {
    return this.level.time ?? 0;
  }

  /** The kinds of tile here that change the score. */
  get scoring(): Tile[] {
    return this.kinds.filter(({ points }) => points);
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

  /** Tells the tiles that the player needs next. */
  get goal(): TileTest {
    const { target } = this.maze;
    return target && this.score < target ? isTreasure : this.#closedGates ? isGate : isExit;
  }

  /** The side that an arrow means from here. */
  sideFor(arrow: number): number {
    return sidesForArrows(this.maze, this.cell, opposite(this.maze, this.facing))[arrow];
  }

  /** The side of a way of this grid, or else of an arrow. Anything else has none. */
  sideOf(direction: Direction): number {
    const side = directionsOf(this.maze).indexOf(direction);
    return side < 0 ? (this.sideFor(ARROWS.indexOf(direction as Arrow)) ?? -1) : side;
  }

  /** Turns, and goes where the way leads, without counting or collecting anything. */
  walk(side: number): Step {
    const taken = step(this.maze, this, side);
    this.facing = side;
    if (taken.crossings[0]) {
      this.#previous = this.cell;
      this.cell = taken.cell;
      this.entered = tileAt(this.maze, taken.crossings[0].into);
    }
    return taken;
  }

  step(side: number): Effects {
    const { maze, trail, held } = this;
    const left = tileAt(maze, this.cell);
    const taken = (this.taken = this.walk(side));
    const { cell, crossings, barrier } = taken;
    if (!crossings[0])
      return [
        {
          type: 'bump',
          detail: { direction: directionsOf(maze)[side], ...(barrier && { barrier: barrier.name }) },
        },
      ];
    const effects = [this.#moved()];
    for (const crossing of crossings) trail[crossing.from] |= VISITED | (1 << crossing.side);
    trail[cell] |= VISITED;
    if (crossings[1])
      effects.push({
        type: 'slide',
        detail: { over: crossings.slice(1).map(({ from }) => pointOf(maze, from)) },
      });
    const tile = tileAt(maze, cell);
    this.#use(cell);
    this.collected = isItem(tile) ? tile : undefined;
    if (isItem(tile)) {
      const detail = { item: tile.name, points: tile.points ?? 0, score: this.score, ...pointOf(maze, cell) };
      effects.push({ type: 'collect', detail });
    }
    if (jumped(taken)) effects.push({ type: 'teleport', detail: pointOf(maze, cell) });
    const isPlain = !hasRules(left) && !hasRules(this.entered!);
    if (!isPlain && (held !== this.held || !this.#canGoBack())) this.#lookAhead();
    this.#judge();
    return effects;
  }

  /** Adds a rule's points. The rule keeps them in its own part of a save. */
  award(points: number): void {
    this.score += points;
    this.#judge();
  }

  /** A rule's verdict. */
  end(status: 'won' | 'lost', reason?: string): void {
    this.status = status;
    this.reason = reason;
  }

  /** Opens the gate that the player stands in. */
  openGate(): void {
    this.#open(this.cell);
    this.#judge();
  }

  /** Goes back to where the player was before a closed gate. */
  leaveGate(): Effects {
    const isFinal = !this.#canGoBack();
    [this.cell, this.#previous] = [this.#previous, this.cell];
    this.facing = opposite(this.maze, this.facing);
    this.entered = undefined;
    if (isFinal) this.#lookAhead();
    this.#judge();
    return [this.#moved()];
  }

  /** The way to the nearest thing still needed: around the bombs if there is such a way, and into no trap. */
  wayOn(): number[] | null {
    const { maze, goal: isNeeded } = this;
    const mayTrap = this.kinds.some(hinders) && isNeeded !== isExit;
    const isSafe = (player: Player) =>
      new Search(maze, player, { to: this.cell }).found >= 0 || !this.#faultOf(prospectsOf(maze, player));
    const goal = (tile: Tile, player: Player) => isNeeded(tile) && (!mayTrap || isSafe(player));
    return new Search(maze, this, { goal, avoid: isHazard }).route ?? new Search(maze, this, { goal }).route;
  }

  snapshot(): Snapshot {
    const opened = this.gates.flatMap((cell, gate) => (this.maze.tiles[cell] ? [] : gate));
    return [this.cell, this.#previous, this.facing, this.moves, packTrail(this.trail), opened];
  }

  /** What was taken and what is held follow from the trail. */
  restore(snapshot: Snapshot): void {
    const isCell = below(this.trail.length);
    const isSide = below(directionsOf(this.maze).length);
    checkSaved(snapshot, [isCell, isCell, isSide, isNumber, isText, listOf(below(this.gates.length))]);
    const [cell, previous, facing, moves, trail, opened] = snapshot;
    this.cell = cell;
    this.#previous = previous;
    this.facing = facing;
    this.moves = moves;
    unpackTrail(trail, (visited, sides) => {
      if (!isCell(visited) || sides < VISITED) refuseSave();
      this.trail[visited] = sides;
      this.#use(visited);
    });
    for (const gate of new Set(opened)) this.#open(this.gates[gate]);
    if (this.kinds.some(hasRules)) this.#lookAhead();
    this.#judge();
  }

  #moved(): Effects[number] {
    const from = pointOf(this.maze, this.#previous);
    const to = pointOf(this.maze, this.cell);
    return {
      type: 'move',
      detail: { direction: directionsOf(this.maze)[this.facing], from, to, moves: ++this.moves },
    };
  }

  /** Takes the item in a cell that the player has stood on, or clears a tile that acts once. */
  #use(cell: number): void {
    const tile = tileAt(this.maze, cell);
    const { points = 0 } = tile;
    this.score += points;
    if (isTreasure(tile)) this.#treasure -= points;
    this.held = pickUp(this.held, tile);
    if (turnsToFloor(tile)) this.maze.tiles[cell] = FLOOR;
  }

  #open(cell: number): void {
    this.maze.tiles[cell] = FLOOR;
    this.#closedGates--;
  }

  /** While there is a way back the player has lost no chance, so that most moves need no search of the whole maze. */
  #canGoBack(): boolean {
    const move = `${[this.#previous, this.cell, this.held]}`;
    if (!this.#undoable.has(move) && new Search(this.maze, this, { to: this.#previous }).found < 0)
      return false;
    this.#undoable.add(move);
    return true;
  }

  #lookAhead(): void {
    const prospects = prospectsOf(this.maze, this);
    this.#treasure = prospects.treasure;
    this.#trapped = this.#faultOf(prospects) === 'trapped';
  }

  /** Why a player with these prospects can no longer win. */
  #faultOf({ treasure, gates, hasExit }: Prospects): 'unreachable' | 'trapped' | undefined {
    if (this.#fallsShort(treasure)) return 'unreachable';
    return gates.length < this.#closedGates || !(hasExit || this.maze.target || this.maze.rooms)
      ? 'trapped'
      : undefined;
  }

  #fallsShort(treasure: number): boolean {
    return this.score + treasure < (this.maze.target || -Infinity);
  }

  #judge(): void {
    this.reason = this.#fallsShort(this.#treasure) ? 'unreachable' : this.#trapped ? 'trapped' : undefined;
    if (this.reason) this.status = 'lost';
    else if (!this.#closedGates && this.#atGoal) this.status = 'won';
    else this.status = isGate(tileAt(this.maze, this.cell)) ? 'question' : 'playing';
  }
}
