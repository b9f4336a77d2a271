import type { ReactiveController } from 'lit';
import type { Wish } from '../../chase/helm.js';
import { Pacer } from '../../chase/pacer.js';
import { directionsOf } from '../../grid.js';
import type { MazeRound } from '../../round.js';
import type { Stage } from '../rule-view.js';

/** Runs a pacer on a timer, for as long as a game with chasers is in play and is not calm. */
export class Metronome implements ReactiveController {
  #stage: Stage;
  #pacer?: Pacer;
  #round?: MazeRound;
  #timer = 0;
  /** When the pacer last heard the time, while it runs. */
  #since?: number;
  /** Whether the pacer is acting. The game's effects then call back in. */
  #isBusy = false;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.game.addController(this);
  }

  steer(wish: Wish, key?: unknown): void {
    this.#stage.game.start();
    this.#run((pacer) => pacer.steer(wish, key));
  }

  /** Without a key, all of them. */
  release(key?: unknown): void {
    if (key === undefined) this.#pacer?.helm.stop();
    else this.#pacer?.helm.release(key);
  }

  /** Passes on a move or an answer, which the page may have made and not the pacer. */
  tell(news: 'wake' | 'rest'): void {
    if (this.#isBusy) this.#pacer?.[news]();
    else this.#run((pacer) => pacer[news]());
  }

  /** Starts or stops, as the game now asks. */
  follow(): void {
    if (this.#isRunning !== (this.#since !== undefined) || this.#round !== this.#stage.runner.session?.round)
      this.#run();
  }

  hostUpdated(): void {
    this.follow();
  }

  hostDisconnected(): void {
    this.#run();
  }

  get #isRunning(): boolean {
    const { game, runner, frame } = this.#stage;
    const { running, rules } = runner.session ?? {};
    return !!running && (rules!.chasers?.pace ?? 'calm') !== 'calm' && game.isConnected && !frame.isHelping;
  }

  #run(act?: (pacer: Pacer) => void): void {
    if (this.#isBusy) return;
    const { session } = this.#stage.runner;
    const now = performance.now();
    clearTimeout(this.#timer);
    if (this.#round !== session?.round) this.#pacer = this.#since = undefined;
    this.#round = session?.round;
    if (this.#isRunning) this.#pacer ??= this.#createPacer();
    const pacer = this.#pacer;
    this.#isBusy = true;
    pacer?.idle(now - (this.#since ?? now));
    if (this.#isRunning) act?.(pacer!);
    else pacer?.helm.stop();
    this.#isBusy = false;
    this.#since = undefined;
    if (this.#round !== this.#stage.runner.session?.round) return this.#run();
    if (!this.#isRunning) return;
    this.#since = now;
    this.#timer = window.setTimeout(
      () => this.#run((pacer) => pacer.next()),
      pacer!.wait - (performance.now() - now),
    );
  }

  #createPacer(): Pacer {
    const { game, runner } = this.#stage;
    return new Pacer(runner.session!, {
      move: (side) => game.move(directionsOf(this.#round!.maze)[side]),
      beat: () =>
        runner.act(({ rules: { rooms, chasers } }) =>
          rooms?.reading ? rooms.endReading() : chasers!.step(),
        ),
    });
  }
}
