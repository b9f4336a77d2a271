import { titleOf, type Game } from '../../player/game.js';

/** Long enough for a slow device to have read the file. */
const KEEP_MILLISECONDS = 60_000;

/** A name that every file system takes. */
export const fileNameOf = (game: Game): string =>
  titleOf(game)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'game';

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** Shows a page in a new tab. Its address lasts as long as the builder is open, so the tab can be reloaded. */
export function openPage(html: string): void {
  if (!open(URL.createObjectURL(new Blob([html], { type: 'text/html' })))) {
    throw new Error('The browser blocked the new tab. Allow pop-ups for this site, and try again.');
  }
}
