import type { Page } from 'playwright-core';
import { idOf } from '../../src/player/hand-in/assignment.js';
import { resultLink } from '../../src/player/hand-in/result-code.js';
import { fragmentOf } from '../../src/player/pack.js';
import { CARRIERS } from '../results/carriers.js';
import { atMost, printTable, type Cell } from './measure.js';
import { openBrowser } from './page.js';

const SITE = 'https://example.org/games/';
const TARGET_MS = 1000;

/** The class link, and a mail from each pupil. */
function inbox(pupils: number, questions: number): string {
  const quiz = Array.from({ length: questions }, (_, n) => `What comes after ${n}?,${n + 1}`).join('\n');
  const game = { quiz, 'hand-in': 'true' };
  const id = idOf(game);
  const mails = Array.from({ length: pupils }, (_, n) => {
    const marks = Array.from({ length: questions }, (_, index) => +((n * 7 + index * index) % 5 > 0)).join(
      '',
    );
    const finish = { stars: 2, elapsed: 60 + n, timeExtended: false, stage: 0 };
    const link = resultLink({ game: id, name: `Pupil ${n}`, began: 1.8e12 + n, marks, finish }, SITE);
    return `From: Pupil ${n}\nSubject: My result\n\n${CARRIERS.quotedMail(link, 72)}\n`;
  });
  return [`${SITE}play.html${fragmentOf(game)}`, ...mails].join('\n');
}

/** From the text's arrival in its box until what it says has been drawn. */
const timePaste = (page: Page, text: string) =>
  page.evaluate(async (text) => {
    const box = document.querySelector('textarea')!;
    const status = document.querySelector('[role=status]')!;
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event('input'));
    while (!status.textContent) await new Promise(requestAnimationFrame);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
  }, text);

/** Times `results.html` in the built site, on a fresh page each time. */
export async function bench(): Promise<void> {
  const browser = await openBrowser({}, 'dist/site');
  const texts = {
    '30 results, 10 questions': inbox(30, 10),
    '500 results, 20 questions': inbox(500, 20),
    '500 results, 100 questions': inbox(500, 100),
    '500 results, 1,000 questions': inbox(500, 1000),
    '20,000 false links, refused': `${'mzresult1zz'.repeat(10)}\n`.repeat(2000),
  };
  const rows: Cell[][] = [];
  for (const [task, text] of Object.entries(texts)) {
    const times = await browser.medians(
      async (page) => (await page.goto('/results.html'), timePaste(page, text)),
    );
    rows.push([task, text.length / 1000, ...times]);
    if (task.startsWith('500')) atMost(`${task}, against a second`, times[0] / TARGET_MS, 1);
  }
  await browser.close();
  printTable('The results page in Chromium', ['Pasted', 'KB', 'ms until drawn', 'CPU slowed 4×'], rows);
}
