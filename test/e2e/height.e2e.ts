import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { games } from '../helpers/games.js';
import { publish } from './builder.js';
import { copyingLms } from './copying-lms.js';
import { phone, useSite } from './harness.js';
import { play, shown } from './play.js';

const site = useSite({}, 'dist/site');
const head = '<!doctype html><meta name="viewport" content="width=device-width">';
const gap = (pixels: number) => `<div style="height: ${pixels}px"></div>`;

const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

async function assertInView(part: Locator): Promise<void> {
  const { y, height } = (await part.boundingBox())!;
  const room = part.page().viewportSize()!.height;
  assert.ok(y > -7 && y + height < room + 7, `It runs from ${y} to ${y + height} of ${room}.`);
}

for (const { tag, markup, key } of games) {
  const script = `<script src="/${tag}.js"></script>`;

  describe(`<${tag}> in a short window`, () => {
    it('fits whole, buttons too, on a phone held sideways, and grows when it is turned', async () => {
      site.routes['/'] = head + script + markup('hints');
      const page = await site.open('/', { ...phone, viewport: { width: 844, height: 340 } });
      await shown(page, tag);
      await assertInView(page.locator(tag));
      await page.setViewportSize({ width: 390, height: 720 });
      await frames(page, 3);
      await assertInView(page.locator(tag));
      assert.ok((await page.locator('.stage').boundingBox())!.height > 340);
    });

    it('comes into view when it is played', async () => {
      site.routes['/'] = head + script + gap(400) + markup() + gap(2000);
      const page = await site.open('/', { viewport: { width: 1366, height: 657 } });
      await play(page, tag, key);
      await frames(page, 3);
      await page.keyboard.press(key);
      await assertInView(page.locator('.stage'));
    });
  });
}

describe('a maze', () => {
  const script = '<script src="/maze-game.js"></script>';

  it('opens in view in an LMS’s frame that ends below the window', async () => {
    await publish(site, async () => {});
    copyingLms(site.routes, '1.2');
    const page = await site.open('/player', { viewport: { width: 1366, height: 600 } });
    await page.waitForFunction('scrollY > 0');
    await assertInView(page.frame('sco')!.locator('.stage'));
  });

  it('keeps the player in view in a frame too short for the board', async () => {
    site.routes['/inner'] = `${head}${script}<maze-game maze="*#${'/.#'.repeat(9)}/-#"></maze-game>`;
    site.routes['/'] = '<body style="margin: 0"><iframe src="/inner" width="760" height="250"></iframe>';
    const page = await site.open('/');
    const game = page.frames()[1].locator('maze-game');
    await game.evaluate((game) => game.focus());
    for (let step = 0; step < 9; step++) await page.keyboard.press('ArrowDown');
    await game.locator('.player').evaluate((player) => player.getAnimations().forEach((one) => one.finish()));
    const { y } = (await game.locator('.player').boundingBox())!;
    assert.ok(y > 0 && y < 250, `The player is at ${y}.`);
  });

  for (const [name, around] of Object.entries({
    page: '<div>',
    'box that scrolls': '<div style="height: 700px; overflow: auto">',
  })) {
    it(`lets a bump scroll the ${name}, but not the board out of view`, async () => {
      site.routes['/'] =
        `${head}${script}${around}${gap(150)}<maze-game maze="*.-" style="width: 300px"></maze-game>${gap(3000)}`;
      const page = await site.open('/');
      await shown(page, 'maze-game');
      await page.locator('maze-game').evaluate((game) => game.focus());
      const before = (await page.locator('.stage').boundingBox())!.y;
      for (let bump = 0; bump < 20; bump++) await page.keyboard.down('ArrowDown');
      // A smooth scroll takes some frames to end.
      await frames(page, 30);
      assert.ok((await page.locator('.stage').boundingBox())!.y < before);
      await assertInView(page.locator('.stage'));
    });
  }
});
