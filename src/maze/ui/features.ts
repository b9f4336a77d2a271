// Each `import()` here is a chunk of the module build. The one-file build has them inside.
import { MazeError } from '../../play/error.js';

const IMPORTS = {
  tiles: () => import('../tiles/index.js'),
  text: () => import('../../play/text.js'),
  sets: () => import('../generate/sets.js'),
  files: () => import('../formats/levels.js'),
  extras: () => import('../generate/extras.js'),
  grids: () => import('../grids/index.js'),
  quiz: () => import('./quiz.js'),
};

export type FeatureName = keyof typeof IMPORTS;

/** What each imports in its turn. It is asked for at once, to save a round of requests. */
const NEEDS: Partial<Record<FeatureName, FeatureName[]>> = {
  files: ['tiles', 'text'],
  extras: ['tiles', 'sets'],
  grids: ['sets'],
  quiz: ['text'],
};

/** Those that have arrived, for any game on the page. */
export const features: { [Name in FeatureName]?: Awaited<ReturnType<(typeof IMPORTS)[Name]>> } = {};

export async function loadFeatures(names: FeatureName[]): Promise<void> {
  const missing = names.flatMap((name) => [name, ...(NEEDS[name] ?? [])]).filter((name) => !features[name]);
  try {
    await Promise.all(
      missing.map(async (name) => Object.assign(features, { [name]: await IMPORTS[name]() })),
    );
  } catch {
    throw new MazeError(
      'blocked',
      'A part of the game did not load. Check your connection, or reload the page.',
    );
  }
}
