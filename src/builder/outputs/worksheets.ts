import {
  askQuestion,
  firstGate,
  hasTex,
  letterOf,
  splitTex,
  type Plan,
  type Question,
} from 'maze-game-element/core';
import { titleOf, type Game } from '../../player/game.js';
import { alikeCopies } from './alike.js';
import { escaped } from './markup.js';
import { phrasesOf } from './phrases.js';
import { mazeSvg } from './picture.js';
import { isolated, printPage } from './print-page.js';
import style from './worksheets.css?inline';

/** One round of one pupil's copy. */
interface Sheet {
  heading: string;
  picture(solved: boolean): string;
  target?: number;
  /** How many questions earlier rounds had. */
  before: number;
  questions: Question[];
  /** An author's text as HTML. */
  written(text: string): string;
}

const MAX_SHEETS = 200;
/** Some 500 pages. */
const MAX_PRINTED_QUESTIONS = 10_000;

/** Characters. Each copy holds its own pictures. */
const MAX_PICTURES = 50e6;

const numbered = ({ before }: Sheet, items: string[]) =>
  `<ol start="${before + 1}">${items.map((item) => `<li>${item}</li>`).join('')}</ol>`;

/** Gives a writer that typesets TeX, if the questions have any. */
async function writerFor(questions: Question[]): Promise<Sheet['written']> {
  if (!questions.some(({ text, answer, choices }) => [text, answer, ...choices].some(hasTex)))
    return isolated;
  const { typeset } = await import('maze-game-element/maths');
  const part = (text: string, index: number) =>
    index % 2 ? (typeset(text)?.outerHTML ?? escaped(`\\(${text}\\)`)) : escaped(text);
  return (text) => `<bdi>${splitTex(text).map(part).join('')}</bdi>`;
}

function pupilSheet(sheet: Sheet, { name, date, target }: ReturnType<typeof phrasesOf>): string {
  const questions = sheet.questions.map(({ text, choices, picture }) => {
    const lettered = choices.map(
      (choice, index) => `<span><b>${letterOf(index)}</b>${sheet.written(choice)}</span>`,
    );
    const reply = choices.length ? `<p class="choices">${lettered.join('')}</p>` : '<p class="blank"></p>';
    const image = picture
      ? `<img src="${escaped(picture.src)}" alt="${escaped(picture.alt)}" referrerpolicy="no-referrer">`
      : '';
    return `<p class="question">${sheet.written(text)}</p>${image}${reply}`;
  });
  return `<section class="sheet">
<p class="pupil"><span>${name}</span><span>${date}</span></p>
<h2>${sheet.heading}</h2>${sheet.target ? `<p>${target}: ${sheet.target}</p>` : ''}
<div class="maze">${sheet.picture(false)}</div>${numbered(sheet, questions)}
</section>`;
}

function answerKey(sheet: Sheet): string {
  const answers = sheet.questions.map(
    ({ choices, answer }) =>
      `${choices.length ? `<b>${letterOf(choices.indexOf(answer))}</b> ` : ''}${sheet.written(answer)}`,
  );
  return `<section class="key"><h3>${sheet.heading}</h3>${sheet.picture(true)}${numbered(sheet, answers)}</section>`;
}

/** A page to print: `count` copies of like difficulty, a sheet to each round, then the answer keys. */
export async function worksheets(
  game: Game,
  plan: Plan,
  seed: string,
  count: number,
  keys: boolean,
): Promise<string> {
  if (count * plan.gates.length > MAX_SHEETS) {
    throw new Error(`The limit is ${MAX_SHEETS} sheets, one for each round of each maze. Print fewer mazes.`);
  }
  if (count * plan.questions.length > MAX_PRINTED_QUESTIONS) {
    throw new Error('The limit is 10,000 questions on all sheets together. Print fewer mazes.');
  }
  if (
    count * plan.questions.reduce((sum, { picture }) => sum + (picture?.src.length ?? 0), 0) >
    MAX_PICTURES
  ) {
    throw new Error('The limit is 50 MB of pictures on all sheets together. Print fewer mazes.');
  }
  const written = await writerFor(plan.questions);
  const sheets = alikeCopies(plan, seed, count).flatMap(({ seed, mazes }, copy) =>
    mazes.map((maze, round): Sheet => {
      const title = game.title ?? maze.title ?? titleOf(game);
      const number = [count > 1 && copy + 1, mazes.length > 1 && round + 1].filter(Boolean).join('.');
      const before = firstGate(plan, round);
      return {
        heading: `${isolated(title)} <small>${number}</small>`,
        picture: (solved) => mazeSvg(maze, title, before, solved),
        target: maze.target,
        before,
        written,
        questions: plan.questions
          .slice(before, before + plan.gates[round])
          .map((question, gate) => ({ ...question, ...askQuestion(question, before + gate, seed) })),
      };
    }),
  );
  const phrases = phrasesOf(game);
  return printPage(
    game,
    style,
    `${sheets.map((sheet) => pupilSheet(sheet, phrases)).join('\n')}
${keys ? `<section class="keys"><h2>${phrases.key}</h2>${sheets.map(answerKey).join('')}</section>` : ''}`,
  );
}
