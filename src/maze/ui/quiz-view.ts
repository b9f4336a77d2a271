import { withoutTex } from '../../quiz/tex.js';
import type { Tries } from '../../quiz/tries.js';
import type { Screen } from '../../shell/screens.js';
import type { Quiz } from '../rules/quiz.js';
import type { MazeGame } from './maze-game.js';
import { missedList, questionScreen, questionStyles, verdictOn } from './question-screen.js';
import { ReadAloud } from './read-aloud.js';
import type { MazeSay } from './strings.js';

/** How one element shows and says its quiz. */
export class QuizView {
  readonly styles = questionStyles;
  readonly aloud: ReadAloud;
  #game: MazeGame;
  #say: MazeSay;

  constructor(game: MazeGame, say: MazeSay) {
    this.#game = game;
    this.#say = say;
    this.aloud = new ReadAloud(game);
  }

  screen({ question, tries }: Quiz): Screen {
    return questionScreen(this.#game, question!, tries!, this.aloud, this.#say);
  }

  /** For the result card. */
  missedList({ missed }: Quiz): unknown {
    return missedList(missed, this.#say);
  }

  spokenVerdict(tries: Tries): string {
    return withoutTex(verdictOn(tries, this.#say).join(' ').trim());
  }

  /** Moves the focus to the next or previous choice. */
  stepThroughChoices(step: number): boolean {
    const root = this.#game.shadowRoot!;
    const choices = [...root.querySelectorAll<HTMLElement>('[part=choice]')];
    const next = choices.at((choices.indexOf(root.activeElement as HTMLElement) + step) % choices.length);
    next?.focus();
    return !!next;
  }
}
