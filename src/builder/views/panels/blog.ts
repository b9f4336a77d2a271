import { html, nothing } from 'lit';
import { scriptsOf } from '../../../player/game.js';
import { download } from '../../outputs/download.js';
import { fetchFile, fetchScript } from '../../outputs/game-page.js';
import { MAX_PACKED, shortcode, snippet, TOO_BIG_FOR_WORDPRESS } from '../../outputs/markup.js';
import { actionButton, copyBox, saveButton } from '../actions.js';
import type { View } from '../view.js';
import { localWarning, site } from './site.js';

const PLUGIN = 'maze-game-wordpress.zip';

function snippetPart(view: View) {
  const { store, fields, game } = view;
  const folder = store.draft.scriptFolder.trim();
  const scripts = scriptsOf(game).map((path) =>
    actionButton(view, `Download ${path}`, async () => {
      const name = path.split('/').pop()!;
      download(name, new Blob([await fetchScript(path)], { type: 'text/javascript' }));
      return name === path ? `Put ${name} in that folder.` : `Put ${name} in a folder “locales” inside it.`;
    }),
  );
  return html`<p>
      Paste this where your editor takes HTML, such as the source code of a Moodle Page. A site that removes
      scripts shows a link to the game.
    </p>
    ${folder ? nothing : localWarning}
    ${copyBox(view, 'snippet', 'Snippet', snippet(game, folder || site, site))}
    ${fields.input('scriptFolder', 'Folder that holds the script', {
      placeholder: site,
      maxlength: 500,
      help: 'To play without this site, put the script on your own and give its folder here.',
    })}
    <div class="buttons">${scripts}</div>`;
}

function wordPressPart(view: View) {
  const code = shortcode(view.game);
  if (code.length > MAX_PACKED) return html`<p class="note">${TOO_BIG_FOR_WORDPRESS}</p>`;
  const plugin = saveButton(view, 'Download the plugin', PLUGIN, async () =>
    (await fetchFile(PLUGIN)).blob(),
  );
  return html`<h3>WordPress</h3>
    <p>
      An administrator uploads the plugin once, under Plugins → Add New. Then any author can paste this
      shortcode into a post.
    </p>
    ${copyBox(view, 'shortcode', 'Shortcode', code, plugin)}`;
}

export const blogPanel = (view: View) => [
  view.store.draft.handIn
    ? html`<p class="note">Only the link is handed in. A game in a page asks for no name.</p>`
    : nothing,
  snippetPart(view),
  wordPressPart(view),
];
