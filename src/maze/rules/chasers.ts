// Chasers as a rule. Each of their steps is an action, so nothing here knows the time.
import type { Effect, Goal, State } from '../../play/effects.js';
import type { Depth } from '../../play/session.js';
import { below, checkSaved, isNumber, listOf } from '../../play/stored.js';
import { dodge } from '../chase/dodge.js';
import { scentFrom } from '../chase/habits.js';
import { advance, meet, packAt, boosted, type Field, type Pack, type Turn } from '../chase/pack.js';
import { treeFrom } from '../generate/tree.js';
import { cellsOf, directionsOf, neighbour, pointOf, type Maze, type Point } from '../grid.js';
import { sidesIn } from '../grids/sides.js';
import type { MazeSession } from '../session.js';
import type { Pace } from '../settings.js';
import type { Step } from '../step.js';
import { DEN } from '../tiles/index.js';
import { EXIT, FLOOR } from '../tiles/registry.js';
import type { Rule } from './rule.js';

export { placeChasers } from '../chase/dens.js';

export interface ChaserDetails {
  /** `lives` are those left. */
  caught: { lives: number };
  /** The player, with the power, has sent off a chaser. */
  beaten: Point & { points: number };
}
type Effects = Effect<ChaserDetails>[];

export interface ChaseSettings {
  lives: number;
  pace: Pace;
}

/** A chaser that the player should know of. */
export interface Threat {
  index: number;
  steps: number;
  /** The player's side by which it is nearest. */
  side: number;
}

/** In a run: the chasers step, the lives are filled up, and one chaser stays at home. */
const [STEP, REFILL, EXCUSE] = 'tnm';
const POINTS = 100;

interface Standing {
  lives: number;
  catches: number;
  /** Tries at this round that chasers have ended. */
  losses: number;
  isCalm: boolean;
}

interface Saved {
  chase: Standing;
  /** With the points for chasers in this try. */
  pack?: [Pack, number];
}

/** By the walls alone. The whole maze is searched, so that waits until it is asked. */
function stepsToExit(maze: Maze): Field['toExit'] {
  const exit = maze.tiles.lastIndexOf(EXIT);
  let steps: Int32Array | undefined;
  const search = () => treeFrom({ ...maze, tiles: new Uint8Array(maze.tiles.length) }, exit).depths;
  return exit < 0 ? undefined : (cell) => (steps ??= search())[cell];
}

export class Chasers implements Rule {
  pack = packAt([]);
  #session: MazeSession;
  #settings: ChaseSettings;
  #standing: Standing;
  #field!: Field;
  #points = 0;

  constructor(session: MazeSession, settings: ChaseSettings) {
    this.#session = session;
    this.#settings = settings;
    this.#standing = { lives: settings.lives, catches: 0, losses: 0, isCalm: false };
  }

  get lives(): number {
    return this.#standing.lives;
  }

  get fullLives(): number {
    return this.#settings.lives;
  }

  get pace(): Pace {
    return this.#standing.isCalm ? 'calm' : this.#settings.pace;
  }

