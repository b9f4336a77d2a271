import { strFromU8, strToU8, zlibSync } from 'fflate';
import type { Game } from '../../player/game.js';
import { LINK_VERSION } from '../../player/link.js';

/**
 * A link to the player page. Packed, it is shorter and shows no answers in the address bar.
 * The version comes last because chat programs cut a closing `-` or `_` off a link.
 */
export function linkTo(game: Game, site: string): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(game))), true));
  const pack = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`play.html#pack=${pack}&v=${LINK_VERSION}`, site).href;
}
