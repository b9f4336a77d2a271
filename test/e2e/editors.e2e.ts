import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import type { TinyMCE } from 'tinymce';
import { choose, win } from './builder.js';
import { useSite } from './harness.js';

const TITLE = 'Größe 🍎';
const QUESTION = '7 × 8 🍎🍎🍎?';
const ANSWER = 'Fiftysix';
const GATE = { question: QUESTION, answer: ANSWER };

/** What bears on markup in Moodle 4.5's lib/editor/tiny, which has TinyMCE 7. */
const MOODLE_SETTINGS = {
  extended_valid_elements: 'script[*],p[*],i[*]',
  xss_sanitization: false,
  sandbox_iframes: false,
  convert_urls: false,
  entity_encoding: 'raw',
  license_key: 'gpl',
} as const;

const site = useSite({}, 'dist/site');
const tinymce = (file: string) => readFileSync(`node_modules/tinymce/${file}.min.js`, 'utf8');

/** Saves the markup in the editor, then opens and saves it again. */
async function throughTinyMce(html: string): Promise<string> {
  const parts = ['tinymce', 'models/dom/model', 'themes/silver/theme', 'icons/default/icons'];
  site.routes['/tinymce.js'] = parts.map(tinymce).join('\n');
  site.routes['/edit'] = '<!doctype html><script src="tinymce.js"></script><textarea></textarea>';
  const page = await site.open('/edit');
  return page.evaluate(
    async ([html, settings]) => {
      const { tinymce } = window as unknown as { tinymce: TinyMCE };
      const [editor] = await tinymce.init({
        ...settings,
        selector: 'textarea',
        skin: false,
        content_css: false,
      });
      editor.setContent(html);
      editor.setContent(editor.getContent());
      return editor.getContent();
    },
    [html, MOODLE_SETTINGS] as const,
  );
}

describe('the builder’s snippet', () => {
  let snippet: string;
  before(async () => {
    const page = await site.open('/builder.html');
    await page.getByLabel('Paste or drop your questions').fill(`${QUESTION}\t${ANSWER}`);
    await page.getByLabel('Title').fill(TITLE);
    await choose(page, 'Blog');
    snippet = await page.inputValue('#snippet');
  });

  it('plays after TinyMCE with Moodle’s settings, which drops a real element', async () => {
    site.routes['/post'] = await throughTinyMce(`${snippet}<maze-game id="real"></maze-game>`);
    assert.doesNotMatch(site.routes['/post'], /<maze-game/);
    await win(await site.open('/post'), GATE);
  });

  it('plays on a page that is not UTF-8', async () => {
    site.routes['/post'] = { body: snippet, headers: { 'content-type': 'text/html; charset=windows-1252' } };
    await win(await site.open('/post'), GATE);
  });

  it('leaves a link to the game, and no answers, where scripts and data attributes are removed', async () => {
    const body = snippet.replace(/<script.*<\/script>| data-[^ ]*/g, '');
    assert.ok(!body.includes(ANSWER));
    site.routes['/post'] = { body, headers: { 'content-type': 'text/html' } };
    const page = await site.open('/post');
    assert.equal(await page.innerText('body'), `► ${TITLE}`);
    await page.getByRole('link').click();
    await win(page, GATE);
  });
});
