import { authoredSeed } from '../../play/random.js';
import { readNumber, textOf } from '../../play/settings.js';
import type { Begin } from '../../shell/game-runner.js';
import { childText, inlineText, refuseBareText, type InlineText } from '../../shell/inline.js';
import { MAX_SIZE } from '../grid.js';
import { DEFINING, planGame, type MazeChoice, type MazeSettings, type Plan } from '../plan.js';
import { MazeSession } from '../session.js';
import type { MazeGame } from './maze-game.js';
import { LARGEST_PICK } from './settings-form.js';
import { checkIcons } from './sprites.js';

const LOOKS_LIKE_MAZE = /([#█⬛🧱X1]\ufe0f?[,;]?){4}|[+o]--|###/u;

export type MazeInputs = MazeSettings & InlineText & { src?: string; questionsUrl?: string };

const definingOf = (source: MazeSettings): MazeSettings =>
  Object.fromEntries(DEFINING.map((name) => [name, source[name]]));

export function mazeInputs(game: MazeGame): MazeInputs {
  const src = textOf(game.src);
  const questionsUrl = textOf(game.questions);
  return {
    ...definingOf(game),
    ...(game.maze ? { inline: game.maze } : src ? { src } : inlineText(game, LOOKS_LIKE_MAZE)),
    ...(questionsUrl ? { questionsUrl } : { questions: childText(game, 'questions') }),
  };
}

export async function loadMaze(
  game: MazeGame,
  inputs: MazeInputs,
  fetchText: (url: string) => Promise<string>,
): Promise<Begin<MazeSession>> {
  refuseBareText(inputs);
  checkIcons(game.icons);
  readNumber('sight', game.sight, 0, MAX_SIZE, false);
  const { src, questionsUrl } = inputs;
  const [maze, questions] = await Promise.all([
    src ? fetchText(src) : inputs.inline,
    questionsUrl ? fetchText(questionsUrl) : inputs.questions,
  ]);
  const settings = { ...definingOf(inputs), maze, questions };
  const plans = new Map<string | undefined, Plan>();
  const begin = ({ seed, size }: MazeChoice): MazeSession => {
    const authored = authoredSeed(inputs.seed, seed);
    const dated = { ...settings, seed: authored };
    if (!plans.has(authored)) plans.set(authored, planGame(dated));
    const plan = plans.get(authored)!;
    if (!size) return new MazeSession(plan, { seed });
    try {
      const picked = planGame({ ...dated, maze: null, size });
      // The author's own size makes no other game.
      return new MazeSession(picked, picked.fingerprint() === plan.fingerprint() ? { seed } : { seed, size });
    } catch {
      // The author's items do not fit in the size that the player picked.
      return begin({ seed, size: size < LARGEST_PICK ? size + 1 : undefined });
    }
  };
  return begin;
}
