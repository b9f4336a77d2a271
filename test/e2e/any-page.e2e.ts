import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { games, type Game } from '../helpers/games.js';
import { phone, touchDrag, useSite } from './harness.js';
import { play, shown } from './play.js';

const site = useSite();
const head =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

/** Opens reveal.js on a first slide with this content. */
async function slideShow(content: string) {
  const reveal = '/node_modules/reveal.js/dist/reveal';
  site.routes['/'] = `${head}<link rel="stylesheet" href="${reveal}.css">
    <div class="reveal"><div class="slides"><section>${content}</section><section>End</section></div></div>
    <script src="${reveal}.js"></script>`;
  const page = await site.open('/');
  await page.evaluate('Reveal.initialize().then(() => {})');
  return page;
}

describe('a quiz in reveal.js', () => {
  it('keeps what is typed, Space on a choice, and Escape on its result', async () => {
    const quiz = '<pre slot="questions">A young cat?,kitten of mine\nPick?,a,b</pre>';
    const page = await slideShow(`${games[0].script}<maze-game maze="*??-">${quiz}</maze-game>`);
    await play(page, 'maze-game', 'ArrowRight');
    await page.keyboard.type('kitten of mine');
    assert.equal(await page.locator('maze-game input').inputValue(), 'kitten of mine');
    for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'a', exact: true }).press('Space');
    for (const key of ['ArrowRight', 'Escape']) await page.keyboard.press(key);
    assert.equal(await page.getAttribute('maze-game', 'state'), 'won');
    assert.deepEqual(await page.evaluate('[Reveal.getIndices().h, Reveal.isOverview()]'), [0, false]);
  });
});

for (const { tag, src, script, markup, key, attributes } of games) {
  describe(`<${tag}> on any page`, () => {
    it('plays from file://, with its text whole on a page that is not UTF-8', async (test) => {
      const folder = mkdtempSync(join(tmpdir(), 'game-'));
      test.after(() => rmSync(folder, { recursive: true }));
      writeFileSync(join(folder, 'game.js'), readFileSync(`.${src}`));
      const html = `<meta charset="windows-1252"><script src="game.js"></script>${markup()}`;
      writeFileSync(join(folder, 'index.html'), html);
      await play(await site.open(pathToFileURL(join(folder, 'index.html')).href), tag, key);
      assert.equal(readFileSync(`.${src}`, 'utf8').match(/.{0,20}[\x80-\uffff]/)?.[0], undefined);
    });

    it('asks for nothing but its script', async () => {
      site.routes['/'] = head + script + markup();
      const page = await site.newPage();
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(site.url('/'));
      await play(page, tag, key);
      assert.deepEqual(requests, [site.url('/'), site.url(src)]);
    });

    it('keeps its keys from turning a reveal.js slide', async () => {
      const page = await slideShow(script + markup());
      await play(page, tag, key);
      // The maze's corridor ends before the presses do, and a bump must not turn the slide either.
      for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowRight');
      assert.equal(await page.evaluate('Reveal.getIndices().h'), 0);

      await page.locator(tag).blur();
      await page.keyboard.press('ArrowRight');
      assert.equal(await page.evaluate('Reveal.getIndices().h'), 1);
    });

    for (const [name, options] of Object.entries({ desktop: {}, phone })) {
      it(`does not shift a ${name} page while its level arrives`, async () => {
        const level = tag === 'maze-game' ? '*.......\n######..\n-.......' : '112233\n112233';
        const requested = new Promise<() => void>((resolve) => {
          site.routes['/level.txt'] = (_, response) => resolve(() => response.end(level));
        });
        site.routes['/'] = `${head}${script}<${tag} src="/level.txt"></${tag}><p>The article goes on.</p>`;
        const page = await site.open('/', options);
        const respond = await requested;
        const whileLoading = await page.locator('body > p').boundingBox();
        respond();
        await shown(page, tag);
        assert.equal(await page.getAttribute(tag, 'state'), 'ready');
        assert.deepEqual(await page.locator('body > p').boundingBox(), whileLoading);
      });
    }

    for (const y of [0.25, 0.5, 0.75, 0.9]) {
      it(`lets a finger scroll the page from ${y * 100}% down a game that nobody plays`, async () => {
        site.routes['/'] =
          `${head}${script}<div style="height: 100px"></div>${markup()}<div style="height: 3000px">`;
        const page = await site.open('/', phone);
        await shown(page, tag);
        const box = (await page.locator(tag).boundingBox())!;
        const start = { x: box.x + box.width / 2, y: Math.min(box.y + box.height * y, 630) };
        await touchDrag(page, start, { x: start.x, y: start.y - 150 });
        await page.waitForFunction('scrollY > 50');
        assert.equal(await page.getAttribute(tag, 'state'), 'ready');
      });
    }

    it('leaves no listener or memory behind after a thousand games', async () => {
      site.routes['/'] = head + script;
      const page = await site.open('/');
      const devtools = await page.context().newCDPSession(page);

      /** Plays and removes games, fifty at a time, then counts what the page still holds. */
      async function churn(batches: number) {
        await page.evaluate(
          async ({ tag, attributes, batches }) => {
            // The browser holds on to an element until its animations, and those that they start, have ended.
            const endings: Promise<unknown>[] = [];
            const { animate } = Element.prototype;
            Element.prototype.animate = function (...parameters) {
              const animation = animate.apply(this, parameters);
              endings.push(
                Promise.allSettled([animation.finished]).then(() => new Promise(requestAnimationFrame)),
              );
              return animation;
            };
            for (let batch = 0; batch < batches; batch++) {
              const all = Array.from({ length: 50 }, () =>
                Object.assign(document.createElement(tag), attributes),
              );
              document.body.append(...all);
              for (const game of all as HTMLElement[] as (Game & Mover)[]) {
                await game.loaded;
                if (game.move) game.move('right');
                else game.shoot!(0);
                if (game.state !== 'playing') throw new Error(`The game is ${game.state}.`);
              }
              await new Promise(requestAnimationFrame);
              document.body.replaceChildren();
            }
            while (endings.length) await endings.pop();
            Element.prototype.animate = animate;
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          },
          { tag, attributes, batches },
        );
        await devtools.send('HeapProfiler.collectGarbage');
        const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
        return { nodes, jsEventListeners, heap: (await devtools.send('Runtime.getHeapUsage')).usedSize };
      }

      // The first games also fill caches that all later ones share, such as Lit's templates.
      const before = await churn(2);
      const after = await churn(20);
      assert.deepEqual({ ...after, heap: 0 }, { ...before, heap: 0 });
      assert.ok(after.heap - before.heap < 1_000_000, `The heap grew by ${after.heap - before.heap} bytes.`);
    });
  });
}

interface Mover {
  move?(direction: string): void;
  shoot?(degrees: number): void;
}

describe('importing in Node', () => {
  for (const path of ['', '/bubbles', '/core', '/import', '/maths', '/locales/es']) {
    it(`is harmless for maze-game-element${path}`, () => {
      const code = `await import('maze-game-element${path}'); console.log(typeof window, typeof document);`;
      const output = execFileSync(process.execPath, ['--input-type=module', '--eval', code]);
      assert.equal(String(output).trim(), 'undefined undefined');
    });
  }
});
