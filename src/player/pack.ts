import { strFromU8, strToU8, zlibSync } from 'fflate';
import type { Game } from './game.js';
import { LINK_VERSION } from './link.js';

/**
 * A game as the fragment of a link. Packed, it is shorter and shows no answers in the address bar.
 * The version comes last because chat programs cut a closing `-` or `_` off a link.
 */
export function fragmentOf(game: Game): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(game))), true));
  const pack = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#pack=${pack}&v=${LINK_VERSION}`;
}
