import type { Now } from '../play/clock.js';
import type { Effect, Goal, State, WinDetail } from '../play/effects.js';
import { hash } from '../play/random.js';
import { Session, type Depth, type SessionSnapshot } from '../play/session.js';
import { checkSaved, isNumber, isText, listOf, optional } from '../play/stored.js';
import type { AskedQuestion } from '../quiz/ask.js';
import { directionsOf, pointOf, type Direction, type Maze, type Point } from './grid.js';
import { firstGate, type MazeChoice, type Plan } from './plan.js';
import { MazeRound, type RoundDetails } from './round.js';
import type { RuleDetails, Rules } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import { wayOut } from './solve.js';
import type { Pace } from './settings.js';
import { goalsOf } from './stars.js';
import { jumped, startOf, stepsOf } from './step.js';
import { isHazard, isTreasure } from './tiles/tile.js';
import { treasureBeforeExit } from './winnable.js';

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
  /** With chasers: the pace that the game ended at, and how often they caught the player in all tries. */
  pace?: Pace;
  catches?: number;
}

export interface MazeDetails extends RoundDetails, RuleDetails {
  gate: Point & { index: number };
  hint: { directions: Direction[] };
}

/** A run is one letter an action. Those of moves go by side, and on squares are the directions' initials. */
const MOVES = 'urdlfg';
const OPEN_GATE = 'o';
const LEAVE_GATE = 'x';

const HINT_STEPS = 8;

/** What outlives a single try. */
interface Progress {
  hints: number;
  /** For each round won. */
  optimal: (number | null)[];
  /** For each round won at an exit, the worth of the treasure that it had. */
  treasure?: number[];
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
  #rules: Rule[];
  #progress = noProgress();
  /** Kept so that a retry need not generate its maze again. */
  #latest?: [round: number, Maze];

  constructor(
    readonly plan: Plan,
    choice: MazeChoice,
    now?: Now,
  ) {
    super(choice, now);
    this.rules = plan.rulesFor(this);
    this.#rules = Object.values(this.rules);
    this.begin(0);
  }

  get rounds(): number {
    return this.#ruled('rounds') ?? this.plan.gates.length;
  }

  get goals(): Goal[] {
    const treasure = this.#progress.treasure?.reduce((sum, worth) => sum + worth, 0);
    return this.#ruled('goals') ?? goalsOf(this.totals, treasure ?? 0);
  }

  /** The question being asked. */
  get question(): AskedQuestion | undefined {
    return (this.rules.quiz ?? this.rules.rooms)?.question;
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
    const contest = this.own && !this.choice.size ? hash('own', super.contest) : super.contest;
    return this.rules.chasers ? hash(this.rules.chasers.pace, contest) : contest;
  }

  /** Whether the fewest moves of some round won lead over a bomb. */
  get optimalIsBombed(): boolean {
    return !!this.#progress.bombed;
  }

  override get result(): MazeWinDetail {
    return super.result as MazeWinDetail;
  }

