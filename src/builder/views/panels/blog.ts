import { html, nothing } from 'lit';
import { scriptsOf } from '../../../player/game.js';
import { download } from '../../outputs/download.js';
import { fetchScript } from '../../outputs/game-page.js';
import { snippet } from '../../outputs/markup.js';
import { actionButton, copyBox } from '../actions.js';
import type { View } from '../view.js';
import { localWarning, site } from './site.js';

export function blogPanel(view: View) {
  const { store, fields, game } = view;
  const folder = store.draft.scriptFolder.trim();
  const scripts = scriptsOf(game).map((path) =>
    actionButton(view, `Download ${path}`, async () => {
      const name = path.split('/').pop()!;
      download(name, new Blob([await fetchScript(path)], { type: 'text/javascript' }));
      return name === path ? `Put ${name} in that folder.` : `Put ${name} in a folder “locales” inside it.`;
    }),
  );
  return html`<p>Paste this where your editor takes HTML, such as WordPress’s Custom HTML block.</p>
    ${folder ? nothing : localWarning} ${copyBox(view, 'snippet', 'Snippet', snippet(game, folder || site))}
    ${fields.input('scriptFolder', 'Folder that holds the script', {
      placeholder: site,
      maxlength: 500,
      help: 'To depend on no other site, put the script on your own and give its folder here.',
    })}
    <div class="buttons">${scripts}</div>`;
}
