import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { generateMaze, parseMaze, solveMaze, type Maze } from '../../src/core.js';
import { runFrom, runTo } from '../../src/maze/corridor.js';
import { directionsOf, neighbour } from '../../src/maze/grid.js';
import { sidesIn } from '../../src/maze/grids/sides.js';
import { ALGORITHMS, holds } from '../helpers/mazes.js';

function land(maze: Maze, cell: number, side: number): number {
  const next = neighbour(maze, cell, side);
  return maze.twins.get(next) ?? next;
}

/** Counts the steps by flooding, which shares nothing with the solver's queue. */
function floodSteps(maze: Maze): number {
  let steps = 0;
  for (let wet = new Set([0]); !wet.has(maze.tiles.length - 1); steps++) {
    wet = new Set([...wet].flatMap((cell) => sidesIn(maze.open[cell]).map((side) => land(maze, cell, side))));
  }
  return steps;
}

describe('solveMaze', () => {
  it('gives a legal walk to the exit, as short as any', () => {
    const options = fc.record({
      width: fc.integer({ min: 5, max: 12 }),
      seed: fc.nat(),
      algorithm: fc.constantFrom(...ALGORITHMS),
      loops: fc.constantFrom(0, 0.6),
      portals: fc.nat(3),
    });
    holds(
      fc.property(options, (chosen) => {
        const maze = generateMaze(chosen);
        const walk = solveMaze(maze)!;
        let cell = maze.start;
        for (const side of walk.map((direction) => directionsOf(maze).indexOf(direction))) {
          expect(sidesIn(maze.open[cell])).to.include(side);
          cell = land(maze, cell, side);
        }
        expect(cell).to.equal(maze.tiles.length - 1);
        expect(walk.length).to.equal(floodSteps(maze));
      }),
    );
  });

  it('goes to the nearest exit, or gives null where there is none', () => {
    expect(solveMaze(parseMaze('########/#-..*.-#/########'))).to.eql(['right', 'right']);
    expect(solveMaze(parseMaze('####/#*c#/####', { target: 20 }))).to.equal(null);
  });
});

describe('corridors', () => {
  const maze = parseMaze('#######/#*.####/##.c..#/####.!#/####-##');
  const cellAt = (x: number, y: number) => y * 7 + x;
  const at = (x: number, y: number) => ({ cell: cellAt(x, y), held: [] });

  it('runs around bends and over treasure to the next junction', () => {
    expect(runFrom(maze, at(1, 1), 1)).to.eql([1, 2, 1, 1]);
  });

  it('stops short of a bomb, unless it is the first step', () => {
    expect(runFrom(maze, at(4, 2), 1)).to.eql([1]);
    expect(runFrom(maze, at(5, 2), 2)).to.eql([2]);
  });

  it('reaches a tapped cell only if no junction needs a turn', () => {
    expect(runTo(maze, at(1, 1), cellAt(5, 2))).to.eql([1, 2, 1, 1, 1]);
    expect(runTo(maze, at(1, 1), cellAt(4, 4))).to.eql([]);
  });
});
