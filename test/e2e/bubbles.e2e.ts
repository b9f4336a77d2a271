import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { BubbleGame } from '../../src/bubble-game.js';
import { phone, touchDrag, useSite } from './harness.js';

const page = (attributes: string) => `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="/dist/bubble-game.js"></script><bubble-game ${attributes}></bubble-game><div style="height: 300vh"></div>`;

const site = useSite({ '/menu': page(''), '/untimed': page('stage="6" time-limit="0"') });

const read = (page: Page, name: 'moves' | 'state' | 'remaining') =>
  page.locator('bubble-game').evaluate((game: BubbleGame, name) => game[name], name);

test('a swipe over a bubble game that is not being played scrolls the page', async () => {
  const page = await site.open('/untimed', phone);
  await page.locator('.scene').waitFor();
  await touchDrag(page, { x: 180, y: 280 }, { x: 180, y: 100 });
  await page.waitForFunction('scrollY > 50');
  assert.equal(await read(page, 'moves'), 0);
});

test('a finger aims, shoots on lifting, and takes the shot back below the cannon', async () => {
  const page = await site.open('/untimed', phone);
  await page.locator('.scene').tap();
  await page.locator('.engaged').waitFor();
  assert.equal(await read(page, 'moves'), 0, 'The tap that wakes the game shoots nothing.');
  await touchDrag(page, { x: 180, y: 280 }, { x: 60, y: 100 });
  assert.match((await page.locator(':has(> .barrel)').getAttribute('transform'))!, /rotate\(-2\d/);
  await touchDrag(page, { x: 180, y: 200 }, { x: 180, y: 480 });
  assert.deepEqual([await read(page, 'moves'), await page.evaluate('scrollY')], [1, 0]);
});

test('the menu says what is wrong with a file, and plays it once mended', async () => {
  const page = await site.open('/menu');
  async function open(text: string) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Open a level').click(),
    ]);
    await chooser.setFiles({ name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  await open('112233\r\n12x.31');
  assert.match(await page.getByRole('alert').innerText(), /^Line 2, column 3: Unknown symbol "x"/);
  assert.equal(await read(page, 'state'), 'menu');
  await open('112233\r\n12..31');
  await page.locator('[state=ready]').waitFor();
  assert.equal(await read(page, 'remaining'), 10);
});
