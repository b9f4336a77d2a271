import 'maze-game-element';
import { formatMaze, generateMaze, solveMaze } from 'maze-game-element/core';

const maze = generateMaze({ width: 4, height: 4, seed: 'packed' });
const game = document.createElement('maze-game');
game.append(Object.assign(document.createElement('pre'), { textContent: formatMaze(maze) }));
document.body.append(game);

await game.loaded;
for (const direction of solveMaze(game.level!)!) game.move(direction);

const typed = document.createElement('maze-game');
typed.addEventListener('win', (event) => event.detail.moves.toFixed());
typed.addEventListener('timeupdate', (event) => event.detail.elapsed.toFixed());
typed.addEventListener(
  'beforemove',
  (event) => event.detail.to.x > typed.view.position.x && event.preventDefault(),
);
typed.addEventListener('click', (event) => event.clientX);
// @ts-expect-error -- A move has no score.
typed.addEventListener('move', (event) => event.detail.score);
