import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'playwright-core';
import type { MazeGame } from '../../src/maze-game.js';
import { phone, touchDrag, useSite } from './harness.js';
import { shown } from './play.js';

const site = useSite({
  '/': `<!doctype html><meta name="viewport" content="width=device-width"><script src="/dist/maze-game.js"></script>
    <h1>Above</h1><maze-game maze="#######/#*.####/##....#/####.##/####-##"></maze-game><p style="height:2000px">`,
});

async function open() {
  const page = await site.open('/', phone);
  await shown(page, 'maze-game');
  const { x, y, width, height } = (await page.locator('.floor').boundingBox())!;
  const cell = (column: number, row: number) => ({
    x: x + ((column + 0.5) * width) / 7,
    y: y + ((row + 0.5) * height) / 5,
  });
  const tap = (column: number, row: number) => page.touchscreen.tap(cell(column, row).x, cell(column, row).y);
  return { page, cell, tap };
}

const position = (page: Page) => page.locator('maze-game').evaluate((game: MazeGame) => game.position);
const scrolled = (page: Page) => page.waitForFunction(() => scrollY > 0);

describe('touch', () => {
  it('takes a tap to play, then swipes without scrolling', async () => {
    const { page, cell, tap } = await open();
    await tap(3, 2);
    await page.locator('.cue').waitFor({ state: 'hidden' });
    assert.deepEqual(await position(page), { x: 1, y: 1 });
    await touchDrag(page, cell(1, 4), cell(4, 4));
    assert.deepEqual(await position(page), { x: 4, y: 2 });
    await touchDrag(page, cell(1, 4), cell(1, 1));
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  it('drags the player, and taps along a corridor', async () => {
    const { page, cell, tap } = await open();
    await tap(3, 2);
    await touchDrag(page, cell(1, 1), cell(2, 1), cell(2, 2));
    assert.deepEqual(await position(page), { x: 2, y: 2 });
    await tap(5, 2);
    assert.deepEqual(await position(page), { x: 5, y: 2 });
  });

  it('steps once for each tap on an arrow button, and not for a scroll over one', async () => {
    const { page } = await open();
    const right = page.getByRole('button', { name: 'right' });
    const { x, y } = (await right.boundingBox())!;
    await touchDrag(page, { x: x + 20, y: y + 20 }, { x: x + 20, y: y - 150 });
    await scrolled(page);
    assert.deepEqual(await position(page), { x: 1, y: 1 });
    const other = (await open()).page;
    for (const name of ['right', 'down', 'right']) await other.getByRole('button', { name }).tap();
    assert.deepEqual(await position(other), { x: 3, y: 2 });
  });

  it('goes back to the page after a tap outside', async () => {
    const { page, cell, tap } = await open();
    await tap(3, 2);
    await page.locator('h1').tap();
    await touchDrag(page, cell(1, 4), cell(1, 0));
    await scrolled(page);
  });

  it('goes back to the page on finishing', async () => {
    const { page, cell, tap } = await open();
    await tap(3, 2);
    await tap(4, 2);
    await tap(4, 4);
    await page.getByRole('dialog', { name: 'You did it!' }).waitFor();
    await touchDrag(page, cell(0, 4), cell(0, 0));
    await scrolled(page);
  });

  it('stays with the page once the result is closed', async () => {
    const { page, cell } = await open();
    await page.locator('maze-game').evaluate((game: MazeGame) => {
      while (game.state !== 'won') game.move(game.hint()[0]);
    });
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await touchDrag(page, cell(1, 4), cell(1, 0));
    await scrolled(page);
  });

  it('picks no choice by a spare tap on the arrow pad that a long question covers', async () => {
    const choices = [1, 2, 3, 4, 5, 6].map(
      (n) => `It takes in the light of the sun, and makes food from it ${n}`,
    );
    site.routes['/quiz'] =
      `<!doctype html><meta name="viewport" content="width=device-width"><script src="/dist/maze-game.js"></script>
      <maze-game maze="*?-"><pre slot="questions">What does the green in a leaf do?\t${choices.join('\t')}</pre></maze-game>`;
    const page = await site.open('/quiz', { ...phone, viewport: { width: 390, height: 720 } });
    const { x, y } = (await page.getByRole('button', { name: 'right' }).boundingBox())!;
    const devtools = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    const tap = async (seconds: number) => {
      const timestamp = began + seconds;
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 2, y: y - 40 * +!!seconds + 5 }],
        timestamp,
      });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    const answers = await page.evaluateHandle(() => {
      const heard: Event[] = [];
      document.addEventListener('answer', (event) => heard.push(event));
      return heard;
    });
    await tap(0);
    await page.getByRole('dialog').waitFor();
    for (const seconds of [0.4, 1.2]) await tap(seconds);
    assert.equal(await answers.evaluate(({ length }) => length), 0);
    await tap(4);
    await page.waitForFunction((answers) => answers.length === 1, answers);
  });

  it('opens and closes the instructions', async () => {
    const { page } = await open();
    for (const state of ['visible', 'hidden'] as const) {
      await page.getByRole('button', { name: 'How to play' }).tap();
      await page.locator('#help').waitFor({ state });
    }
  });
});
