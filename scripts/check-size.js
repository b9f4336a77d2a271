import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const chunks = readdirSync('dist/module');

/** A file of the module build, and those that it imports at once. @param {string} file @returns {string[]} */
const withImports = (file) => [
  file,
  ...[...readFileSync(`dist/module/${file}`, 'utf8').matchAll(/(?:from|import)"\.\/([^"]+)"/g)].flatMap(
    ([, name]) => withImports(name),
  ),
];

/** All that a game with these features fetches. @param {string[]} features */
function moduleWith(...features) {
  const entries = features.map((name) => String(chunks.find((file) => file.startsWith(`${name}-`))));
  return [...new Set(['maze-game.js', ...entries].flatMap(withImports))].map((file) => `dist/module/${file}`);
}

// The ceiling is the size reached, rounded up. It stops a download growing unseen.
const downloads = {
  'A plain maze, as a module': { files: moduleWith(), target: 30_000, ceiling: 44_000 },
  'A shaped maze, as a module': { files: moduleWith('grids'), target: 45_000, ceiling: 49_500 },
  'A generated quiz, as a module': { files: moduleWith('quiz', 'extras'), target: 45_000, ceiling: 66_500 },
  'An answer chase, as a module': {
    files: moduleWith('quiz', 'extras', 'chasers', 'rooms'),
    target: 45_000,
    ceiling: 79_200,
  },
  'A game that uses every chunk': {
    files: chunks.map((file) => `dist/module/${file}`),
    target: 45_000,
    ceiling: 93_100,
  },
  'maze-game.js': { files: ['dist/maze-game.js'], target: 62_000, ceiling: 85_200 },
  'bubble-game.js': { files: ['dist/bubble-game.js'], target: 27_000, ceiling: 30_800 },
};

for (const [name, { files, target, ceiling }] of Object.entries(downloads)) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  console.log(
    `${name}: ${size} bytes gzipped, ${size > ceiling ? 'OVER' : 'within'} the ceiling of ${ceiling}; ` +
      `the target of ${target} is ${size > target ? 'MISSED' : 'met'}`,
  );
  if (size > ceiling) process.exitCode = 1;
}
