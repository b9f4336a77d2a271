import { html, nothing } from 'lit';
import type { Skipped } from 'maze-game-element/import';
import { presetQuiz, PRESETS } from '../presets.js';
import { withSums } from '../questions/add-sums.js';
import { makeChoices, swapSides } from '../questions/grid.js';
import { notesOn } from '../questions/notes.js';
import { openQuestions } from '../questions/open-file.js';
import { keep, picturesIn, scaledDown, usedBy, withSources } from '../questions/pictures.js';
import type { PictureRequest } from '../questions/question-table.js';
import { textEditor } from './text-editor.js';
import { problemWithin, step, type View } from './view.js';

const EXAMPLE = `Capital of France?, Paris, Lyon, Nice
Largest planet?, Jupiter, Mars, Saturn
7 × 8 = ?, 56`;

const skippedList = (skipped: Skipped[]) =>
  html` <b>Left out, as the game cannot play ${skipped[1] ? 'them' : 'it'}:</b>
    <ul class="skipped" tabindex="0" aria-label="Left out">
      ${skipped.map(({ text, reason, line }) => html`<li>${line ? `Line ${line}: ` : ''}<bdi>${text.length > 80 ? `${text.slice(0, 80)}…` : text}</bdi><br /><i>${reason}</i></li>`)}
    </ul>`;

/** Nobody can type a definition exactly, so a list of terms can be turned round, or given choices. */
function listTools({ store, verdict: { questions = [] } }: View) {
  if (!questions[1] || questions.some(({ choices }) => choices[0])) return nothing;
  return html`<div class="buttons">
    <button type="button" @click=${() => store.edit({ quiz: swapSides(questions) })}>Swap sides</button>
    <button type="button" @click=${() => store.edit({ quiz: makeChoices(questions) })}>
      Make choices from other rows
    </button>
  </div>`;
}

const asking = ({ fields }: View) =>
  html`<div class="grid">
    ${fields.setting('sample', { placeholder: 'All', help: 'Picked at random. An LMS asks all.' })}
    ${fields.checkbox('shuffle', 'Ask in a new order each time')}
  </div>`;

export function questionsStep(view: View) {
  const { store, fields, attempt, notice } = view;
  const presets = Object.entries(PRESETS).map(([name, { label }]): [string, string] => [name, label]);
  const { questions } = view.verdict;
  const problem = problemWithin(view, 'quiz');
  const pictures = picturesIn(store.draft.pictures);
  const fill = () =>
    attempt('sums', () => {
      const sums = presetQuiz(store.draft.preset);
      store.edit(withSums(store.draft, sums));
      return store.draft.quiz === sums ? undefined : 'The sums follow your own questions.';
    });
  const open = async (bytes: Uint8Array) => {
    const { changes, skipped } = await openQuestions(bytes, pictures);
    store.edit(changes);
    return skipped[0] ? skippedList(skipped) : nothing;
  };
  const convert = () =>
    attempt('quiz', async () => ['Converted.', await open(new TextEncoder().encode(store.draft.quiz))]);
  const addPicture = ({ detail: { file, text } }: CustomEvent<PictureRequest>) =>
    attempt('picture', async () => {
      const address = URL.createObjectURL(file);
      const url = await scaledDown(address)
        .catch(() => Promise.reject(new Error(`${file.name} is not a picture that this browser can show.`)))
        .finally(() => URL.revokeObjectURL(address));
      const quiz = text(keep(pictures, url));
      store.edit({ quiz, pictures: usedBy(quiz, pictures) });
      return `Added ${file.name}.`;
    });
  const notes = questions
    ? notesOn(
        withSources(questions, (src) => pictures[src]),
        store.draft.lang || 'en',
      )
    : [];
  return step(
    'questions-step',
    html`Questions <small>optional</small>`,
    html`${textEditor(view, {
        name: 'quiz',
        label: 'Paste or drop your questions',
        placeholder: EXAMPLE,
        help: html`One a line: the question, the <b>right answer</b>, then wrong ones. With no wrong ones,
          ${view.game.mode === 'chase' ? 'the game makes some up' : 'pupils type the answer'}. Or open a file
          from Excel, Moodle, Kahoot, Blooket, Quizizz, Gimkit, Quizlet or Anki.`,
        problem:
          problem?.code === 'other-format'
            ? { ...problem, message: problem.message.split(' Open it')[0] }
            : problem,
        remedy:
          problem && !['ambiguous', 'no-choices'].includes(problem.code)
            ? html`<button type="button" @click=${convert}>
                ${problem.code === 'other-format' ? 'Convert it' : 'Keep what can be played'}
              </button>`
            : nothing,
        open,
      })}
      <question-table
        .text=${problem?.code === 'other-format' ? '' : store.draft.quiz}
        .questions=${questions}
        .pictures=${pictures}
        .faultLine=${problem?.line}
        @edit=${({ detail }: CustomEvent<string>) => store.edit({ quiz: detail })}
        @picture=${addPicture}
      ></question-table>
      ${notice('picture')} ${notes.map((note) => html`<p class="note">${note}</p>`)} ${listTools(view)}
      <div class="row">
        ${fields.select('preset', 'Or use ready-made sums', presets)}
        <button type="button" @click=${fill}>Use these sums</button>
      </div>
      ${notice('sums')} ${view.game.quiz ? asking(view) : nothing}`,
  );
}
