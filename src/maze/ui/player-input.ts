import { isOn } from '../../play/settings.js';
import { runOrBump } from '../corridor.js';
import { directionsOf, isRoom, neighbour, opposite, type Direction } from '../grid.js';
import { sidesIn } from '../grids/sides.js';
import type { MazeRound } from '../round.js';
import { sideForSwipe } from '../steering.js';
import type { Feedback } from './feedback.js';
import { Keyboard } from './keyboard.js';
import type { MazeGame } from './maze-game.js';
import type { MoveRequest } from './move-request.js';
import type { Stage } from './rule-view.js';
import type { RuleViews } from './rule-views.js';

/** Turns keys, and the requests of the parts, into calls on the game. */
export class PlayerInput {
  #game: MazeGame;
  #runner: Stage['runner'];
  #feedback: Feedback;
  #views: RuleViews;
  #keyboard: Keyboard;
  /** The way that the last arrow key meant. */
  #keyed?: Direction;

  constructor({ game, runner, frame }: Stage, feedback: Feedback, views: RuleViews, keepInSight: () => void) {
    this.#game = game;
    this.#runner = runner;
    this.#feedback = feedback;
    this.#views = views;
    this.#keyboard = new Keyboard(game, {
      step: (arrow, event, hasty) => (keepInSight(), this.#key(arrow, event, hasty)),
      captures: () => isOn(game.captureKeys) || this.#isChase || !frame.sightline.allowScroll(),
      released: this.released,
      lifted: (arrow) => views.chasers?.metronome.release(arrow),
      commands: {
        p: frame.togglePause,
        j: () => (keepInSight(), this.#runOn()),
        l: () => runner.session?.live && feedback.locate(runner.session),
      },
    });
  }

  /** Whether the player's steps keep time with the chasers'. */
  get isPaced(): boolean {
    return !!this.#runner.session?.live && !!this.#views.chasers?.isPaced;
  }

  /** The direction whose key is down. */
  get lit(): Direction | undefined {
    return this.#keyboard.arrow === undefined ? undefined : this.#keyed;
  }

  requested = (event: Event): void => {
    event.stopPropagation();
    const { direction, repeat = false, onward, heading } = (event as CustomEvent<MoveRequest>).detail ?? {};
    const round = this.#runner.session?.round;
    this.#feedback.holding = repeat;
    if (this.isPaced && round!.sideOf(direction) >= 0) {
      const wish = (at: MazeRound) =>
        heading === undefined ? at.sideOf(direction) : sideForSwipe(at.maze, at.cell, heading);
      if (!repeat) this.#views.chasers!.metronome.steer(wish);
    } else if (!this.#moveWithinRound(direction, onward || repeat)) event.preventDefault();
  };

  released = (): void => {
    this.#feedback.holding = false;
    this.#game.requestUpdate();
  };

  /** An arrow button may have been let go. */
  lifted = (): void => {
    if (this.#feedback.holding && this.#keyboard.arrow === undefined) this.released();
  };

  get #isChase(): boolean {
    const { rules, state } = this.#runner.session ?? {};
    return state !== 'won' && !!(rules?.chasers ?? rules?.rooms);
  }

  #key(arrow: number, { repeat, shiftKey }: KeyboardEvent, hasty: boolean): boolean {
    const game = this.#game;
    const { session } = this.#runner;
    this.#feedback.holding = repeat;
    if (!session) return false;
    if (game.state === 'question')
      return !repeat && !!this.#views.quiz?.stepThroughChoices(arrow % 3 ? 1 : -1);
    if (game.state === 'roundwon') {
      if (!hasty && !session.rules.rooms) game.nextRound();
      return true;
    }
    const side = session.round.sideFor(arrow);
    this.#keyed = directionsOf(session.round.maze)[side];
    if (!this.isPaced) return shiftKey ? this.#run(side, repeat) : this.#moveWithinRound(this.#keyed, repeat);
    if (!repeat)
      this.#views.chasers!.metronome.steer((round) => round.sideFor(arrow), shiftKey ? undefined : arrow);
    return true;
  }

  /**
   * Says whether a run may go on. A listener may have cancelled the move, or restarted the game.
   * A move that only follows from an earlier press stops for a chaser, a new question and the door of an answer.
   */
  #moveWithinRound(direction: Direction, follows: boolean): boolean {
    const { round, rules } = this.#runner.session ?? {};
    const isAnswer = () => isRoom(round!.maze, neighbour(round!.maze, round!.cell, round!.sideOf(direction)));
    if (follows && this.#isChase && (this.#views.chasers?.isWary || rules!.rooms?.reading || isAnswer()))
      return false;
    return this.#game.move(direction) && round === this.#runner.session?.round;
  }

  /** Says whether the player moved at all. */
  #run(side: number, repeat = false): boolean {
    const round = this.#runner.session?.round;
    if (!round) return false;
    const from = round.cell;
    const go = (side: number, index: number) =>
      this.#moveWithinRound(directionsOf(round.maze)[side], repeat || index > 0);
    return runOrBump(round.maze, round, side).every(go) || round.cell !== from;
  }

  /** Runs the only way that is not back, or else straight ahead. */
  #runOn(): void {
    const round = this.#runner.session?.round;
    if (!round) return;
    const ways = sidesIn(round.maze.open[round.cell]);
    const onward =
      ways.length > 1 ? ways.filter((side) => side !== opposite(round.maze, round.facing)) : ways;
    const side = onward.length === 1 ? onward[0] : round.facing;
    // This key names no way, so it must not give an answer.
    if (isRoom(round.maze, neighbour(round.maze, round.cell, side))) return;
    if (this.isPaced) this.#views.chasers!.metronome.steer(() => side);
    else this.#run(side);
  }
}
