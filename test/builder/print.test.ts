import { expect, fixture } from '@open-wc/testing';
import { alikeCopies, lengthOf } from '../../src/builder/outputs/alike.js';
import { mazeSvg } from '../../src/builder/outputs/picture.js';
import { formatMaze, parseMaze, planGame } from '../../src/core.js';
import '../../src/maze-game.js';
import type { MazeGame } from '../../src/maze-game.js';

const drawn = (text: string, gatesBefore = 0) =>
  new DOMParser().parseFromString(
    mazeSvg(parseMaze(text), 'a\x01<\ud83d', gatesBefore, true),
    'image/svg+xml',
  );

const solutionOf = (text: string) => drawn(text).querySelector('g path + path')!.getAttribute('d');

describe('copies for a class', () => {
  it('are all different, with ways out within a fifth of each other in length', () => {
    for (const size of [8, 15, 30]) {
      const copies = alikeCopies(planGame({ size }), 'seed', 30);
      const lengths = copies.map(lengthOf);
      expect(new Set(copies.map(({ mazes }) => formatMaze(mazes[0]))).size).to.equal(30);
      expect(Math.max(...lengths) / Math.min(...lengths)).to.be.at.most(1.2);
    }
  });

  it('are refused where the maze is too small to differ or too large to read', () => {
    expect(() => alikeCopies(planGame({ size: 3 }), 'seed', 50)).to.throw('Raise the size');
    expect(() => alikeCopies(planGame({ size: 200 }), 'seed', 1)).to.throw('101 cells');
  });
});

describe('a picture', () => {
  it('is well-formed whatever its title', () => {
    expect(drawn('#*-#').querySelector('title')!.textContent).to.equal('a<');
  });

  it('numbers the gates as the game asks them', async () => {
    const maze = '#######/#-?.?*#/#######';
    const game = await fixture<MazeGame>(
      `<maze-game maze="${maze}"><pre slot="questions">A?,a\nB?,b</pre></maze-game>`,
    );
    await game.loaded;
    game.move('left');
    const label = drawn(maze, 10).querySelector(`[transform^="translate(${game.position.x}.5 1.5)"]`)!;
    expect(+label.textContent!).to.equal(10 + game.question!.index + 1);
  });

  it('shows a way out that fetches keys and slides on ice', () => {
    const picture = drawn('#k*~~d-#');
    const solution = picture.querySelector('path[stroke="#e5383b"]')!.getAttribute('d');
    expect(solution).to.equal(`M${[2, 1, 2, 3, 4, 5, 6].map((x) => `${x}.5 0.5`).join('L')}`);
    expect(picture.querySelectorAll('g[transform]')).to.have.length(6);
  });

  it('shows a way out that jumps at portals and goes round bombs', () => {
    expect(solutionOf('#*1#1-#')).to.equal('M1.5 0.5L2.5 0.5M4.5 0.5L5.5 0.5');
    expect(solutionOf('#*!-#/#...#')).to.equal('M1.5 0.5L1.5 1.5L2.5 1.5L3.5 1.5L3.5 0.5');
  });
});
