import { isOn } from '../../shell/attributes.js';
import type { Frame } from '../../shell/frame.js';
import type { Runner } from '../../shell/game-runner.js';
import { runOrBump } from '../corridor.js';
import { directionsOf, opposite, type Direction } from '../grid.js';
import { sidesIn } from '../grids/sides.js';
import type { MazeSession } from '../session.js';
import type { Feedback } from './feedback.js';
import { Keyboard } from './keyboard.js';
import type { MazeGame } from './maze-game.js';
import type { MoveRequest } from './move-request.js';
import { whereabouts } from './narration.js';
import type { MazeSay } from './strings.js';

/** Turns keys, and the requests of the parts, into calls on the game. */
export class PlayerInput {
  #game: MazeGame;
  #runner: Runner<MazeSession>;
  #feedback: Feedback;
  #keyboard: Keyboard;
  /** The way that the last arrow key meant. */
  #keyed?: Direction;

  constructor(
    game: MazeGame,
    runner: Runner<MazeSession>,
    frame: Frame,
    feedback: Feedback,
    say: MazeSay,
    keepInSight: () => void,
  ) {
    this.#game = game;
    this.#runner = runner;
    this.#feedback = feedback;
    this.#keyboard = new Keyboard(game, {
      step: (arrow, event, hasty) => (keepInSight(), this.#key(arrow, event, hasty)),
      captures: () => isOn(game.captureKeys) || !frame.sightline.allowScroll(),
      released: this.released,
      commands: {
        p: frame.togglePause,
        j: () => (keepInSight(), this.#runOn()),
        l: () => runner.session?.live && frame.announce(whereabouts(runner.session.round, say)),
      },
    });
  }

  /** The direction whose key is down. */
  get lit(): Direction | undefined {
    return this.#keyboard.arrow === undefined ? undefined : this.#keyed;
  }

  requested = (event: Event): void => {
    event.stopPropagation();
    const { direction, repeat = false } = (event as CustomEvent<MoveRequest>).detail ?? {};
    this.#feedback.holding = repeat;
    if (!this.#moveWithinRound(direction)) event.preventDefault();
  };

  released = (): void => {
    this.#feedback.holding = false;
    this.#game.requestUpdate();
  };

  /** An arrow button may have been let go. */
  lifted = (): void => {
    if (this.#feedback.holding && this.#keyboard.arrow === undefined) this.released();
  };

  #key(arrow: number, { repeat, shiftKey }: KeyboardEvent, hasty: boolean): boolean {
    const game = this.#game;
    this.#feedback.holding = repeat;
    if (game.state === 'question')
      return !repeat && !!this.#feedback.quiz?.stepThroughChoices(arrow % 3 ? 1 : -1);
    if (game.state === 'roundwon') {
      if (!hasty) game.nextRound();
      return true;
    }
    const round = this.#runner.session?.round;
    if (!round) return false;
    const side = round.sideFor(arrow);
    this.#keyed = directionsOf(round.maze)[side];
    return shiftKey ? this.#run(side) : game.move(this.#keyed);
  }

  /** Says whether a run may go on. A listener may have cancelled the move, or restarted the game. */
  #moveWithinRound(direction: Direction): boolean {
    const round = this.#runner.session?.round;
    return this.#game.move(direction) && round === this.#runner.session?.round;
  }

  /** Says whether the player moved at all. */
  #run(side: number): boolean {
    const round = this.#runner.session?.round;
    if (!round) return false;
    const from = round.cell;
    return (
      runOrBump(round.maze, round, side).every((side) =>
        this.#moveWithinRound(directionsOf(round.maze)[side]),
      ) || round.cell !== from
    );
  }

  /** Runs the only way that is not back, or else straight ahead. */
  #runOn(): void {
    const round = this.#runner.session?.round;
    if (!round) return;
    const ways = sidesIn(round.maze.open[round.cell]);
    const onward =
      ways.length > 1 ? ways.filter((side) => side !== opposite(round.maze, round.facing)) : ways;
    this.#run(onward.length === 1 ? onward[0] : round.facing);
  }
}
