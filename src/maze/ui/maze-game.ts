import { css, html, type PropertyDeclaration } from 'lit';
import type { Effect, SessionDetails, State } from '../../play/effects.js';
import { flag, GAME_PROPERTIES, isOn, numeric } from '../../shell/attributes.js';
import { frameStyles } from '../../shell/frame-styles.js';
import { Frame } from '../../shell/frame.js';
import { GameRunner } from '../../shell/game-runner.js';
import { toolButton } from '../../shell/icons.js';
import type { Phrases } from '../../shell/page-state.js';
import { StyledElement } from '../../shell/styled-element.js';
import type { Theme } from '../../shell/theme.js';
import { nearestLang, Words } from '../../shell/words.js';
import type { Algorithm } from '../generate/carvers.js';
import { MIN_SIZE } from '../generate/generate.js';
import { DIRECTIONS, pointOf, type Direction, type Maze, type Point } from '../grid.js';
import type { AskedQuestion } from '../../quiz/ask.js';
import type { MazeDetails, MazeSession, MazeWinDetail } from '../session.js';
import { Feedback } from './feedback.js';
import { homeButton, mazeScreen, screenStyles } from './maze-screens.js';
import { goalText } from './narration.js';
import { PlayerInput } from './player-input.js';
import { questionStyles } from './question-screen.js';
import { ReadAloud } from './read-aloud.js';
import { LARGEST_PICK, settingsForm, settingsStyles } from './settings-form.js';
import { loadMaze, mazeInputs, type MazeInputs } from './source.js';
import { spriteStyles } from './sprites.js';
import { MAZE_STRINGS } from './strings.js';

const EVENTS = ['move', 'collect', 'answer', 'gate'] as const;

/** The `detail` of each event, by its name. */
export type MazeEventDetails = Pick<MazeDetails, (typeof EVENTS)[number]> &
  Omit<SessionDetails, 'win'> & { win: MazeWinDetail };

export type MazeEventMap = { [Type in keyof MazeEventDetails]: CustomEvent<MazeEventDetails[Type]> };

const BULB = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';

