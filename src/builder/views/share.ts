import { html, nothing } from 'lit';
import { scriptsOf } from '../../player/game.js';
import { download, fileNameOf } from '../outputs/download.js';
import { fetchScript, offlineFile } from '../outputs/game-page.js';
import { linkTo } from '../outputs/link.js';
import { frameSnippet, snippet } from '../outputs/markup.js';
import { scormZip } from '../outputs/scorm.js';
import { actionButton, copyBox, saveButton } from './actions.js';
import type { Choices } from './fields.js';
import { printPanel } from './print.js';
import { step, type View } from './view.js';

/** Chat and mail programs start to cut links about here. Browsers stop at the second. */
const LONG_LINK = 4000;
const MAX_LINK = 1_000_000;

const site = new URL('.', location.href).href;

const localWarning = /^(localhost|127\..*|\[::1\])$/.test(location.hostname)
  ? html`<p class="note">This builder runs on your own computer, so its addresses work for nobody else.</p>`
  : nothing;

const hasPictures = ({ verdict }: View, scheme: string) =>
  verdict.plan?.questions.some(({ picture }) => picture?.src.startsWith(scheme));

function lmsPanel(view: View) {
  const { store, fields, game } = view;
  const zip = async () => new Blob([(await scormZip(game, store.draft)) as Uint8Array<ArrayBuffer>]);
  const attempts: Choices = [
    ['first', 'First attempt'],
    ['best', 'Best attempt'],
  ];
  return html`<p>
      One zip for Moodle, Canvas or any LMS that plays SCORM.
      ${game.quiz ? 'The grade is the share of questions answered right at first try.' : 'Winning scores 100%.'}
    </p>
    <div class="grid">
      ${game.quiz ? fields.input('passMark', 'Pass mark (%)', { range: [0, 100], required: true }) : nothing}
      ${game.quiz ? fields.select('attempts', 'What counts', attempts) : nothing}
      ${fields.select('scorm', 'SCORM version', [
        ['1.2', '1.2 (usual)'],
        ['2004', '2004'],
      ])}
    </div>
    ${saveButton(view, 'Download SCORM zip', `${fileNameOf(game)}-scorm.zip`, zip, true)}
    <p class="help">
      Upload the zip without unpacking it.
      ${game.seed === 'daily' ? 'In an LMS each pupil keeps one maze, so that they can finish it another day.' : ''}
      ${game.quiz && store.draft.attempts === 'first' ? 'Allow one attempt in the LMS, as a new one starts a new grade.' : ''}
      ${game.quiz ? 'New questions need a new activity: a replaced zip keeps the old grades.' : ''} The
      answers are inside, so use it for practice, not for exams.
    </p>`;
}

function linkPanel(view: View) {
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

function blogPanel(view: View) {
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

function filePanel(view: View) {
  const { game } = view;
  const file = async () => new Blob([await offlineFile(game)], { type: 'text/html' });
  return html`<p>One file that plays in any browser with no internet. Mail it, or put it on a USB stick.</p>
    ${hasPictures(view, 'http') ? html`<p class="note">Pictures from the web need the internet. Drop their files on the questions instead.</p>` : nothing}
    ${saveButton(view, 'Download HTML file', `${fileNameOf(game)}.html`, file, true)}`;
}

const PANELS: Record<string, [label: string, panel: (view: View) => unknown]> = {
  lms: ['LMS', lmsPanel],
  link: ['Link', linkPanel],
  blog: ['Blog', blogPanel],
  file: ['File', filePanel],
  print: ['Print', printPanel],
};

export function shareStep(view: View) {
  const { problem } = view.verdict;
  const [, panel] = PANELS[view.store.draft.output] ?? PANELS.lms;
  const tabs: Choices = Object.entries(PANELS).map(([name, [label]]) => [name, label]);
  return step('share-step', 'Share', [
    view.fields.tabs('output', 'How to share', tabs),
    problem ? html`<p class="problem">First fix this. ${problem.message}</p>` : panel(view),
    view.notice('share'),
  ]);
}
