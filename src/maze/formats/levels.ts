import { MazeError } from '../../play/error.js';
import { hash } from '../../play/random.js';
import { cellsOf, type Maze } from '../grid.js';
import type { Levels } from '../plan.js';
import type { MazeSettings } from '../settings.js';
import { DEN, GATE, POWER } from '../tiles/index.js';
import { FLOOR } from '../tiles/registry.js';
import { parseLevels } from './parse.js';

/** The rounds of a maze file. */
export function drawnLevels(
  text: string,
  { legend, from, to }: MazeSettings,
  questions: number,
  target?: number,
): Levels {
  const mazes = parseLevels(text, { legend, from, to, target });
  const gates = mazes.map((maze) => cellsOf(maze, GATE).length);
  const total = gates.reduce((sum, count) => sum + count);
  if (questions && questions !== total) {
    throw new MazeError(
      'gate-mismatch',
      `Each question needs one ? in the maze (questions: ${questions}, ?: ${total}).`,
    );
  }
  return {
    gates,
    hasChasers: mazes.some(({ tiles }) => tiles.includes(DEN)),
    identity: () =>
      mazes.map((maze) => [
        maze.width,
        maze.start,
        maze.time,
        maze.target,
        hash(maze.tiles, hash(maze.open)),
      ]),
    level: (round) => mazes[round],
  };
}

export const withoutChasers = (maze: Maze): Maze => ({
  ...maze,
  tiles: maze.tiles.map((id) => (id === DEN || id === POWER ? FLOOR : id)),
});