  override get totals(): Omit<MazeWinDetail, 'stars'> {
    const { hints, optimal, runs } = this.#progress;
    const { size } = this.choice;
    return {
      ...super.totals,
      optimalMoves: optimal.reduce((sum, moves) => (sum === null || !moves ? null : sum + moves), 0),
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
    if (!this.#step(side)) return false;
    for (const rule of this.#rules) rule.turned?.();
    this.#callHost();
    return true;
  }

  /** Takes one action of a run, and says whether it was allowed. */
  replay(letter: string): boolean {
    if (letter === OPEN_GATE) return this.openGate();
    if (letter === LEAVE_GATE) return this.leaveGate();
    const side = MOVES.indexOf(letter);
    return side in directionsOf(this.round.maze)
      ? this.#step(side)
      : this.#rules.some((rule) => rule.replay?.(letter));
  }

  /** Acts, logging the letter first so that a winning action is part of its own run. A bump is not logged. */
  perform(letter: string, from: 'playing' | 'question', action: (round: MazeRound) => Effect<MazeDetails>[]) {
    return this.act((round) => {
      const effects = action(round);
      const { runs } = this.#progress;
      if (effects[0]?.type !== 'bump') runs[this.index] = (runs[this.index] ?? '') + letter;
      return effects;
    }, from);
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
    if (waiting) this.perform(OPEN_GATE, 'question', (round) => (round.openGate(), []));
    return waiting;
  }

  leaveGate(index?: number): boolean {
    return (
      this.#waitsAt(index) && this.perform(LEAVE_GATE, 'question', (round) => round.leaveGate()).length > 0
    );
  }

  /** The next few steps towards what the player needs. */
  hint(): Direction[] {
    this.tick();
    const plain = this.live && this.round.wayOn();
    if (!plain) return [];
    const way = this.#rules.reduce((way, rule) => rule.advise?.(way) ?? way, plain);
    // Dots cannot show a jump, so a hint ends at a portal.
    const portal = stepsOf(this.round.maze, this.round, way.slice(0, HINT_STEPS)).findIndex(jumped);
    const directions = way
      .slice(0, portal + 1 || HINT_STEPS)
      .map((side) => directionsOf(this.round.maze)[side]);
    this.#progress.hints++;
    this.effects.push({ type: 'hint', detail: { directions } });
    return directions;
  }

  /** A question that is answered cannot be answered again for more points. */
  override restart(): void {
    if (this.state === 'roundwon' && this.rules.rooms) this.nextRound();
    else super.restart();
  }

  /** Questions that are rounds follow each other with no start screen. */
  override nextRound(): void {
    const goesOn = this.state === 'roundwon' && this.rules.rooms;
    super.nextRound();
    if (goesOn) this.start();
  }

  override snapshot(depth: Depth): SessionSnapshot & { progress: Progress } {
    const progress = { ...this.#progress, ...this.#merged((rule) => rule.snapshot(depth)) };
    if (depth !== 'whole') progress.runs = [];
    return { ...super.snapshot(depth), progress };
  }

  override restore(snapshot: SessionSnapshot & { progress: Progress }): void {
    const { progress } = snapshot;
    const figures = listOf(optional(isNumber));
    checkSaved(snapshot, {
      state: (state) => state !== 'menu',
      progress: {
        hints: isNumber,
        optimal: figures,
        treasure: optional(figures),
        runs: listOf(optional(isText)),
      },
    });
    for (const rule of this.#rules) rule.restore?.(progress, snapshot);
    // The maze may depend on what the rules have just restored.
    if (this.#ruled('level')) this.#latest = undefined;
    super.restore(snapshot);
    const { hints, optimal, treasure, bombed, runs } = progress;
    this.#progress = { hints, optimal, treasure, bombed, runs };
    for (const rule of this.#rules) rule.resume?.(progress);
    this.refresh();
    this.#callHost();
  }

  protected override get isResting(): boolean {
    return !!this.#ruled('isResting');
  }

  protected createRound(index: number): MazeRound {
    if (this.#latest?.[0] !== index) {
      const maker = this.#rules.find((rule) => rule.level);
      this.#latest = [index, maker?.level!(index) ?? this.plan.level(index, this.choice.seed)];
    }
    return new MazeRound(this.#latest[1]);
  }

  protected override began(isRetry: boolean): void {
    this.#progress.runs[this.index] = this.#rules.map((rule) => rule.began?.(isRetry) ?? '').join('');
  }

  protected override tally(sign: 1 | -1): void {
    super.tally(sign);
    if (sign < 0) return;
    const { level, kinds } = this.round;
    const moves = (this.#progress.optimal[this.index] = optimalMoves(this.round));
    if (!level.target && !this.#rules.length && kinds.some(isTreasure))
      (this.#progress.treasure ??= [])[this.index] = treasureBeforeExit(level);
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
    if (this.#ruled('level')) this.#latest = undefined;
  }

  #step(side: number): boolean {
    const [first] = this.perform(MOVES[side], 'playing', (round) => {
      const effects: Effect<MazeDetails>[] = round.step(side);
      if (effects[0].type === 'bump') return effects;
      return effects.concat(...this.#rules.map((rule) => rule.moved?.(round.taken!) ?? []));
    });
    return first?.type === 'move';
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

  /** What the first rule that has a say in it says. */
  #ruled<Name extends keyof Rule>(name: Name): Rule[Name] | undefined {
    for (const rule of this.#rules) if (name in rule) return rule[name];
    return undefined;
  }

  #merged(partOf: (rule: Rule) => object): object {
    return Object.assign({}, ...this.#rules.map(partOf));
  }
}
