import type { Game } from '../../player/game.js';
import { fragmentOf } from '../../player/pack.js';

/** A link to the player page, with the whole game inside. */
export const linkTo = (game: Game, site: string): string =>
  new URL(`play.html${fragmentOf(game)}`, site).href;
