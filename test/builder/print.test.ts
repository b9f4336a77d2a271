import { expect, fixture } from '@open-wc/testing';
import { alikeCopies, lengthOf } from '../../src/builder/outputs/alike.js';
import { paperPlan } from '../../src/builder/outputs/paper.js';
import { pictureOf } from '../../src/builder/outputs/picture.js';
import { risingMazes } from '../../src/builder/outputs/rising.js';
import { countIn, planOf } from '../../src/builder/plan.js';
import {
  parseQuestions,
  winningRoute,
  formatMaze,
  GRID_NAMES,
  parseMaze,
  planGame,
  solveMaze,
  type Maze,
} from '../../src/core.js';
import '../../src/maze-game.js';
import type { MazeGame } from '../../src/maze-game.js';
import type { Game } from '../../src/player/game.js';

const drawn = (text: string, gatesBefore = 0) =>
  new DOMParser().parseFromString(
    pictureOf(parseMaze(text), 'a\x01<\ud83d', gatesBefore)(true),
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

describe('copies on other grids', () => {
  it('are limited by their size on paper, not by their columns', () => {
    for (const grid of GRID_NAMES) {
      expect(alikeCopies(planGame({ grid, size: 101 }), 'seed', 1), grid).to.have.length(1);
      expect(() => alikeCopies(planGame({ grid, size: 105 }), 'seed', 1), grid).to.throw('101 cells');
    }
  });
});

describe('the mazes of a book', () => {
  const course = { count: 20, space: { width: 120, height: 160 }, finestCell: 5, mixed: false };
  const cellsOf = ({ open }: Maze) => open.filter(Boolean).length;

  function expectRising(mazes: Maze[]) {
    const [cells, moves] = [mazes.map(cellsOf), mazes.map((maze) => solveMaze(maze)!.length)];
    expect(mazes).to.have.length(course.count);
    expect(cells).to.eql(cells.toSorted((a, b) => a - b));
    expect(moves).to.eql([...new Set(moves)].sort((a, b) => a - b));
    expect(cells.at(-1)).to.be.above(1.3 * cells[0]);
  }

  for (const game of [
    ...GRID_NAMES.map((grid) => ({ grid })),
    { grid: 'hex', shape: 'heart', keys: '2' },
    { algorithm: 'division' },
    { shape: '##..##/##..##/######/######/##..##/##..##' },
  ]) {
    it(`grow, each with a longer way out, for ${JSON.stringify(game)}`, () => {
      expectRising(risingMazes(game, 'seed', course));
    });
  }

  it('can mix every grid, whatever the algorithm', () => {
    const mazes = risingMazes({ algorithm: 'division' }, 'seed', { ...course, count: 60, mixed: true });
    expect(new Set(mazes.map(({ grid = 'square' }) => grid)).size).to.equal(GRID_NAMES.length);
    expectRising(risingMazes({}, 'seed', { ...course, mixed: true }));
  });

  it('never get shorter ways out, even where there are more mazes than lengths', () => {
    const tight = { ...course, count: 200, space: { width: 50, height: 70 } };
    const moves = risingMazes({ algorithm: 'kruskal' }, 'seed', tight).map((maze) => solveMaze(maze)!.length);
    expect(moves).to.have.length(200);
    expect(moves).to.eql(moves.toSorted((a, b) => a - b));
  });

  it('are refused where a pencil could not follow them', () => {
    expect(() => risingMazes({ shape: '#'.repeat(90) }, 'seed', course)).to.throw('larger paper');
  });
});

describe('a game on paper', () => {
  const quiz = Array.from({ length: 30 }, (_, index) => `Q${index}?,a,b\n`).join('');
  const DRAWN = '#########/#*......#/#.#.#.#m#/#.#?#p#-#/#########';

  for (const game of [
    { mode: 'chase', quiz, size: '5', shuffle: 'true' },
    { mode: 'chase', quiz, grid: 'hex', shape: 'heart', coins: '5' },
    { chasers: '4', quiz, sample: '2', rounds: '2' },
    { mode: 'chase', quiz: 'A?,a,b\nB?,a,b\nC?,a,b', level: DRAWN },
    { quiz: 'A?,a,b\nB?,a,b\nC?,a,b', sample: '1', level: DRAWN },
  ] as Game[]) {
    it(`has a gate for every question, and no chasers, for ${JSON.stringify({ ...game, quiz: undefined })}`, () => {
      const paper = paperPlan(game, planOf(game), 'seed');
      const mazes = paper.gates.map((_, round) => paper.level(round, 'seed'));
      const total = (name: string) => mazes.reduce((sum, maze) => sum + countIn(maze, name), 0);
      expect(['gate', 'chaser', 'power'].map(total)).to.eql([paper.questions.length, 0, 0]);
      expect(paper.questions).to.eql(parseQuestions(game.quiz!));
      expect(mazes.every(winningRoute)).to.equal(true);
    });
  }

  it('is refused where a drawn way out cannot hold the gates', () => {
    const game = { mode: 'chase', quiz, level: DRAWN };
    expect(() => paperPlan(game, planOf(game), 'seed').level(0, 'seed')).to.throw('no room for 30 gates');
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

  it('shows a way that fetches a gate off the direct one', () => {
    expect(solutionOf('#?*-#')).to.equal('M2.5 0.5L1.5 0.5L2.5 0.5L3.5 0.5');
  });

  it('shows a way out that jumps at portals and goes round bombs', () => {
    expect(solutionOf('#*1#1-#')).to.equal('M1.5 0.5L2.5 0.5M4.5 0.5L5.5 0.5');
    expect(solutionOf('#*!-#/#...#')).to.equal('M1.5 0.5L1.5 1.5L2.5 1.5L3.5 1.5L3.5 0.5');
  });
});
