import { html, nothing } from 'lit';
import { LANGUAGES } from '../../player/game.js';
import type { Choices, Fields } from './fields.js';
import { step, type View } from './view.js';

const THEMES: Choices = [
  ['', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['garden', 'Garden'],
  ['neon', 'Neon'],
  ['paper', 'Paper'],
];

const CHARACTERS: Choices = [
  ['', 'Red blob'],
  ['player=🐭 exit=🧀', 'Mouse and cheese'],
  ['player=🐶 exit=🦴', 'Dog and bone'],
  ['player=🐝 exit=🌻', 'Bee and flower'],
  ['player=🚀 exit=🌍', 'Rocket and Earth'],
];

const mazeRules = (fields: Fields) =>
  html`<div class="grid">
      ${fields.input('target-score', 'Score to reach', {
        placeholder: 'None',
        help: 'Wins in place of the exit',
      })}
      ${fields.input('sight', 'Sight in the dark', {
        placeholder: 'No darkness',
        help: 'In cells',
      })}
    </div>
    ${fields.input('win-text', 'Message for the winner', { maxlength: 500 })}
    ${fields.checkbox('hints', 'Show a hint button')}`;

const bubbleRules = (fields: Fields) =>
  fields.select('match', 'Balls needed to pop', [
    ['', 'Three'],
    ['4', 'Four (harder)'],
  ]);

export function optionsStep({ store, fields }: View) {
  const maze = store.draft.game !== 'bubbles';
  const languages: Choices = Object.entries(LANGUAGES).map(([tag, name]) => [tag === 'en' ? '' : tag, name]);
  return step(
    'options-step',
    'Look and rules',
    html`${fields.input('title', 'Title', { placeholder: maze ? 'Maze' : 'Bubbles' })}
      <div class="grid">
        ${fields.select('theme', 'Theme', THEMES)}
        ${maze ? fields.select('icons', 'Character', CHARACTERS) : nothing}
        ${fields.select('lang', 'Language', languages)}
        ${fields.input('time-limit', 'Seconds allowed', {
          placeholder: maze ? 'No limit' : 'As in the level',
          help: 'Players may lengthen or lift it',
        })}
      </div>
      <details>
        <summary>More rules</summary>
        ${(maze ? mazeRules : bubbleRules)(fields)} ${fields.checkbox('muted', 'Start with the sound off')}
      </details>`,
  );
}
