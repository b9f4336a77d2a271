import type { Now } from '../play/clock.js';
import type { Effect, State, WinDetail } from '../play/effects.js';
import { hash } from '../play/random.js';
import { Session, type Depth, type SessionSnapshot } from '../play/session.js';
import { directionsOf, pointOf, type Direction, type Maze, type Point } from './grid.js';
import { firstGate, type MazeChoice, type Plan } from './plan.js';
import { MazeRound, type RoundDetails } from './round.js';
import type { RuleDetails, Rules } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import { wayOut } from './solve.js';
import { jumped, startOf, stepsOf } from './step.js';
import { isHazard } from './tiles/tile.js';

export interface MazeWinDetail extends WinDetail {
  /** `null` where the goal is a score, or a gate lies off the shortest way. */
  optimalMoves: number | null;
  hints: number;
  /** The actions of the winning tries, for `verifyRun`. */
  run: string;
  /** The size that the player picked in the settings form, if they did. */
  size?: number;
  questions?: number;
  firstTry?: number;
}

export interface MazeDetails extends RoundDetails, RuleDetails {
  gate: Point & { index: number };
  hint: { directions: Direction[] };
}

/** A run is one letter an action. Those of moves go by side, and on squares are the directions' initials. */
export const MOVES = 'urdlfg';
export const OPEN_GATE = 'o';
export const LEAVE_GATE = 'x';

const HINT_STEPS = 8;

/** What outlives a single try. */
interface Progress {
  hints: number;
  /** For each round won. */
  optimal: (number | null)[];
  bombed?: true;
  /** The actions of the latest try at each round. */
  runs: string[];
}

const noProgress = (): Progress => ({ hints: 0, optimal: [], runs: [] });

function optimalMoves({ level, gates }: MazeRound): number | null {
  const way = level.target ? null : wayOut(level);
  const missed = new Set(gates);
  if (way && missed.size) for (const { cell } of stepsOf(level, startOf(level), way)) missed.delete(cell);
  return way && !missed.size ? way.length : null;
}

/** A whole maze game: its rounds, rules, hints and action log. */
export class MazeSession extends Session<MazeRound, MazeDetails> {
  declare readonly choice: MazeChoice;
  readonly rules: Rules;
  #progress = noProgress();

  constructor(
    readonly plan: Plan,
    choice: MazeChoice,
    now?: Now,
  ) {
    // Kept so that a retry need not generate its maze again.
    let latest: [number, Maze] | undefined;
    const createRound = (index: number) => {
      if (latest?.[0] !== index) latest = [index, plan.level(index, choice.seed)];
      return new MazeRound(latest[1]);
    };
    super(choice, plan.gates.length, createRound, now);
    this.rules = plan.rulesFor(this);
  }

  get fingerprint(): number {
    return this.plan.fingerprint();
  }

  get own(): boolean {
    const { plan, choice } = this;
    return !!choice.size || (!!plan.seed && choice.seed !== plan.seed);
  }

  get fixed(): boolean {
    return this.plan.fixed;
  }

  override get contest(): number {
    // Another seed than the author's is another maze.
    return this.own && !this.choice.size ? hash('own', super.contest) : super.contest;
  }

  /** Whether the fewest moves of some round won lead over a bomb. */
  get optimalIsBombed(): boolean {
    return !!this.#progress.bombed;
  }

  override get result(): MazeWinDetail {
    const { hints, optimal, runs } = this.#progress;
    const { size } = this.choice;
    return {
      ...super.result,
      optimalMoves: optimal.reduce((sum, moves) => sum && moves && sum + moves),
      hints,
      run: runs.join(''),
      ...(size && { size }),
      ...this.#merged((rule) => rule.result),
    };
  }

  /** The place among all gates, from 0, of the one that the player waits at. */
  get gate(): number | undefined {
    const { gates, cell } = this.round;
    return this.state === 'question' ? firstGate(this.plan, this.index) + gates.indexOf(cell) : undefined;
  }

  /** Says whether the player moved. */
  move(side: number): boolean {
    const [first] = this.#logged(MOVES[side], 'playing', (round) => round.step(side));
    const moved = first?.type === 'move';
    if (moved) this.#callHost();
    return moved;
  }

