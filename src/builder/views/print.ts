import { html, nothing } from 'lit';
import { firstGate } from 'maze-game-element/core';
import { titleOf } from '../../player/game.js';
import { counted } from '../check.js';
import { fileNameOf, openPage } from '../outputs/download.js';
import { mazeSvg, pngOf } from '../outputs/picture.js';
import { worksheets } from '../outputs/worksheets.js';
import { actionButton, saveButton } from './actions.js';
import type { View } from './view.js';

const MAX_COPIES = 50;

export function printPanel(view: View) {
  const { store, fields, game } = view;
  const { plan } = view.verdict;
  if (!plan) return html`<p>Only mazes can be printed.</p>`;
  const { seed, sheets, keys, pictureRound } = store.draft;
  const generated = game.level === undefined;
  const rounds = plan.gates.length;
  const print = async () => {
    const copies = generated ? +sheets : 1;
    openPage(await worksheets(game, plan, seed, copies, !!keys));
    return `${counted(copies, 'worksheet')} opened in a new tab.`;
  };
  const svg = () => {
    const round = rounds > 1 ? +(pictureRound || 1) - 1 : 0;
    const maze = plan.level(round, seed);
    return new Blob([mazeSvg(maze, titleOf(game), firstGate(plan, round))], { type: 'image/svg+xml' });
  };
  const copies = fields.input('sheets', 'Different mazes', {
    range: [1, MAX_COPIES],
    required: true,
    help: 'All about as hard, so that neighbours cannot copy',
  });
  const round = fields.input('pictureRound', 'Round to picture', { range: [1, rounds], placeholder: '1' });
  return html`<p>Worksheets with a name line, numbered gates and their questions.</p>
    ${generated ? copies : nothing} ${fields.checkbox('keys', 'Add answer keys')}
    ${actionButton(view, 'Open worksheets', print, true)}
    <h3>Or save the maze as a picture</h3>
    ${rounds > 1 ? round : nothing}
    <div class="buttons">
      ${saveButton(view, 'Download PNG', `${fileNameOf(game)}.png`, () => pngOf(svg()))}
      ${saveButton(view, 'Download SVG', `${fileNameOf(game)}.svg`, svg)}
    </div>`;
}
