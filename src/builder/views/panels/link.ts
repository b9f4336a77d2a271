import { html, nothing } from 'lit';
import { linkTo } from '../../outputs/link.js';
import { frameSnippet } from '../../outputs/markup.js';
import { copyBox } from '../actions.js';
import type { View } from '../view.js';
import { hasPictures, localWarning, site } from './site.js';

/** Chat and mail programs start to cut links about here. Browsers stop at the second. */
const LONG_LINK = 4000;
const MAX_LINK = 1_000_000;

export function linkPanel(view: View) {
  const link = linkTo(view.game, site);
  const pictures = hasPictures(view, 'data:') ? ', with its pictures,' : '';
  if (link.length > MAX_LINK)
    return html`<p class="note">This game${pictures} is too big for a link. Use a file.</p>`;
  const unshown = html`<p class="note">
    A link cannot show pictures from the web, only their descriptions. Drop their files on the questions
    instead.
  </p>`;
  const long = html`<p class="note">Some chat and mail programs cut a link this long. A file is safer.</p>`;
  return html`<p>
      The whole game is inside the link. Nothing is uploaded, and no grades or progress are kept.
    </p>
    ${localWarning} ${link.length > LONG_LINK ? long : nothing}
    ${hasPictures(view, 'http') ? unshown : nothing}
    ${copyBox(view, 'link', 'Link', link, html`<a class="button" href=${link} target="_blank">Open</a>`)}
    ${copyBox(view, 'frame', 'Iframe code', frameSnippet(view.game, link))}
    <p class="help">The iframe code suits sites that remove scripts, such as a Canvas page.</p>`;
}
