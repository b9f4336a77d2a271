import type { Figure } from '../../shell/hud.js';
import { allTiles } from '../tiles/registry.js';
import { nameOf } from './narration.js';
import { readIcons, tileIcon } from './sprites.js';
import type { MazeSay } from './strings.js';
import type { MazeView } from './view.js';

/** What a maze puts in the hud, besides its time and round. What is still to be found shows faintly. */
export function figuresOf(
  { moves, score, target, gates, carried, answers }: MazeView,
  more: Figure[],
  icons: string | null | undefined,
  say: MazeSay,
) {
  const things = carried.map(({ name, held }) =>
    tileIcon(
      allTiles().findLast((tile) => tile.name === name)!,
      readIcons(icons),
      nameOf(name, say),
      !held,
    ),
  );
  const extra: Figure[] = [
    ...more,
    [say('gates'), gates.total ? `${gates.open}/${gates.total}` : null],
    [say('carrying'), things[0] && things],
  ];
  // An answer chase counts questions in place of rounds, and has no room for the moves.
  return { score, target, extra, ...(answers[0] ? { moves: undefined, rounds: 1 } : { moves }) };
}