/**
 * A maze game: generated or from a file, plain, as a treasure hunt, or as a quiz.
 *
 * @tag maze-game
 *
 * @fires {CustomEvent} move - The player changed cell during play.
 * @fires {CustomEvent} collect - An item was taken or a bomb hit.
 * @fires {CustomEvent} answer - A question was answered.
 * @fires {CustomEvent} gate - A gate without a question was entered.
 * @fires {CustomEvent} roundwin - A round was won, the last too.
 * @fires {CustomEvent} win - The last round was won.
 * @fires {CustomEvent} timeout - Time ran out. `lose` follows.
 * @fires {CustomEvent} lose - The round was lost.
 * @fires {CustomEvent} statechange - `state` changed.
 * @fires {CustomEvent} loaderror - The maze, questions or settings cannot be used.
 *
 * @slot loading - Shown while a file loads.
 * @slot ready - The start screen of a timed game.
 * @slot paused - Shown while paused.
 * @slot question - Shown at a gate.
 * @slot roundwon - Shown between rounds.
 * @slot won - Shown on winning. A `<template>` here is stamped only then.
 * @slot result - Joins the words on the win screen.
 * @slot lost - Shown on losing.
 * @slot error - Shown when the game cannot start.
 * @slot questions - A `<pre>` that holds the quiz. It is read, not shown.
 *
 * @csspart frame - The card around everything.
 * @csspart stage - The box that holds the board and its screens.
 * @csspart board - The board.
 * @csspart side - The column beside the board, when wide.
 * @csspart hud - The figures.
 * @csspart figure - Each label with its value.
 * @csspart hurry - The time, in the last ten seconds.
 * @csspart tools - The group of small buttons.
 * @csspart tool - Each small button.
 * @csspart controls - The arrow pad.
 * @csspart arrow - Each arrow button.
 * @csspart settings - The new-maze form.
 * @csspart screen - What covers the board.
 * @csspart card - The box on a screen.
 * @csspart button - Each button on a screen or in the form.
 * @csspart choice - Each choice of a question.
 * @csspart picture - A question's picture.
 * @csspart feedback - A question's feedback, after a miss.
 * @csspart missed - The list of missed questions on the win screen.
 * @csspart cue - The "click or tap to play" label, and the notice of a gate still closed.
 * @csspart help - The instructions.
 * @csspart cramped - The notice shown under 160 px.
 * @csspart floor - The ground.
 * @csspart walls - The walls.
 * @csspart trail - The way walked.
 * @csspart fog - The darkness beyond `sight`.
 * @csspart player - The character.
 * @csspart tile - Each exit, item, portal and gate.
 *
 * @cssprop [--maze-width=720px] - The element's own width, where its container allows.
 * @cssprop [--maze-board-size=640px] - The board's greatest width.
 * @cssprop [--maze-board-ratio=1] - The board's width over its height.
 * @cssprop [--maze-layout=row] - `row-reverse` puts the hud on the other side.
 * @cssprop --maze-background - The card's colour.
 * @cssprop --maze-panel - The colour of buttons and figures.
 * @cssprop --maze-text - The colour of text.
 * @cssprop --maze-accent - The colour of main buttons and the focus ring.
 * @cssprop --maze-warning - The colour of the last ten seconds and of a wrong answer.
 * @cssprop --maze-radius - The rounding of corners.
 * @cssprop --maze-font - The font family.
 * @cssprop --maze-floor - The ground's colour.
 * @cssprop --maze-wall - The walls' colour.
 * @cssprop --maze-wall-edge - The colour of the walls' shadow or glow.
 * @cssprop --maze-wall-width - The thickness of thin walls, as a share of a cell.
 * @cssprop --maze-trail - The trail's colour.
 * @cssprop --maze-hint - The colour of a hint's dots.
 * @cssprop --maze-fog - The colour of darkness.
 * @cssprop --maze-player - The character's colour.
 * @cssprop --maze-exit - The exit's colour.
 * @cssprop --maze-coin - A coin's colour.
 * @cssprop --maze-heart - A heart's colour.
 * @cssprop --maze-bomb - A bomb's colour.
 * @cssprop --maze-gate - A gate's colour.
 */
export class MazeGame extends StyledElement {
  static override properties = {
    ...GAME_PROPERTIES,
    maze: {},
    size: {},
    algorithm: {},
    loops: numeric(),
    legend: {},
    from: {},
    to: {},
    targetScore: numeric('target-score'),
    coins: numeric(),
    hearts: numeric(),
    bombs: numeric(),
    portals: numeric(),
    rounds: numeric(),
    sight: numeric(),
    questions: {},
    gates: numeric(),
    icons: {},
    winText: { attribute: 'win-text' },
    settings: flag(),
    hints: flag(),
    captureKeys: flag('capture-keys'),
  };

  static override styles = [
    frameStyles,
    spriteStyles,
    screenStyles,
    questionStyles,
    settingsStyles,
    css`
      maze-board {
        width: 100%;
        height: 100%;
      }
    `,
  ];

  /** A maze on one line, with `/` between rows. */
  declare maze?: string | null;
  /** The URL of a maze file. */
  declare src?: string | null;
  /** The size to generate: `12` or `20x10`, from 3 to 1000 cells a side. */
  declare size?: string | number | null;
  /** Any text; the same seed gives the same maze. `daily` is today's UTC date. */
  declare seed?: string | number | null;
  /** How a maze is generated. */
  declare algorithm?: Algorithm | null;
  /** The share of dead ends opened into loops, from 0 to 1. */
  declare loops?: number | null;
  /** What a file's symbols mean, as `0=wall 1=floor`. */
  declare legend?: string | null;
  /** The start, as `x,y` from 0 at the top left. */
  declare from?: string | null;
  /** The exit, as `x,y`. */
  declare to?: string | null;
  /** Seconds per round. */
  declare timeLimit?: number | null;
  /** The score that wins a round, in place of an exit. */
  declare targetScore?: number | null;
  /** Coins to scatter in a generated maze. */
  declare coins?: number | null;
  /** Hearts to scatter. */
  declare hearts?: number | null;
  /** Bombs to scatter. */
  declare bombs?: number | null;
  /** Pairs of portals to scatter. */
  declare portals?: number | null;
  /** How many generated rounds, each larger than the last. */
  declare rounds?: number | null;
  /** How many cells the player sees. */
  declare sight?: number | null;
  /** The URL of a quiz file. */
  declare questions?: string | null;
  /** Without questions: how many gates to place for the page to open. */
  declare gates?: number | null;
  /** Emoji or images, as `player=🐭 exit=cheese.png`. */
  declare icons?: string | null;
  /** Plain text shown on winning. */
  declare winText?: string | null;
  /** Shows the new-maze form. */
  declare settings?: boolean;
  /** Shows a hint button. */
  declare hints?: boolean;
  /** Never lets an arrow key scroll the page while the game has focus. */
  declare captureKeys?: boolean;
  /** Keeps progress and bests in `localStorage` under this name. */
  declare remember?: string | null;
  /** Silences the game. */
  declare muted?: boolean;
  /** The look. */
  declare theme?: Theme;
  /** Strings that replace the built-in ones, by key; JSON in the attribute. */
  declare strings?: Phrases | null;

