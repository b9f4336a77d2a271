import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Direction, Point } from '../../src/core.js';
import type { MazeGame } from '../../src/maze-game.js';
import { choose, openWork, openWorksheets, press, publish } from './builder.js';
import { copyingLms } from './copying-lms.js';
import { useSite } from './harness.js';

const site = useSite({}, 'dist/site');
const QUIZ = 'One?, yes, no\nTwo?, yes, no\nThree?, yes, no\nFour?, yes, no';

/** Runs in the page. Walks into a chaser, or into the room of an answer, and goes on after any lost try. */
function runTo(game: MazeGame, goal: string): void {
  let isDone = false;
  game.addEventListener(goal === 'chaser' ? 'caught' : 'answer', () => (isDone = true), { once: true });
  for (let turns = 0; !isDone; turns++) {
    if (turns > 2000) throw new Error(`${goal} was not reached.`);
    if (game.state === 'lost') game.restart();
    if (game.state === 'roundwon') game.nextRound();
    if (game.state === 'ready') game.start();
    const { maze, position, chasers, answers } = game.view;
    const { width, open } = maze!;
    const cellOf = ({ x, y }: Point) => y * width + x;
    const goals = (goal === 'chaser' ? chasers : answers.filter(({ text }) => text === goal)).map(cellOf);
    const rooms = answers.map(cellOf).filter((cell) => !goals.includes(cell));
    const firstSteps = new Map<number, number | undefined>([[cellOf(position), undefined]]);
    for (const [cell, first] of firstSteps) {
      [-width, 1, width, -1].forEach((stride, side) => {
        const next = cell + stride;
        if (open[cell] & (1 << side) && !firstSteps.has(next) && !rooms.includes(next))
          firstSteps.set(next, first ?? side);
      });
    }
    const ways = [...firstSteps].slice(1);
    const [, side] = ways.find(([cell]) => goals.includes(cell)) ?? ways[0];
    game.move(['up', 'right', 'down', 'left'][side!] as Direction);
  }
}

describe('a chase from the builder', () => {
  it('is graded in an LMS by first tries alone, at every question', async () => {
    const lms = copyingLms(site.routes, '1.2');
    const files = await publish(site, async (page) => {
      await openWork(page, JSON.stringify({ quiz: QUIZ, seed: 'otter' }));
      await choose(page, 'Chase');
      await page.getByLabel('Their speed').selectOption('calm');
      await page.getByLabel('Lives').fill('1');
      await page.getByLabel('Questions in each play').fill('2');
      await page.getByLabel('Ask in a new order').check();
      await page.getByText('The zip asks every question').waitFor();
    });
    assert.doesNotMatch(files['index.html'], /sample=/);
    const game = (await site.open('/player')).frame('sco')!.locator('maze-game');
    await game.evaluate((game: MazeGame) => game.loaded);
    const grade = () => ['score.raw', 'lesson_status'].map((name) => lms.record[`cmi.core.${name}`]);

    await game.evaluate(runTo, 'chaser');
    assert.equal(await game.evaluate((game: MazeGame) => game.state), 'lost');
    await game.evaluate(runTo, 'yes');
    assert.deepEqual(grade(), ['25', 'incomplete'], 'a catch costs no mark');
    for (const answer of ['no', 'yes', 'yes', 'yes']) await game.evaluate(runTo, answer);
    assert.deepEqual(grade(), ['75', 'incomplete']);
    await game.evaluate(runTo, 'yes');
    assert.deepEqual(grade(), ['75', 'passed'], 'the missed question comes back, and earns no mark');
  });

  it('prints as gates, with every question in order', async () => {
    const page = await site.open('/builder.html');
    await openWork(
      page,
      JSON.stringify({ quiz: QUIZ, mode: 'chase', sample: '1', shuffle: 'true', output: 'print' }),
    );
    await choose(page, 'Paint');
    assert.match(await page.locator('.verdict').innerText(), /^Ready to play\. 1 of 4 questions/);
    const sheets = await openWorksheets(page);
    assert.deepEqual(await sheets.locator('.question').allTextContents(), [
      'One?',
      'Two?',
      'Three?',
      'Four?',
    ]);
    assert.deepEqual(await sheets.locator('.maze text').allTextContents(), ['1', '2', '3', '4']);
  });

  it('makes no zip of a maze whose gates hold only a sample', async () => {
    const page = await site.open('/builder.html');
    await openWork(page, JSON.stringify({ quiz: QUIZ, sample: '1', source: 'text', mazeText: '#*?-#' }));
    await press(page, 'Download SCORM zip');
    await page.getByText('An LMS asks every question').waitFor();
  });
});
