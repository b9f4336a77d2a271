import { refuseSetting, textOf, type Setting } from '../../play/settings.js';
import { BOMB, COIN, EXIT, FLOOR, GATE, HEART, MAX_PORTALS, PORTAL, TILE_NAMES, WALL } from '../tiles.js';

/** The tile that each symbol stands for. */
export type Legend = Map<string, number>;

// These two stand among the tiles only while a maze is read.
export const START = PORTAL + MAX_PORTALS;
export const UNKNOWN = START + 1;

const MEANINGS: string[] = [...TILE_NAMES, 'start'];

/** One spelling for a symbol: case, the length of a dash and a number's decimals mean nothing. */
export const symbolOf = (text: string): string =>
  +text >= 0 && text.trim() ? `${+text}` : text.toLowerCase().replace(/[–—]/, '-');

/** A legend may come as our messages give it, with its name and quotes. */
export const legendText = (setting: Setting): string =>
  textOf(setting).replace(/^(?:legend ?[:=] ?)?["“](.*)["”]\.?$/i, '$1');

/** Reads an author's own symbols, such as `0=wall p=start`. */
export function readLegend(setting: Setting): Legend {
  const legend: Legend = new Map();
  const rest = legendText(setting).replace(
    /(\S+?)\ufe0f? ?= ?([a-z]+)[,;]?\s*/giy,
    (all, symbol: string, meaning: string) => {
      const tile = MEANINGS.indexOf(meaning.toLowerCase());
      legend.set(symbolOf(symbol), tile > PORTAL ? START : tile);
      return tile < 0 || legend.size > 99 ? all : '';
    },
  );
  return rest
    ? refuseSetting('legend', setting, `like "w=wall p=start", with ${MEANINGS.join(', ')}`)
    : legend;
}

/**
 * Gives the tile for each symbol of a maze, and whether `0` and `1` were taken for floor and wall unasked.
 * Of the symbols that can mean wall, start or exit only the likeliest does, so that a slip is unknown.
 */
export function interpret(symbols: string[], own: Legend, drawing: boolean, scored: boolean) {
  const found = (choices: string) =>
    [...choices].find((symbol) => symbols.includes(symbol) && !own.has(symbol)) ?? '';
  const wall = drawing ? '' : found('#█⬛🧱x');
  const ownWall = [...own].some(([symbol, tile]) => tile === WALL && /\D/.test(symbol));
  const numeric = !drawing && !wall && !ownWall && symbols.some((symbol) => /^[01]$/.test(symbol));
  const ownExit = symbols.some((symbol) => own.get(symbol) === EXIT);
  // Where a score wins no exit is needed, so nothing else would show that a `b` was meant as a bomb.
  const exits = ownExit ? '-' : scored && found('*') ? '-egf' : '-egfb';
  const usual: [tile: number, symbols: string][] = [
    [WALL, numeric ? '1' : wall],
    [FLOOR, drawing ? '._' : numeric ? '._o⬜0' : '._o⬜'],
    [START, found(numeric ? '2*sa' : '*sa')],
    [EXIT, found(numeric ? `3${exits}` : exits)],
    [COIN, 'c'],
    [HEART, 'h'],
    [BOMB, '!'],
    [GATE, '?'],
  ];
  // An author's own portals are numbered from 9 down, away from the digits that people use.
  let ownPortals = 0;
  const tileOf = Uint8Array.from(symbols, (symbol) => {
    const tile = symbol ? own.get(symbol) : FLOOR;
    if (tile !== undefined) return tile === PORTAL ? START - 1 - (ownPortals++ % MAX_PORTALS) : tile;
    if (!numeric && /^[1-9]$/.test(symbol)) return PORTAL + +symbol - 1;
    return usual.find(([, choices]) => [...choices].includes(symbol))?.[0] ?? UNKNOWN;
  });
  return { tileOf, guessed: numeric && !own.has('0') && !own.has('1') };
}
