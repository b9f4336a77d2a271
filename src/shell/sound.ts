import type { Tune } from '../play/tune.js';
import { pageState } from './page-state.js';

export const SHELL_TUNES: Record<string, Tune> = {
  won: ['triangle', 0.12, 3, 7, 10, 15, 10, 15],
  lost: ['triangle', 0.22, -2, -5, -9, -14],
};

const VOLUME = 0.12;

/** One game's voice on the page's one AudioContext. */
export class Sound {
  #allowed = false;
  #output?: GainNode;

  /** Stays silent until the player does something in `host`. */
  constructor(host: HTMLElement) {
    for (const type of ['keydown', 'pointerdown', 'click']) {
      host.addEventListener(type, (event) => (this.#allowed ||= event.isTrusted), true);
    }
  }

  play([wave, length, ...notes]: Tune): void {
    if (!this.#allowed) return;
    try {
      const audio = (pageState().audio ??= new AudioContext());
      audio.resume().catch(() => {});
      const output = (this.#output ??= audio.createGain());
      output.connect(audio.destination);
      notes.forEach((note, beat) => {
        const start = audio.currentTime + beat * length;
        const end = start + length * 2;
        const voice = new OscillatorNode(audio, { type: wave, detune: note * 100 });
        const envelope = audio.createGain();
        envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
        voice.connect(envelope).connect(output);
        voice.start(start);
        voice.stop(end);
      });
    } catch {
      // A page without audio plays on.
    }
  }

  /** Cuts off whatever is still sounding. */
  stop(): void {
    this.#output?.disconnect();
    this.#output = undefined;
  }
}
