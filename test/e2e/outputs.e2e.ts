import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { autop } from '@wordpress/autop';
import { HtmlRenderer, Parser } from 'commonmark';
import { minify } from 'html-minifier-terser';
import type { Frame, Page } from 'playwright-core';
import { violations } from './axe.js';
import { choose, downloaded, HOSTILE, openWork, openWorksheets, press, pupil } from './builder.js';
import { useSite } from './harness.js';

const site = useSite({}, 'dist/site');

// Blank lines and spaces for floor are what editors harm most.
const MAZE = '\n########\n#*  ? ?#\n######-#\n';
const QUIZ = `${HOSTILE}\nA. <b>\nB. R&D\nANSWER: B\n\n\nSecond?\nA. yes\nB. no\nANSWER: A\n`;

async function build(output: string) {
  const page = await site.open('/builder.html', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Paste or drop your questions').fill(QUIZ);
  await choose(page, 'Paste');
  await page.getByLabel('Paste or drop your maze').fill(MAZE);
  await page.getByLabel('Title').fill(HOSTILE);
  await page.getByText('More rules').click();
  await page.getByLabel('Message for the winner').fill(HOSTILE);
  await page.getByLabel('Language').selectOption('de');
  await choose(page, output);
  return page;
}

async function copied(page: Page, button: string) {
  await press(page, button);
  await page.getByText('copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Wins the game that `build` made, and checks that its words came through as text, in German. */
async function winBuilt(frame: Frame) {
  await frame.waitForSelector('maze-game[state=ready]');
  const ann = pupil(frame);
  await ann.walk();
  assert.equal((await ann.read('question'))!.text, HOSTILE);
  await ann.answer('R&D');
  await ann.walk();
  await ann.answer('yes');
  await ann.walk();
  await frame.getByRole('dialog').getByText(HOSTILE).waitFor();
  assert.equal(await ann.read('moves'), 6);
  assert.equal(await frame.locator('img').count(), 0);
  assert.match(await frame.locator('maze-hud').ariaSnapshot(), /Zeit/);
}

describe("the builder's outputs", () => {
  it('give a snippet that survives blog editors, and the script to host', async () => {
    const page = await build('Blog');
    await page.getByLabel('Folder that holds the script').fill('/mine');
    for (const path of ['maze-game.js', 'locales/de.js']) {
      const script = (await downloaded(page, `Download ${path}`)).bytes.toString();
      assert.equal(script, readFileSync(`dist/${path}`, 'utf8'));
      site.routes[`/mine/${path}`] = script;
    }
    const snippet = await copied(page, 'Copy snippet');
    assert.match(snippet, /src="\/mine\/maze-game.js"/);
    const markdown = new HtmlRenderer().render(new Parser().parse(`Play:\n\n${snippet}\n\nBye`));
    for (const html of [autop(snippet), markdown, await minify(snippet, { collapseWhitespace: true })]) {
      site.routes['/post'] = html;
      await winBuilt((await site.open('/post')).mainFrame());
    }
    site.routes['/mine/maze-game.js'] = '';
    assert.doesNotMatch(await (await site.open('/post')).innerText('body'), /ANSWER/);
  });

  it('give a link that hides the answers, and an iframe', async () => {
    const page = await build('Link');
    const link = await copied(page, 'Copy link');
    assert.match(link, /\/play\.html#pack=[\w-]+&v=1$/);
    const player = await site.open(link);
    await winBuilt(player.mainFrame());
    assert.equal(await player.title(), HOSTILE);

    site.routes['/post'] = autop(await page.getByLabel('Iframe code').inputValue());
    const post = await site.open('/post');
    assert.equal(await post.locator('iframe').getAttribute('title'), HOSTILE);
    await winBuilt(post.frames()[1]);
  });

  it('give one file that plays from file:// with no network', async (test) => {
    const { name, bytes } = await downloaded(await build('File'), 'Download HTML file');
    assert.match(name, /^[\p{L}\d-]+\.html$/u);
    const folder = mkdtempSync(join(tmpdir(), 'offline-'));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, name), bytes);
    const page = await site.open(pathToFileURL(join(folder, name)).href, { offline: true });
    assert.deepEqual([await page.title(), await page.innerText('h1')], [HOSTILE, HOSTILE]);
    await winBuilt(page.mainFrame());
  });

  it('are refused, with the cause, when a script cannot be had', async (test) => {
    const page = await build('LMS');
    site.routes['/scorm.js'] = { body: '<h1>Log in</h1>', headers: { 'content-type': 'text/html' } };
    test.after(() => delete site.routes['/scorm.js']);
    await press(page, 'Download SCORM zip');
    await page.getByText('scorm.js did not load').waitFor();
  });

  it('give the maze as SVG and PNG', async () => {
    const page = await build('Print');
    site.routes['/maze.svg'] = {
      body: (await downloaded(page, 'Download SVG')).bytes,
      headers: { 'content-type': 'image/svg+xml' },
    };
    const picture = await site.open('/maze.svg');
    assert.equal(await picture.title(), HOSTILE);
    assert.deepEqual(await picture.locator('text').allTextContents(), ['1', '2']);

    const png = (await downloaded(page, 'Download PNG')).bytes;
    const pixels = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        canvas.drawImage(image, 0, 0);
        return [image.width, ...[36, 84].map((y) => `${canvas.getImageData(132, y, 1, 1).data}`)];
      },
      [...png],
    );
    assert.deepEqual(pixels, [408, '154,161,194,255', '255,255,255,255'], 'a wall above a floor');
  });

  it("give a drawn maze's worksheet, with a key that fits its shuffled choices", async () => {
    const sheets = await openWorksheets(await build('Print'));
    assert.deepEqual(await sheets.locator('.question').allTextContents(), [HOSTILE, 'Second?']);
    assert.deepEqual(await sheets.locator('.pupil span').allTextContents(), ['Name', 'Datum']);
    const choices = await sheets.locator('.choices span').allTextContents();
    const key = await sheets.locator('.key li').allTextContents();
    assert.deepEqual(
      key.map((line) => line.slice(2)),
      ['R&D', 'yes'],
    );
    assert.ok(key.every((line) => choices.includes(line.replace(' ', ''))));
    assert.deepEqual(await violations(sheets), []);
  });

  it('give a long worksheet its head on every page, its items’ worth, and legible gates', async () => {
    const page = await site.open('/builder.html');
    const quiz = Array.from({ length: 40 }, (_, index) => `${index} + 1?\t${index + 1}`).join('\n');
    const work = {
      quiz,
      size: '30',
      coins: '4',
      bombs: '1',
      'target-score': '60',
      sheets: '1',
      output: 'print',
    };
    await openWork(page, JSON.stringify(work));
    const sheets = await openWorksheets(page);
    assert.deepEqual(await sheets.locator('.rules > span').allTextContents(), [
      'Go through every numbered gate.',
      'Target: 60',
      '+20',
      '−50',
    ]);
    await sheets.emulateMedia({ media: 'print' });
    for (const part of ['.maze', '.key']) {
      const points = await sheets
        .locator(`${part} text`)
        .last()
        .evaluate(
          (text: SVGTextElement) =>
            parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM()!.a * 0.75,
        );
      assert.ok(points >= 8, `${part}: ${points} pt`);
    }
    // A PDF's text is compressed, but its links are not: one in the head shows which pages have that.
    await sheets.evaluate(() => {
      document.querySelector('.keys')!.remove();
      const head = document.querySelector('thead:has(.pupil):has(small)')!;
      head.querySelector('span')!.innerHTML = '<a href="https://head.invalid/">Name</a>';
    });
    const pdf = (await sheets.pdf({ format: 'A4' })).toString('latin1');
    const pages = pdf.match(/\/Type \/Page\b/g)!.length;
    assert.ok(pages > 1);
    assert.equal(pdf.match(/\/Annots/g)!.length, pages);
  });

  it('refuse more worksheets than the limit', async () => {
    const page = await site.open('/builder.html');
    await page.getByLabel('Rounds').fill('49');
    await choose(page, 'Print');
    await page.getByLabel('Different mazes').fill('50');
    await press(page, 'Open worksheets');
    await page.getByText('The limit is 200 sheets').waitFor();
  });

  it('give different worksheets, a page each on A4 and on Letter', async () => {
    const page = await site.open('/builder.html');
    await page.getByLabel('ready-made sums').selectOption('9 times table');
    await press(page, 'Use these sums');
    await choose(page, 'Print');
    await page.getByLabel('Different mazes').fill('5');
    await page.getByLabel('Add answer keys').uncheck();
    const sheets = await openWorksheets(page);
    const mazes = await sheets.locator('.maze').evaluateAll((mazes) => mazes.map((maze) => maze.innerHTML));
    assert.equal(new Set(mazes).size, 5);
    for (const format of ['A4', 'Letter']) {
      assert.equal((await sheets.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)!.length, 5);
    }
  });
});