  /** The author's pace, and always the calm one. */
  get paces(): Pace[] {
    return [...new Set<Pace>([this.#settings.pace, 'calm'])];
  }

  get result() {
    return { pace: this.pace, catches: this.#standing.catches };
  }

  get goals(): Goal[] {
    const { catches } = this.#standing;
    return [
      { name: 'starCaughtOnce', met: catches <= 1 },
      { name: 'starUncaught', met: !catches },
    ];
  }

  /** The chasers that could catch the player and are no more than `reach` steps away, nearest first. */
  threats(reach: number): Threat[] {
    const { maze, cell } = this.#session.round;
    return this.pack.chasers
      .flatMap((chaser, index) => {
        const scent = scentFrom(maze, chaser.cell, reach);
        const stepsBy = (side: number) => (scent.get(neighbour(maze, cell, side)) ?? Infinity) + 1;
        const [side] = sidesIn(maze.open[cell]).sort((one, other) => stepsBy(one) - stepsBy(other));
        return chaser.cell !== cell && stepsBy(side) <= Math.min(reach, scent.size)
          ? { index, steps: stepsBy(side), side }
          : [];
      })
      .sort((one, other) => one.steps - other.steps);
  }

  /** Gives back a life that was lost. */
  heal(): void {
    this.#standing.lives = Math.min(this.lives + 1, this.#settings.lives);
  }

  /** The player's choice, on the start screen. */
  choosePace(pace: Pace): void {
    if (this.#session.state === 'ready') this.#standing.isCalm = pace !== this.#settings.pace;
  }

  /** Lets every chaser take a step, and says whether the game was in play. */
  step(): boolean {
    const session = this.#session;
    if (session.state !== 'playing') return false;
    session.perform(STEP, 'playing', (round) => this.#settle(advance(this.#field, this.pack, round)));
    return true;
  }

  began(isRetry: boolean): string {
    const { round, index, plan } = this.#session;
    const { maze } = round;
    const dens = cellsOf(maze, DEN);
    for (const cell of dens) maze.tiles[cell] = FLOOR;
    // From the maze, as a drawn one is replayed with no seed.
    const seed = `${[index, ...dens]}`;
    // A drawn maze may have no loops, and then a chaser that came up ahead could never be passed.
    this.#field = { maze, seed, toExit: plan.isDrawn ? undefined : stepsToExit(maze) };
    this.pack = packAt(dens);
    this.#points = 0;
    if (!isRetry) this.#standing.losses = 0;
    // Chasers must never keep a pupil from finishing, nor make a calm game hopeless.
    const isGentle = plan.questions.length > 0 || this.pace === 'calm';
    const opening = isRetry
      ? REFILL + EXCUSE.repeat(isGentle ? Math.min(dens.length, this.#standing.losses) : 0)
      : '';
    for (const letter of opening) this.replay(letter);
    return opening;
  }

  moved({ crossings, cell }: Step): Effects {
    const { round } = this.#session;
    this.pack = boosted(this.pack, round.collected ?? round.entered!);
    return this.#settle(meet(this.#field, this.pack, round, [...crossings.map(({ into }) => into), cell]));
  }

  turned(): void {
    if (this.pace === 'calm' && !this.#session.rules.rooms?.isResting) this.step();
  }

  replay(letter: string): boolean {
    if (letter === STEP) {
      this.#session.start();
      return this.step();
    }
    if (this.#session.round.moves || this.pack.steps) return false;
    if (letter === REFILL) this.#standing.lives = this.#settings.lives;
    if (letter === EXCUSE) this.pack.chasers.pop();
    return letter === REFILL || letter === EXCUSE;
  }

  advise(way: number[]): number[] {
    return way.length ? dodge(this.#field, this.pack, this.#session.round, way) : way;
  }

  entered(state: State): void {
    if (state === 'lost' && this.#session.state === 'playing' && !this.lives) this.#standing.losses++;
  }

  reset(): void {
    Object.assign(this.#standing, { lives: this.#settings.lives, catches: 0, losses: 0 });
  }

  snapshot(depth: Depth): Saved {
    const chase = { ...this.#standing };
    // Without the try, a lost game starts its round again.
    if (depth === 'round') return { chase: { ...chase, lives: chase.lives || this.#settings.lives } };
    return { chase, pack: [this.pack, this.#points] };
  }

  resume({ chase, pack }: Saved): void {
    const { state, round } = this.#session;
    const lives = below(this.fullLives + 1, +(state !== 'lost'));
    checkSaved(chase, { lives, catches: isNumber, losses: below(Infinity) });
    this.#standing = chase;
    if (!pack) return;
    const [cell, facing] = [below(round.trail.length), below(directionsOf(round.maze).length, -1)];
    const chasers = listOf({ cell, facing, dazed: isNumber, jumps: isNumber }, this.pack.chasers.length);
    checkSaved(pack, [{ chasers, steps: isNumber, safe: isNumber, power: isNumber }, isNumber]);
    [this.pack, this.#points] = pack;
    round.score += this.#points;
  }

  #settle({ pack, catcher, beaten }: Turn): Effects {
    const { round } = this.#session;
    this.pack = pack;
    if (catcher !== undefined) {
      const lives = --this.#standing.lives;
      this.#standing.catches++;
      if (!lives) round.end('lost', 'caught');
      return [{ type: 'caught', detail: { lives } }];
    }
    const points = POINTS * beaten.length;
    if (!points) return [];
    this.#points += points;
    round.award(points);
    return [{ type: 'beaten', detail: { points, ...pointOf(round.maze, round.cell) } }];
  }
}
