import type { Now } from '../play/clock.js';
import type { Effect, State, WinDetail } from '../play/effects.js';
import { hash } from '../play/random.js';
import { Session, type Depth, type SessionSnapshot } from '../play/session.js';
import { ask, type AskedQuestion } from '../quiz/ask.js';
import type { Question } from '../quiz/question.js';
import { Tries } from '../quiz/tries.js';
import { DIRECTIONS, landing, pointOf, type Direction, type Maze, type Point } from './grid.js';
import { firstGate, type MazeChoice, type Plan } from './plan.js';
import { MazeRound, type RoundDetails } from './round.js';
import { route } from './solve.js';
import { BOMB, EXIT } from './tiles.js';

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

export interface MazeDetails extends RoundDetails {
  answer: { question: string; index: number; answer: string; correct: boolean; attempt: number };
  /** An answer lacked only its accents, and costs nothing. */
  slip: { index: number };
  gate: Point & { index: number };
  hint: { directions: Direction[] };
}

/** A run is one letter an action: a direction's initial, or one of these. */
export const OPEN_GATE = 'o';
export const LEAVE_GATE = 'x';

const HINT_STEPS = 8;

/** What outlives a single try. */
interface Progress {
  hints: number;
  /** Answers given to each question. */
  attempts: number[];
  firstTry: number;
  /** A bit for each question that was missed at first try, in hexadecimal, so that an LMS has room for it. */
  missed?: string;
  /** For each round won. */
  optimal: (number | null)[];
  bombed?: true;
  /** The actions of the latest try at each round. */
  runs: string[];
}

const noProgress = (): Progress => ({ hints: 0, attempts: [], firstTry: 0, optimal: [], runs: [] });

function optimalMoves({ level, gates }: MazeRound): number | null {
  const way = level.target ? null : route(level, level.start, 1 << EXIT);
  const missed = new Set(gates);
  let cell = level.start;
  for (const side of way ?? []) missed.delete((cell = landing(level, cell, side)));
  return way && !missed.size ? way.length : null;
}

/** A whole maze game: its rounds, quiz, hints and action log. */
export class MazeSession extends Session<MazeRound, MazeDetails> {
  declare readonly choice: MazeChoice;
  #progress = noProgress();
  #tries?: Tries;

  constructor(
    readonly plan: Plan,
    choice: MazeChoice,
    now?: Now,
  ) {
    // Kept so that a retry need not generate its maze again.
    let latest: [number, Maze] | undefined;
    const createRound = (index: number) => {
      if (latest?.[0] !== index) latest = [index, plan.level(index, choice.seed)];
      return new MazeRound(latest[1], plan.gates[index] > 0);
    };
    super(choice, plan.gates.length, createRound, now);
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
    const { hints, firstTry, optimal, runs } = this.#progress;
    const { size } = this.choice;
    const questions = this.plan.questions.length;
    return {
      ...super.result,
      optimalMoves: optimal.reduce((sum, moves) => sum && moves && sum + moves),
      hints,
      run: runs.join(''),
      ...(size && { size }),
      ...(questions && { questions, firstTry }),
    };
  }

  get question(): AskedQuestion | undefined {
    if (this.state !== 'question') return undefined;
    const index = this.#gateIndex();
    const question = this.plan.questions[index];
    return question && ask(question, index, this.choice.seed);
  }

