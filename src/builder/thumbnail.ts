import { html } from 'lit';
import { drawMaze, extentOf, generateMaze, type GenerateOptions } from 'maze-game-element/core';

/** Holds every built-in choice on every grid, and some masks. */
const MAX_KEPT = 100;
const kept = new Map<string, unknown>();

function draw(options: GenerateOptions) {
  const maze = generateMaze({ ...options, seed: 'thumbnail' });
  const { x, y } = extentOf(maze);
  const { floor, walls, rim = '' } = drawMaze(maze);
  return html`<svg viewBox="0 0 ${x} ${y}" aria-hidden="true">
    <path class="floor" d=${floor} />
    <path class="walls" d=${walls} />
    <path class="rim" d=${rim} />
  </svg>`;
}

/** A small picture of a real maze, in the page's colours. */
export function thumbnail(options: GenerateOptions): unknown {
  const key = JSON.stringify(options);
  if (kept.size > MAX_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, draw(options));
  return kept.get(key);
}
