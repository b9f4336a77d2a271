/** `menu` belongs to the bubble game, `question` and `roundwon` to the maze. */
export type State =
  'loading' | 'menu' | 'ready' | 'playing' | 'paused' | 'question' | 'roundwon' | 'won' | 'lost' | 'error';

export interface Figures {
  moves: number;
  /** Seconds. */
  elapsed: number;
  score: number;
}

/** What earns a star, besides winning. `name` is the key of the string that says so, with `n` in it. */
export interface Goal {
  name: `star${string}`;
  n?: number;
  met: boolean;
}

export interface WinDetail extends Figures {
  /** From 1 to 3. */
  stars: number;
  rounds: number;
  retries: number;
  seed: string;
  /** Whether the player lengthened the time limit or switched it off. */
  timeExtended: boolean;
}

/** What any game can report, by name. */
export interface SessionDetails {
  statechange: { state: State };
  timeupdate: { elapsed: number };
  roundwin: Figures & { round: number; rounds: number };
  win: WinDetail;
  timeout: Figures & { round: number };
  lose: Figures & { round: number; reason: string };
  loaderror: { code: string; message: string; line?: number; column?: number };
}

/** The page hears each of them as an event. */
export const SESSION_EVENTS = [
  'statechange',
  'timeupdate',
  'roundwin',
  'win',
  'timeout',
  'lose',
  'loaderror',
] as const satisfies (keyof SessionDetails)[];

/** Something that happened. One list of these drives events, sound, animation and announcements. */
export type Effect<Details> = {
  [Type in keyof Details]: { type: Type; detail: Details[Type] };
}[keyof Details];
