import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Frame, Page } from 'playwright-core';
import { parseQuestions } from '../../src/core.js';
import { violations } from './axe.js';
import { choose, downloaded, openWorksheets, press, publish, pupil } from './builder.js';
import { useSite } from './harness.js';
import { shown } from './play.js';
import { workbook } from './workbook.js';

const site = useSite({}, 'dist/site');

const box = (page: Page) => page.getByLabel('Paste or drop your questions');
const shared = async (page: Page) => (await page.locator('maze-game [slot=questions]').textContent())!;
const answers = async (page: Page) => parseQuestions(await shared(page)).map(({ answer }) => answer);

async function open(page: Page, name: string, bytes: Uint8Array | string) {
  await page.getByLabel('Open a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  await page.getByRole('status').getByText(name).waitFor();
}

async function builder(text: string) {
  const page = await site.open('/builder.html', { reducedMotion: 'reduce' });
  await box(page).fill(text);
  return page;
}

describe('the builder’s questions', () => {
  it('are edited in a table, and shared without the columns that are not used', async () => {
    const page = await builder('Question,A,B,Answer,Notes\nBarks?,Cat,Dog,A,My secret');
    await page.getByLabel('Right in row 1: Dog').check();
    for (const [cell, text] of [
      ['Choice, row 1, column 3', 'Big dog'],
      ['Question, row 2', '2 + 2?'],
      ['Key: A, B, C, row 2', '4'],
    ]) {
      await page.getByLabel(cell).fill(text);
      await page.keyboard.press('Tab');
    }
    assert.equal(
      await shared(page),
      'Question,Choice,Choice,Right text\nBarks?,Cat,Big dog,Big dog\n2 + 2?,,,4\n',
    );
    await press(page, 'Delete row 1');
    assert.deepEqual(await answers(page), ['4']);
    await press(page, 'Undo');
    assert.match(await box(page).inputValue(), /My secret/);
  });

  it('open the role picker for a workbook that can be read two ways', async () => {
    const page = await builder('Mine?,yes');
    assert.equal(await page.getByLabel('Column 1 holds').count(), 0);
    await open(
      page,
      'quiz.xlsx',
      workbook({
        Quiz: [
          ['Question', 'A', 'B', 'C', 'Answer'],
          ['1 + 2?', 2, 3, 4, 2],
        ],
      }),
    );
    assert.equal(await page.getByText('Download SCORM zip').count(), 0);
    await shown(page, 'maze-game');
    assert.deepEqual(await violations(page), []);
    await page.getByLabel('Column 5 holds').selectOption('Key: 1, 2, 3');
    assert.deepEqual(await answers(page), ['3']);
  });

  it('list what a file has that cannot be played, and lose nothing to one that fails', async () => {
    const page = await builder('Mine?,yes');
    await open(page, 'essays.gift', '::A:: Why? {}');
    assert.equal(await box(page).inputValue(), 'Mine?,yes');
    await open(page, 'bank.gift', 'Barks? {~Cat =Dog}\n\nWhy? {}');
    assert.deepEqual(await answers(page), ['Dog']);
    assert.match(await page.getByRole('list', { name: 'Left out' }).innerText(), /Line 3: Why\?\s+.*essay/);
  });

  it('are converted when they were pasted in another format', async () => {
    const page = await builder('Barks? {~Cat =Dog}');
    await press(page, 'Convert it');
    await page.getByText('Converted.').waitFor();
    assert.deepEqual(await answers(page), ['Dog']);
  });

  it('turn a list of terms round, and give it choices', async () => {
    const page = await builder('puppy\ta young dog\nfoal\ta young horse');
    await press(page, 'Swap sides');
    await press(page, 'Make choices from other rows');
    assert.deepEqual(parseQuestions(await shared(page))[0], {
      text: 'a young dog',
      answer: 'puppy',
      choices: ['puppy', 'foal'],
    });
  });

  describe('with a picture and maths', () => {
    async function design(page: Page) {
      await box(page).fill('What is \\(\\frac{1}{2}\\) of this?,1');
      await page.getByLabel('Picture for row 1').setInputFiles('docs/maze-game.png');
      await page.getByText('describe the picture').waitFor();
      await page.getByLabel('Picture description, row 1').fill('A maze');
      await page.keyboard.press('Tab');
    }

    async function assertShown(place: Page | Frame) {
      await place.locator('math mfrac').first().waitFor();
      const picture = place.getByAltText('A maze', { exact: true }).first();
      assert.equal(
        await picture.evaluate(async (image: HTMLImageElement) => (await image.decode(), image.naturalWidth)),
        640,
      );
    }

    async function assertAsked(page: Page) {
      await shown(page, 'maze-game');
      await pupil(page.mainFrame()).walk();
      await assertShown(page);
    }

    it('reach every output, after a reload too', async () => {
      await publish(site, design);
      await assertAsked(await site.open('/course/index.html'));
      const page = await site.open('/builder.html');
      await design(page);
      await page.reload();
      await choose(page, 'Link');
      await assertAsked(await site.open(await page.locator('#link').inputValue()));
      await choose(page, 'Blog');
      site.routes['/post'] = `<!doctype html>${await page.locator('#snippet').inputValue()}`;
      await assertAsked(await site.open('/post'));
      await choose(page, 'File');
      site.routes['/elsewhere/file.html'] = `${(await downloaded(page, 'Download HTML file')).bytes}`;
      await assertAsked(await site.open('/elsewhere/file.html'));
      await choose(page, 'Print');
      await assertShown(await openWorksheets(page));
    });

    it('say where a picture from the web cannot go, and load no maths unasked', async () => {
      const page = await builder(`Question,Answer,Picture\nWhat?,a,${site.url('/a.png')}`);
      await choose(page, 'Link');
      await page.getByText('A link cannot show pictures from the web').waitFor();
      await choose(page, 'Blog');
      assert.doesNotMatch(await page.locator('#snippet').inputValue(), /maths/);
    });
  });
});
