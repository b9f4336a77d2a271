import { BUBBLE_STAGES } from 'maze-game-element/core';
import { textEditor } from './text-editor.js';
import { problemWithin, step, type View } from './view.js';

const EXAMPLE = 'Time: 45s\n\n112233\n123123\n331122';

export function bubblesStep(view: View) {
  const { store, fields } = view;
  const stages = BUBBLE_STAGES.map((_, index): [string, string] => [`${index + 1}`, `Level ${index + 1}`]);
  return step('bubbles-step', 'Level', [
    fields.tabs('bubbleSource', 'Where the level comes from', [
      ['stage', 'Ready-made'],
      ['text', 'Paste'],
    ]),
    store.draft.bubbleSource === 'text'
      ? textEditor(view, {
          name: 'bubbleText',
          label: 'Paste or drop your level',
          placeholder: EXAMPLE,
          help: 'Each digit is a ball of that colour, and a dot is an empty place.',
          problem: problemWithin(view, 'level'),
        })
      : fields.select('stage', 'Ready-made level', [...stages, ['', 'The player chooses']]),
  ]);
}
