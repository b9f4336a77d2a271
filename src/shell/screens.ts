import { html, type TemplateResult } from 'lit';
import type { TimeScale } from '../play/session.js';
import { NETWORK_FAULTS } from './fetch-text.js';
import type { Runner } from './game-runner.js';
import { figureList, type Figure } from './hud.js';
import { ICONS } from './icons.js';
import { starRow } from './stars.js';
import type { Say } from './words.js';

/** What covers the board in some state. A host can replace all but the actions, through the state's slot. */
export interface Screen {
  title: string;
  /** The title as it is shown, where that is more than text. */
  heading?: unknown;
  /** Tells apart the screens of one state, so that the focus moves on. */
  step?: string;
  icon?: string;
  body?: unknown;
  /** Shown under the words, whoever's they are. */
  appendix?: unknown;
  actions?: unknown;
  /** The game cannot go on without the title and body, so the host's content only joins them. */
  essential?: boolean;
}

/** The first `primary` button of a screen takes the focus. */
export const button = (label: string, onClick: (event: Event) => void, primary = false): TemplateResult =>
  html`<button class=${primary ? 'primary' : ''} part="button" @click=${onClick}>${label}</button>`;

export const paragraph = (text?: string | null) => (text ? html`<p dir="auto">${text}</p>` : '');

export const results = (figures: Figure[]): TemplateResult =>
  html`<dl class="figures">${figureList(figures)}</dl>`;

export const tenths = (seconds: number): string => seconds.toFixed(1);

interface Option {
  label: string;
  isChosen: boolean;
  isDisabled?: boolean;
  choose(): void;
}

/** A row of buttons, of which one is on. */
export const optionGroup = (label: string, options: Option[]): TemplateResult =>
  html`<div class="limits" role="group" aria-label=${label}>
    ${options.map(
      ({ label, isChosen, isDisabled, choose }) =>
        html`<button part="button" aria-pressed=${isChosen} ?disabled=${isDisabled} @click=${choose}>
          ${label}
        </button>`,
    )}
  </div>`;

/** Opens a game that will not wait for the player, and lets them lengthen any time limit or switch it off. */
export function startScreen(runner: Runner, say: Say, title: string, body: unknown): Screen {
  const { timeScale, round, elapsed } = runner.session!;
  const limit = (scale: TimeScale): Option => ({
    label: scale ? say('seconds', { n: round.timeLimit * scale }) : say('noLimit'),
    isChosen: scale === timeScale,
    isDisabled: scale > 0 && scale * round.timeLimit <= elapsed,
    choose: () => runner.act((session) => session.scaleTime(scale)),
  });
  const start = () => runner.act((session) => session.start());
  return {
    title,
    body,
    actions: [
      round.timeLimit ? optionGroup(say('time'), ([1, 10, 0] as const).map(limit)) : '',
      button(say(elapsed ? 'resume' : 'start'), start, true),
    ],
  };
}

export function wonScreen(runner: Runner, say: Say, figures: Figure[], text?: string | null): Screen {
  const { best } = runner.memory;
  const bests =
    best &&
    results([
      [say('bestTime'), tenths(best.elapsed)],
      [say('bestScore'), best.score || null],
    ]);
  return {
    title: say('won'),
    body: [
      starRow(runner.session!.goals, say as Say<string>),
      paragraph(runner.session!.own ? '' : text),
      results(figures),
      bests,
    ],
    actions: button(say('playAgain'), () => runner.restart(), true),
  };
}

/** `why` explains a loss that was not on time. */
export function lostScreen(runner: Runner, say: Say, figures: Figure[], why: string): Screen {
  const late = runner.session!.reason === 'timeout';
  return {
    title: say(late ? 'timeout' : 'lost'),
    icon: late ? ICONS.clock : ICONS.cross,
    body: [paragraph(late ? '' : why), results(figures)],
    actions: button(say('retry'), () => runner.restart(), true),
  };
}

export const pausedScreen = (runner: Runner, say: Say): Screen => ({
  title: say('paused'),
  actions: button(say('resume'), () => runner.act((session) => session.resume()), true),
});

/** The screen of a game that has no session: it is loading, or failed to. */
export function loadScreen(runner: Runner, say: Say): Screen {
  const { error } = runner;
  if (!error) return { title: say('loading') };
  return {
    title: say('error'),
    body: html`<p lang="en" dir="ltr" role="alert">${error.message}</p>`,
    actions: NETWORK_FAULTS.includes(error.code) ? button(say('retry'), () => runner.restart(), true) : '',
  };
}
