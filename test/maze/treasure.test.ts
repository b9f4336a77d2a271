import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMaze, innerSides, openSide, sidesIn } from '../../src/maze/grid.js';
import { search } from '../../src/maze/solve.js';
import { COIN, PORTAL } from '../../src/maze/tiles.js';
import { Treasure } from '../../src/maze/treasure.js';
import { createRandom, shuffle } from '../../src/play/random.js';
import { holds } from '../helpers/mazes.js';

describe('the treasure within reach', () => {
  it('is what a search finds, from anywhere that portals can leave a player', () => {
    holds(
      fc.property(fc.string(), (seed) => {
        const random = createRandom(seed);
        const maze = createMaze(5, 5, 'thin');
        const [, ...cells] = maze.tiles.keys();
        for (const cell of [0, ...cells]) {
          for (const side of sidesIn(innerSides(maze, cell))) if (!random(3)) openSide(maze, cell, side);
        }
        shuffle(cells, random).forEach((cell, index) => {
          maze.tiles[cell] = index < 8 ? PORTAL + (index >> 1) : COIN;
          if (index < 8) maze.twins.set(cell, cells[index ^ 1]);
        });
        const treasure = new Treasure(maze);
        for (const from of search(maze, 0).order) {
          const coins = search(maze, from).order.filter((cell) => maze.tiles[cell] === COIN);
          expect(treasure.withinReach(from)).to.equal(coins.length * 20);
        }
      }),
    );
  });
});
