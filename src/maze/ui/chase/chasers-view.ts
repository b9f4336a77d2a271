import { css, html } from 'lit';
import type { Tune } from '../../../play/tune.js';
import type { Figure } from '../../../shell/hud.js';
import { motionAllowed } from '../../../shell/motion.js';
import { optionGroup, type Screen } from '../../../shell/screens.js';
import { directionsOf } from '../../grid.js';
import type { MazeSession } from '../../session.js';
import type { RuleView, Stage } from '../rule-view.js';
import { readIcons, signed } from '../sprites.js';
import { CAST, chaserArt, drawPack } from './art.js';
import { Metronome } from './metronome.js';

const TUNES = {
  caught: ['sawtooth', 0.07, 2, -3, -8, -15],
  beaten: ['square', 0.045, 12, 7, 16, 24],
  tick: ['sine', 0.025, -24],
} satisfies Record<string, Tune>;

/** Steps within which a chaser is announced, and within which it ends a run and is heard to come. */
const HEARD = 6;
const CLOSE = 3;
const MOST_HEARTS = 5;

type Name = 'wolf' | 'spike' | 'robot' | 'moth';
const nameOf = (index: number) => CAST[index].name as Name;

/** How one element shows, sounds and times its chasers. */
export class ChasersView implements RuleView {
  readonly styles = [
    css`
      .cast {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.4em;
        font-size: 0.8em;
      }
      .cast p {
        flex: 1;
        max-width: 8em;
        /* A long word widens its column. */
        overflow-wrap: break-word;
      }
      .cast svg {
        display: block;
        width: 3em;
        margin: auto;
      }
      .cast b {
        display: block;
      }
    `,
  ];
  readonly metronome: Metronome;
  #stage: Stage;
  #hadPower = false;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.metronome = new Metronome(stage);
  }

  /** Whether the player's steps keep time with the chasers'. */
  get isPaced(): boolean {
    return this.#rule.pace !== 'calm';
  }

  /** Whether a calm player should look before the next step. */
  get isWary(): boolean {
    return !this.#rule.pack.power && this.#rule.threats(CLOSE).length > 0;
  }

  react({ type, detail }: MazeSession['effects'][number]): string | void {
    const { frame, say, game } = this.#stage;
    if (type === 'move') this.metronome.tell('wake');
    if (type === 'answer') this.metronome.tell('rest');
    if (type === 'statechange') this.metronome.follow();
    if (type === 'move' && !this.isPaced && this.isWary) frame.play(TUNES.tick);
    if (type === 'beaten') {
      frame.play(TUNES.beaten);
      return `${say('beaten')} ${signed(detail.points)}.`;
    }
    if (type !== 'caught') return;
    frame.play(TUNES.caught);
    const shake = { translate: ['0', '-1.5%', '1.2%', '-.7%', '0'] };
    if (motionAllowed()) game.shadowRoot!.querySelector('.board')?.animate(shake, 300);
    return `${say('caught')} ${say('lives')}: ${detail.lives}.`;
  }

  screen(screen: Screen | undefined, session: MazeSession): Screen | undefined {
    const { say, runner } = this.#stage;
    const rule = this.#rule;
    if (session.state !== 'ready') return screen;
    const cast = rule.pack.chasers.map(
      (_, index) =>
        html`<p>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">${chaserArt(index, this.#ownArt)}</svg>
          <b>${say(nameOf(index))}</b> ${say(`${nameOf(index)}Habit`)}
        </p>`,
    );
    const paces = rule.paces.map((pace) => ({
      label: say(pace),
      isChosen: pace === rule.pace,
      choose: () => runner.act(() => rule.choosePace(pace)),
    }));
    return {
      ...screen!,
      body: [screen!.body, html`<div class="cast">${cast}</div>`],
      appendix: rule.pace === 'calm' ? html`<p>${say('calmHelp')}</p>` : '',
      actions: [optionGroup(say('pace'), paces), screen!.actions],
    };
  }

  overlay({ round }: MazeSession): unknown {
    return drawPack(round.maze, this.#rule.pack, this.#ownArt);
  }

  figure(): Figure {
    const { lives, fullLives } = this.#rule;
    const hearts =
      fullLives > MOST_HEARTS ? `♥\ufe0e ${lives}` : '♥\ufe0e'.repeat(lives) + '♡'.repeat(fullLives - lives);
    return [this.#stage.say('lives'), html`<span role="img" aria-label=${lives}>${hearts}</span>`, 'lives'];
  }

  help(): string {
    return this.#stage.say('helpChasers');
  }

  surroundings(): string {
    const { power } = this.#rule.pack;
    const isOver = this.#hadPower && !power;
    this.#hadPower = power > 0;
    return (isOver ? `${this.#stage.say('powerOver')} ` : '') + this.#threats(HEARD);
  }

  whereabouts(): string {
    return `${this.#stage.say('lives')}: ${this.#rule.lives}. ${this.#threats(Infinity)}`;
  }

  get #rule() {
    return this.#stage.runner.session!.rules.chasers!;
  }

  get #ownArt(): string | undefined {
    return readIcons(this.#stage.game.icons).chaser;
  }

  #threats(reach: number): string {
    const { say, runner } = this.#stage;
    const ways = directionsOf(runner.session!.round.maze);
    return this.#rule
      .threats(reach)
      .map(({ index, steps, side }) =>
        say('away', { name: say(nameOf(index)), n: steps, way: say(ways[side]) }),
      )
      .join(' ');
  }
}
