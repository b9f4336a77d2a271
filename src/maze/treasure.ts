import { neighbour, sidesIn, type Maze } from './grid.js';
import { search } from './solve.js';
import { pointsOf, PORTAL } from './tiles.js';

const PORTALS = -1 << PORTAL;

/**
 * How much treasure the player can still get to. Only a portal can cut them off from any, so the maze is split
 * once into regions that need no portal, and each portal's cell is a region of its own.
 */
export class Treasure {
  /** Each cell's region, from 1. */
  #regionOf: Uint8Array;
  #worths = [0];
  /** The regions that one step leads to from each. */
  #onward: number[][] = [[]];

  constructor(maze: Maze) {
    const { twins, open, start } = maze;
    this.#regionOf = new Uint8Array(open.length);
    this.#region(maze, start);
    for (const [portal, twin] of twins) {
      for (const side of sidesIn(open[portal])) {
        const beside = neighbour(maze, portal, side);
        this.#link(maze, portal, twins.get(beside) ?? beside);
        this.#link(maze, beside, twin);
      }
    }
  }

  withinReach(cell: number): number {
    const regions = new Set([this.#regionOf[cell]]);
    let worth = 0;
    for (const region of regions) {
      worth += this.#worths[region];
      for (const next of this.#onward[region]) regions.add(next);
    }
    return worth;
  }

  take(cell: number, points: number): void {
    this.#worths[this.#regionOf[cell]] -= Math.max(points, 0);
  }

  #link(maze: Maze, from: number, to: number): void {
    this.#onward[this.#region(maze, from)].push(this.#region(maze, to));
  }

  #region(maze: Maze, cell: number): number {
    if (this.#regionOf[cell]) return this.#regionOf[cell];
    const region = this.#onward.push([]) - 1;
    const cells = maze.twins.has(cell) ? [cell] : search(maze, cell, 0, PORTALS).order;
    let worth = 0;
    for (let i = 0; i < cells.length; i++) {
      this.#regionOf[cells[i]] = region;
      if (maze.tiles[cells[i]]) worth += Math.max(pointsOf(maze.tiles[cells[i]]), 0);
    }
    this.#worths[region] = worth;
    return region;
  }
}
