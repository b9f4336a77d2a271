// What worksheets and books share.
import { titleOf, writingDirectionOf, type Game } from '../../player/game.js';
import { escaped, htmlFile } from './markup.js';
import commonStyle from './print-page.css?inline';

/** Keeps a sum left to right on an Arabic page, and the other way round. */
export const isolated = (text: string): string => `<bdi>${escaped(text)}</bdi>`;

/** Sections to print, under a button that prints them. `style` and `sections` are trusted. */
export const printPage = (game: Game, style: string, sections: string): string =>
  htmlFile(
    game,
    commonStyle + style,
    `<header><h1>${isolated(titleOf(game))}</h1><button lang="en" onclick="print()">Print or save as PDF</button></header>
<main dir="${writingDirectionOf(game)}">
${sections}
</main>`,
  );
