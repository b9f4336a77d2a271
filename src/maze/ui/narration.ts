import { DIRECTIONS, neighbour, pointOf, sidesIn } from '../grid.js';
import type { MazeRound } from '../round.js';
import { search } from '../solve.js';
import { nameOf, PORTAL } from '../tiles.js';
import type { MazeSay } from './strings.js';

function tileName(tile: number, say: MazeSay): string {
  const name = nameOf(tile);
  return name === 'floor' ? '' : say(name) + (tile >= PORTAL ? ` ${tile - PORTAL + 1}` : '');
}

export const goalText = ({ level: { target }, gates }: MazeRound, say: MazeSay): string =>
  (target ? say('goalScore', { n: target }) : say('goalExit')) + (gates.length ? ` ${say('goalGates')}` : '');

/** What is in the player's cell, the ways out of it, and what lies one step along each. */
export function surroundings({ maze, cell, waitsForGates }: MazeRound, say: MazeSay): string {
  const ways = sidesIn(maze.open[cell]).map((side) => {
    const ahead = tileName(maze.tiles[neighbour(maze, cell, side)], say);
    return say(DIRECTIONS[side]) + (ahead && ` (${ahead})`);
  });
  const here = tileName(maze.tiles[cell], say);
  return [here && `${here}.`, waitsForGates && say('gatesLeft'), say('ways', { ways: ways.join(', ') })]
    .filter(Boolean)
    .join(' ');
}

/** Where the player is, the nearest thing that they need, and the ways on. */
export function whereabouts(round: MazeRound, say: MazeSay): string {
  const { maze, cell } = round;
  const place = (name: string, at: number) => {
    const { x, y } = pointOf(maze, at);
    return say('place', { name, x: x + 1, y: y + 1 });
  };
  const { found } = search(maze, cell, round.goals);
  const goal = found < 0 ? '' : place(tileName(maze.tiles[found], say), found);
  return `${place(say('you'), cell)} ${goal} ${surroundings(round, say)}`;
}
