import { isOn } from '../../shell/attributes.js';
import type { Frame } from '../../shell/frame.js';
import type { Runner } from '../../shell/game-runner.js';
import { runFrom, runTo } from '../corridor.js';
import { DIRECTIONS, opposite, sidesIn, type Direction, type Point } from '../grid.js';
import type { MazeSession } from '../session.js';
import type { Feedback } from './feedback.js';
import { Gestures } from './gestures.js';
import { Keyboard } from './keyboard.js';
import type { MoveRequest } from './maze-controls.js';
import type { MazeGame } from './maze-game.js';
import { whereabouts } from './narration.js';
import { stepThroughChoices } from './question-screen.js';
import type { MazeSay } from './strings.js';

/** Turns keys, gestures and arrow buttons into calls on the game. */
export class PlayerInput {
  readonly gestures: Gestures;
  #game: MazeGame;
  #runner: Runner<MazeSession>;
  #feedback: Feedback;
  #keyboard: Keyboard;

  constructor(game: MazeGame, runner: Runner<MazeSession>, frame: Frame, feedback: Feedback, say: MazeSay) {
    this.#game = game;
    this.#runner = runner;
    this.#feedback = feedback;
    this.gestures = new Gestures({
      engaged: () => frame.attention.engaged,
      position: () => game.position,
      swipe: (side) => this.#run(side),
      goTo: (point, reach) => this.#goTo(point, reach),
    });
    this.#keyboard = new Keyboard(game, {
      step: (side, event, hasty) => (frame.sightline.follow(), this.#key(side, event, hasty)),
      captures: () => isOn(game.captureKeys) || !frame.sightline.allowScroll(),
      released: this.released,
      commands: {
        p: frame.togglePause,
        j: () => (frame.sightline.follow(), this.#runOn()),
        l: () => runner.session?.live && frame.announce(whereabouts(runner.session.round, say)),
      },
    });
  }

  /** The direction whose key is down. */
  get lit(): Direction | undefined {
    return DIRECTIONS[this.#keyboard.side!];
  }

  requested = (event: CustomEvent<MoveRequest>): void => {
    event.stopPropagation();
    const { direction, repeat } = event.detail;
    this.#feedback.holding = repeat;
    this.#game.move(direction);
  };

  released = (): void => {
    this.#feedback.holding = false;
    this.#game.requestUpdate();
  };

  #key(side: number, { repeat, shiftKey }: KeyboardEvent, hasty: boolean): boolean {
    const game = this.#game;
    this.#feedback.holding = repeat;
    if (game.state === 'question') return !repeat && stepThroughChoices(game.shadowRoot!, side % 3 ? 1 : -1);
    if (game.state !== 'roundwon') return shiftKey ? this.#run(side) : game.move(DIRECTIONS[side]);
    if (!hasty) game.nextRound();
    return true;
  }

  /** Stops if the round changes on the way, as it may when a listener restarts the game. */
  #follow(sides: number[]): boolean {
    const round = this.#runner.session?.round;
    return (
      sides.filter((side) => round === this.#runner.session?.round && this.#game.move(DIRECTIONS[side]))
        .length > 0
    );
  }

  #run(side: number): boolean {
    const round = this.#runner.session?.round;
    const sides = round ? runFrom(round.maze, round.cell, side) : [];
    return this.#follow(sides.length ? sides : [side]);
  }

  /** Runs the only way that is not back, or else straight ahead. */
  #runOn(): void {
    const round = this.#runner.session?.round;
    if (!round) return;
    const ways = sidesIn(round.maze.open[round.cell]);
    const onward = ways.length > 1 ? ways.filter((side) => side !== opposite(round.facing)) : ways;
    this.#run(onward.length === 1 ? onward[0] : round.facing);
  }

  #goTo({ x, y }: Point, reach: number): void {
    const round = this.#runner.session?.round;
    if (!round || x < 0 || x >= round.maze.width) return;
    const sides = runTo(round.maze, round.cell, Math.floor(y) * round.maze.width + Math.floor(x));
    if (sides.length <= reach) this.#follow(sides);
  }
}