  /** Walks about after a win, counting and collecting nothing. */
  wander(side: number): boolean {
    const from = pointOf(this.round.maze, this.round.cell);
    const taken = this.state === 'won' ? this.round.walk(side) : undefined;
    const moved = !!taken?.crossings[0];
    if (moved && !jumped(taken)) this.effects.push({ type: 'wander', detail: { from } });
    return moved;
  }

  /** Says whether the player stood in a closed gate: any, or the one with this index. */
  openGate(index?: number): boolean {
    const waiting = this.#waitsAt(index);
    if (waiting) this.#logged(OPEN_GATE, 'question', (round) => (round.openGate(), []));
    return waiting;
  }

  leaveGate(index?: number): boolean {
    return (
      this.#waitsAt(index) && this.#logged(LEAVE_GATE, 'question', (round) => round.leaveGate()).length > 0
    );
  }

  /** The next few steps towards what the player needs. */
  hint(): Direction[] {
    this.tick();
    const way = this.live && this.round.wayOn();
    if (!way) return [];
    // Dots cannot show a jump, so a hint ends at a portal.
    const portal = stepsOf(this.round.maze, this.round, way.slice(0, HINT_STEPS)).findIndex(jumped);
    const directions = way
      .slice(0, portal + 1 || HINT_STEPS)
      .map((side) => directionsOf(this.round.maze)[side]);
    this.#progress.hints++;
    this.effects.push({ type: 'hint', detail: { directions } });
    return directions;
  }

  override restart(): void {
    super.restart();
    this.#progress.runs[this.index] = '';
  }

  override snapshot(depth: Depth): SessionSnapshot & { progress: Progress } {
    const progress = { ...this.#progress, ...this.#merged((rule) => rule.snapshot(depth)) };
    if (depth !== 'whole') progress.runs = [];
    return { ...super.snapshot(depth), progress };
  }

  override restore(snapshot: SessionSnapshot & { progress: Progress }): void {
    super.restore(snapshot);
    const { hints, optimal, bombed, runs } = snapshot.progress;
    this.#progress = { hints, optimal, bombed, runs };
    for (const rule of this.#rules) rule.restore(snapshot.progress, snapshot);
    this.#callHost();
  }

  protected override tally(sign: 1 | -1): void {
    super.tally(sign);
    if (sign < 0) return;
    const { level, kinds } = this.round;
    const moves = (this.#progress.optimal[this.index] = optimalMoves(this.round));
    if (moves && kinds.some(isHazard) && wayOut(level, isHazard)?.length !== moves)
      this.#progress.bombed = true;
  }

  protected override enter(state: State): void {
    for (const rule of this.#rules) rule.entered?.(state);
    super.enter(state);
  }

  protected override reset(): void {
    super.reset();
    this.#progress = noProgress();
    for (const rule of this.#rules) rule.reset();
  }

  /** Acts, logging the letter first so that a winning action is part of its own run. A bump is not logged. */
  #logged(
    letter: string,
    from: 'playing' | 'question',
    action: (round: MazeRound) => Effect<RoundDetails>[],
  ) {
    return this.act((round) => {
      const effects = action(round);
      const { runs } = this.#progress;
      if (effects[0]?.type !== 'bump') runs[this.index] = (runs[this.index] ?? '') + letter;
      return effects;
    }, from);
  }

  /** Tells the host if the player waits at one of its gates. */
  #callHost(): void {
    const { gate: index, round } = this;
    if (index === undefined || this.#rules.some(({ mindsGate }) => mindsGate)) return;
    this.effects.push({ type: 'gate', detail: { index, ...pointOf(round.maze, round.cell) } });
  }

  #waitsAt(gate?: number): boolean {
    return this.state === 'question' && (gate == null || gate === this.gate);
  }

  get #rules(): Rule[] {
    return Object.values(this.rules);
  }

  #merged(partOf: (rule: Rule) => object): object {
    return Object.assign({}, ...this.#rules.map(partOf));
  }
}
