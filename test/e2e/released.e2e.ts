// Links and builder work that were recorded from release 0.1.0. Its LMS progress is in grades.e2e.ts.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Game } from '../../src/player/game.js';
import { readLink } from '../../src/player/link.js';
import { parseQuestions } from '../../src/core.js';
import works from '../released/builder.json' with { type: 'json' };
import { observe, perform } from '../released/observe.js';
import { choose, openWork } from './builder.js';
import { useSite } from './harness.js';
import { shown } from './play.js';

const site = useSite({}, 'dist/site');
const GAME = 'maze-game,bubble-game';

for (const { name, work, link, game, title, seen, rest, end } of works) {
  describe(`${name}, as released,`, () => {
    it('plays from its link', async () => {
      const page = await site.open(link);
      await shown(page, GAME);
      assert.deepEqual([await page.title(), await page.locator(GAME).evaluate(observe)], [title, seen]);
      await page.locator(GAME).evaluate(perform, rest);
      assert.deepEqual(await page.locator(GAME).evaluate(observe), end);
    });

    it('opens in the builder, and is shared as the same game', async () => {
      const page = await site.open('/builder.html');
      await openWork(page, work);
      await choose(page, 'Link');
      const shared = await readLink(new URL(await page.locator('#link').inputValue()));
      // The builder may write the same questions in another form.
      const read = ({ quiz, ...rest }: Game) =>
        JSON.parse(JSON.stringify([rest, quiz && parseQuestions(quiz)]));
      assert.deepEqual(read(shared), read(game));
    });
  });
}