  /** The tries at the question being asked. */
  get tries(): Tries | undefined {
    const question = this.state === 'question' && this.plan.questions[this.#gateIndex()];
    return question ? (this.#tries ??= new Tries(question)) : undefined;
  }

  /** The questions that were missed at first try. */
  get missed(): Question[] {
    return this.plan.questions.filter((_, index) => (this.#missedBits >> BigInt(index)) & 1n);
  }

  /** Says whether the player moved. */
  move(side: number): boolean {
    const [first] = this.#logged(DIRECTIONS[side][0], 'playing', (round) => round.step(side));
    const moved = first?.type === 'move';
    if (moved) this.#callHost();
    return moved;
  }

  /** Walks about after a win, counting and collecting nothing. */
  wander(side: number): boolean {
    const from = pointOf(this.round.maze, this.round.cell);
    const moved = this.state === 'won' && this.round.walk(side);
    if (moved && !this.round.maze.twins.has(this.round.cell))
      this.effects.push({ type: 'wander', detail: { from } });
    return moved;
  }

  /** Takes an index into the choices as shown, or text, and says whether it was right. */
  answer(choice: number | string, lang?: string): boolean {
    const asked = this.question;
    if (!asked) return false;
    const { index, text, choices } = asked;
    const answer = typeof choice === 'number' && choices.length ? choices[choice] : `${choice ?? ''}`;
    if (!answer?.trim()) return false;
    const progress = this.#progress;
    const mark = this.tries!.take(answer, lang);
    if (mark === 'accents') {
      this.effects.push({ type: 'slip', detail: { index } });
      return false;
    }
    const correct = mark === 'right';
    const attempt = (progress.attempts[index] = (progress.attempts[index] ?? 0) + 1);
    if (correct && attempt === 1) progress.firstTry++;
    else if (attempt === 1) this.#miss(index);
    this.effects.push({ type: 'answer', detail: { question: text, index, answer, correct, attempt } });
    if (correct) this.openGate();
    return correct;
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
    const { maze } = this.round;
    let { cell } = this.round;
    // Dots cannot show a jump, so a hint ends at a portal.
    const portal = way
      .slice(0, HINT_STEPS)
      .findIndex((side) => maze.twins.has((cell = landing(maze, cell, side))));
    const directions = way.slice(0, portal + 1 || HINT_STEPS).map((side) => DIRECTIONS[side]);
    this.#progress.hints++;
    this.effects.push({ type: 'hint', detail: { directions } });
    return directions;
  }

  override restart(): void {
    super.restart();
    this.#progress.runs[this.index] = '';
  }

  override snapshot(depth: Depth): SessionSnapshot & { progress: Progress } {
    const progress = { ...this.#progress };
    if (depth !== 'whole') progress.runs = [];
    if (depth === 'round') progress.attempts = Array.from(progress.attempts, (count) => +!!count);
    return { ...super.snapshot(depth), progress };
  }

  override restore(snapshot: SessionSnapshot & { progress: Progress }): void {
    super.restore(snapshot);
    const { missed, attempts } = (this.#progress = snapshot.progress);
    // Release 0.1.0 kept no list of misses. Unless a round was tried again, a second answer means one.
    if (!missed && !snapshot.retries) attempts.forEach((count, index) => count > 1 && this.#miss(index));
    this.#callHost();
  }

  protected override tally(sign: 1 | -1): void {
    super.tally(sign);
    if (sign < 0) return;
    const { level } = this.round;
    const moves = (this.#progress.optimal[this.index] = optimalMoves(this.round));
    const hasBombs = moves && level.tiles.includes(BOMB);
    if (hasBombs && route(level, level.start, 1 << EXIT, 1 << BOMB)?.length !== moves)
      this.#progress.bombed = true;
  }

  protected override enter(state: State): void {
    if (state !== 'question') this.#tries = undefined;
    super.enter(state);
  }

  protected override reset(): void {
    super.reset();
    this.#progress = noProgress();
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
    if (this.state !== 'question' || this.question) return;
    const detail = { index: this.#gateIndex(), ...pointOf(this.round.maze, this.round.cell) };
    this.effects.push({ type: 'gate', detail });
  }

  get #missedBits(): bigint {
    return BigInt(`0x${this.#progress.missed ?? 0}`);
  }

  #miss(index: number): void {
    this.#progress.missed = (this.#missedBits | (1n << BigInt(index))).toString(16);
  }

  #waitsAt(gate?: number): boolean {
    return this.state === 'question' && (gate == null || gate === this.#gateIndex());
  }

  #gateIndex(): number {
    return firstGate(this.plan, this.index) + this.round.gates.indexOf(this.round.cell);
  }
}
