import { attributesOf, childrenOf, scriptsOf, tagOf, titleOf, type Game } from '../../player/game.js';
import { linkTo } from './link.js';

/** Characters that XML forbids even as references, and halves of emoji. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Makes text safe in HTML and XML, and in blogs that read `[…]` as a shortcode or `{{…}}` as a template. */
export const escaped = (text: string): string =>
  text
    .replace(/[\v\f]/g, ' ')
    .replace(UNWRITABLE, '')
    .replace(/[&<>"'[{]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A blank line would end the HTML in Markdown, so its break is written as a reference. */
const unbroken = (text: string) =>
  escaped(text.replace(/\r\n?/g, '\n')).replace(/\n(?=[^\S\n]*\n)/g, '&#10;');

/** `more` is trusted markup for further children. */
export function elementMarkup(game: Game, more = ''): string {
  const attributes = attributesOf(game).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  // HTML drops the line break that opens a <pre>. `hidden` keeps answers out of sight until the script runs.
  const children = childrenOf(game).map(
    ([slot, text]) => `<pre${slot && ` slot="${slot}" hidden`}>${unbroken(`\n${text}`)}</pre>`,
  );
  return `<${tagOf(game)}${attributes.join('')}>${children.join('')}${more}</${tagOf(game)}>`;
}

export const scriptTag = (src: string): string => `<script src="${escaped(src)}"></script>`;

/** A page that names no charset garbles anything else. */
const inAscii = (markup: string) => markup.replace(/[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

/**
 * For any editor: a link to the player page of `site`, which the game's script turns into the game.
 * The mark's value is the snippet's version.
 */
export function snippet(game: Game, folder: string, site = document.baseURI): string {
  // A media library gives the address of the script, not of its folder.
  const base = folder
    .trim()
    .replace(/(^|\/)[^/]*-game\.js(\?.*)?$/, '$1')
    .replace(/([^/])$/, '$1/');
  const scripts = scriptsOf(game).map((name) => scriptTag(base + name));
  const link = `<a data-${tagOf(game)}="1" href="${escaped(linkTo(game, site))}">► ${escaped(titleOf(game))}</a>`;
  return inAscii(`<div>${scripts.join('')}${link}</div>`);
}

/** A game as WordPress keeps it: the two parameters of its link. */
export interface Packed {
  pack: string;
  v: string;
}

/** Not far beyond this many characters, WordPress's own filters give up and leave the whole post blank. */
export const MAX_PACKED = 400_000;
export const TOO_BIG_FOR_WORDPRESS =
  'This game is too big for a WordPress post. Use fewer pictures, or a file.';

export function packedOf(game: Game): Packed {
  const parameters = new URLSearchParams(linkTo(game, 'file:///').split('#')[1]);
  return { pack: parameters.get('pack')!, v: parameters.get('v')! };
}

export function shortcode(game: Game): string {
  const { pack, v } = packedOf(game);
  // The block editor reads pasted text as Markdown, which takes `_` for emphasis. Base64 also allows `/`.
  return `[maze_game pack="${pack.replaceAll('_', '/')}" v="${v}"]`;
}

export const frameSnippet = (game: Game, link: string): string =>
  `<iframe src="${escaped(link)}" title="${escaped(titleOf(game))}" width="720" height="640" style="max-width: 100%; border: 0" allowfullscreen></iframe>`;

/** A whole HTML file. `style` and `body` are trusted. */
export const htmlFile = (game: Game, style: string, body: string): string => `<!doctype html>
<html lang="${escaped(game.lang ?? 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(titleOf(game))}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
${body}
</body>
</html>
`;
