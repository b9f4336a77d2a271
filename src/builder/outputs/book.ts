import type { Game } from '../../player/game.js';
import type { Draft } from '../draft.js';
import style from './book.css?inline';
import { phrasesOf } from './phrases.js';
import { pictureOf } from './picture.js';
import { isolated, printPage } from './print-page.js';
import { risingMazes } from './rising.js';

/** In mm. */
export const PAPERS: Record<string, { label: string; width: number; height: number }> = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
  a5: { label: 'A5', width: 148, height: 210 },
  '6x9': { label: '6 × 9 in', width: 152.4, height: 228.6 },
};

/** `cell` is the width of the last maze's passages, in mm. */
export const LEVELS: Record<string, { label: string; cell: number }> = {
  easy: { label: 'Easy', cell: 10 },
  medium: { label: 'Medium', cell: 5.5 },
  hard: { label: 'Hard', cell: 3 },
};

/** In mm. The style sheet is given them too. The margin leaves room for a binding. */
const LENGTHS = { margin: 15, gap: 6, caption: 8, footer: 8 };
const STARS = 5;

type Tiling = [columns: number, rows: number];

const tilingOf = (perPage: number): Tiling => (perPage < 4 ? [1, perPage] : [2, perPage / 2]);

const inGroups = (items: string[], size: number) =>
  items.flatMap((_, at) => (at % size ? [] : items.slice(at, at + size).join('')));

function spaceOn({ width, height }: (typeof PAPERS)[string], [columns, rows]: Tiling) {
  const { margin, gap, caption, footer } = LENGTHS;
  const share = (length: number, count: number) => (length - 2 * margin - gap * (count - 1)) / count;
  return { width: share(width, columns), height: share(height - footer, rows) - caption };
}

const stars = (count: number) =>
  `<span class="stars" role="img" aria-label="${count}/${STARS}">${'<i class="on"></i>'.repeat(count)}${'<i></i>'.repeat(STARS - count)}</span>`;

/** A page to print: a title page, ever harder mazes, then their solutions. Pages are numbered as the PDF counts them. */
export function puzzleBook(game: Game, draft: Draft): string {
  const paper = PAPERS[draft.bookPaper] ?? PAPERS.a4;
  const perPage = [1, 2, 3, 4].find((count) => count === +draft.bookPerPage) ?? 1;
  const solvedPerPage = perPage < 3 ? 4 : 6;
  const count = +draft.bookMazes;
  const mazes = risingMazes(game, draft.seed, {
    count,
    space: spaceOn(paper, tilingOf(perPage)),
    finestCell: (LEVELS[draft.bookLevel] ?? LEVELS.medium).cell,
    mixed: !!draft.bookMixed,
  });
  const words = phrasesOf(game);
  const title = game.title ?? words.mazes;
  const firstPuzzlePage = 2;
  const firstSolutionPage = firstPuzzlePage + Math.ceil(count / perPage);

  const nameAt = (index: number) => `${words.maze} ${index + 1}`;
  const pictures = mazes.map((maze, index) => pictureOf(maze, nameAt(index)));
  const figures = (solved: boolean, note: (index: number) => string) =>
    pictures.map((picture, index) => {
      const caption = `<figcaption><b>${nameAt(index)}</b>${note(index)}</figcaption>`;
      return `<figure>${caption}${picture(solved)}</figure>`;
    });
  const seePage = (phrase: string, page: number) => `<small>${phrase.replace('#', `${page}`)}</small>`;
  const puzzles = figures(
    false,
    (index) =>
      stars(1 + Math.round((index * (STARS - 1)) / Math.max(STARS - 1, count - 1))) +
      seePage(words.solutionOn, firstSolutionPage + Math.floor(index / solvedPerPage)),
  );
  const solutions = figures(true, (index) =>
    seePage(words.page, firstPuzzlePage + Math.floor(index / perPage)),
  );

  const pages = (kind: string, items: string[], each: number, first: number, heading = '') => {
    const [columns, rows] = tilingOf(each);
    return inGroups(items, each).map(
      (content, index) => `<section class="page ${kind}">${heading}
<div class="mazes" style="--columns:${columns};--rows:${rows}">${content}</div><footer>${first + index}</footer>
</section>`,
    );
  };
  const lengths = Object.entries({ ...LENGTHS, width: paper.width, height: paper.height });
  return printPage(
    { ...game, title },
    `@page{size:${paper.width}mm ${paper.height}mm;margin:0}
:root{${lengths.map(([name, length]) => `--${name}:${length}mm`).join(';')}}${style}`,
    [
      `<section class="page cover"><h2>${isolated(title)}</h2>${pictureOf(mazes[count >> 1], title)()}</section>`,
      ...pages('puzzles', puzzles, perPage, firstPuzzlePage),
      ...pages('solutions', solutions, solvedPerPage, firstSolutionPage, `<h2>${words.solutions}</h2>`),
    ].join('\n'),
  );
}