  #words = new Words(this, MAZE_STRINGS);
  #runner: GameRunner<MazeSession, MazeInputs> = new GameRunner(this, {
    inputs: () => mazeInputs(this),
    load: (inputs, fetchText) => loadMaze(this, inputs, fetchText),
    events: EVENTS,
    react: (effect) => {
      if (effect.type === 'statechange') this.#aloud.stop();
      this.#feedback.react(effect, this.#runner.session);
      this.#board?.play(effect as Effect<MazeDetails>);
    },
  });
  #frame = new Frame(this, this.#runner, this.#words, () => this.#board?.shadowRoot?.querySelector('.near'));
  #aloud = new ReadAloud(this);
  #feedback = new Feedback(this.#frame, this.#words.say);
  #input = new PlayerInput(this, this.#runner, this.#frame, this.#feedback, this.#words.say);

  /** Also reflected as an attribute, for CSS. */
  get state(): State {
    return this.#runner.state;
  }

  /** Resolves when the latest load has ended, well or not. */
  get loaded(): Promise<void> {
    return this.#runner.loader.loaded;
  }

  /** The player's cell, from 0 at the top left. */
  get position(): Point {
    const round = this.#runner.session?.round;
    return round ? pointOf(round.maze, round.cell) : { x: 0, y: 0 };
  }

  /** Moves in this try at this round. */
  get moves(): number {
    return this.#runner.session?.round.moves ?? 0;
  }

  /** The score in this try at this round. */
  get score(): number {
    return this.#runner.session?.round.score ?? 0;
  }

  /** Seconds in this try at this round. */
  get elapsed(): number {
    return this.#runner.session?.elapsed ?? 0;
  }

  /** The current round, from 1. */
  get round(): number {
    return (this.#runner.session?.index ?? 0) + 1;
  }

  /** The current maze as it began, which `solveMaze` accepts. */
  get level(): Maze | undefined {
    return this.#runner.session?.round.level;
  }

  /** The question being asked. */
  get question(): AskedQuestion | undefined {
    return this.#runner.session?.question;
  }

  /** Takes one step, and says whether the player moved. */
  move(direction: Direction): boolean {
    const side = DIRECTIONS.indexOf(direction);
    const wandering = this.#frame.dismissed;
    return (
      side >= 0 && !!this.#runner.act((session) => (wandering ? session.wander(side) : session.move(side)))
    );
  }

  /** Starts the clock, as the start screen's button does. */
  start(): void {
    this.#runner.act((session) => session.start());
  }

  /** Tries this round again or, after a win, plays the same game from its first round. */
  restart(): void {
    this.#runner.restart();
  }

  /** Starts a game with a fresh seed. */
  newGame(): void {
    this.#runner.newGame({ size: this.#runner.session?.choice.size });
  }

  /** Goes on after a round is won. */
  nextRound(): void {
    this.#runner.act((session) => session.nextRound());
  }

  /** Stops the clock and hides the maze. */
  pause(): void {
    this.#runner.act((session) => session.pause());
  }

  /** Ends a pause. */
  resume(): void {
    this.#runner.act((session) => session.resume());
  }

  /** Marks the next few steps on the board, and gives them. */
  hint(): Direction[] {
    return this.#runner.act((session) => session.hint()) ?? [];
  }

  /** Answers with an index into the choices as shown, or with text, and says whether it was right. */
  answer(choice: number | string): boolean {
    return !!this.#runner.act((session) => session.answer(choice, nearestLang(this)));
  }

  /** Opens the gate that the player waits at, unless its question is still open or it is not the one with `index`. */
  openGate(index?: number): void {
    this.#runner.act((session) => session.tries?.revealed === false || session.openGate(index));
  }

  /** Sends the player one step back from a gate, unless it is not the one with `index`. */
  cancelGate(index?: number): void {
    this.#runner.act((session) => session.leaveGate(typeof index === 'number' ? index : undefined));
  }

  /** Gives the game as a string. To fit `maxLength`, it drops the `run`, then the place within the round. */
  save(maxLength?: number): string {
    return this.#runner.save(maxLength);
  }

  /** Continues a saved game once loaded. Rejects with a `MazeError`, changing nothing, if the save does not fit. */
  restore(saved: string): Promise<void> {
    return this.#runner.restore(saved);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    this.#frame.attention.focus(options);
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (!name || !(#runner in this)) return;
    this.#runner.propertySet(name);
    // These two start no new game, but can be why none could start.
    if (this.#runner.error && (name === 'sight' || name === 'icons')) this.restart();
  }

  override render() {
    const { say } = this.#words;
    const runner = this.#runner;
    const { session } = runner;
    const round = session?.round;
    const { gestures, lit } = this.#input;
    const gates = round?.gates.length;
    this.#feedback.narrate(session);
    return this.#frame.render({
      label: round?.level.title ?? say('maze'),
      board: html`<maze-board
        part="board"
        exportparts="floor,walls,trail,fog,player,tile"
        .maze=${round?.maze}
        .position=${this.position}
        .facing=${round && DIRECTIONS[round.facing]}
        .trail=${round?.trail}
        .hint=${this.#feedback.hint}
        .sight=${this.state === 'won' ? 0 : +(this.sight ?? round?.level.sight ?? 0)}
        .icons=${this.icons}
        .theme=${this.theme}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
      ></maze-board>`,
      screen: mazeScreen(this, runner, say, this.#aloud),
      notice: round?.waitsForGates ? say('gatesLeft') : '',
      help: [
        round ? [round.level.title, goalText(round, say)].filter(Boolean).join(': ') : '',
        say('helpMove'),
        say('helpKeys'),
      ],
      figures: {
        moves: this.moves,
        score: round?.items.length ? round.score : undefined,
        target: round?.level.target,
        extra: [say('gates'), gates ? `${gates - round.closedGates}/${gates}` : null],
      },
      tools: isOn(this.hints) ? toolButton(BULB, say('hint'), () => this.hint()) : '',
      controls: html`<maze-controls
        part="controls"
        exportparts="arrow"
        .active=${lit}
        .theme=${this.theme}
        .strings=${this.strings}
        @move-request=${this.#input.requested}
        @pointerup=${this.#input.released}
        @pointercancel=${this.#input.released}
        @pointerleave=${this.#input.released}
      ></maze-controls>`,
      footer: [
        isOn(this.settings) ? settingsForm(round?.level, say, this.#resize) : '',
        runner.strayed ? html`<div class="settings">${homeButton(this, runner, say)}</div>` : '',
      ],
    });
  }

  get #board() {
    return this.shadowRoot?.querySelector('maze-board');
  }

  /** 0 stands for the size in play, where the form has no other entry for it. */
  #resize = (picked: number): void => {
    const { plan, choice, round } = this.#runner.session ?? {};
    const drawn = plan?.fixed && !plan.seed;
    const likeDrawn = drawn && Math.max(MIN_SIZE, Math.min(round!.level.width, LARGEST_PICK));
    this.#runner.newGame({ size: picked || choice?.size || likeDrawn || undefined });
    this.focus({ preventScroll: true });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-game': MazeGame;
  }
}
