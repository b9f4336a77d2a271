import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const chunks = readdirSync('dist/module').map((file) => `dist/module/${file}`);

// The ceiling is the size reached, rounded up. It stops a download growing unseen, and may not pass a target that is met.
const downloads = {
  'A plain maze, as a module': { files: ['dist/module/maze-game.js'], target: 30_000, ceiling: 36_900 },
  'A generated quiz, as a module': {
    files: chunks.filter((file) => !file.includes('/levels-')),
    target: 45_000,
    ceiling: 56_700,
  },
  'A game that uses every chunk': { files: chunks, target: 45_000, ceiling: 63_500 },
  'maze-game.js': { files: ['dist/maze-game.js'], target: 62_000, ceiling: 60_700 },
  'bubble-game.js': { files: ['dist/bubble-game.js'], target: 27_000, ceiling: 29_000 },
};

for (const [name, { files, target, ceiling }] of Object.entries(downloads)) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  console.log(
    `${name}: ${size} bytes gzipped, ${size > ceiling ? 'OVER' : 'within'} the ceiling of ${ceiling}; ` +
      `the target of ${target} is ${size > target ? 'MISSED' : 'met'}`,
  );
  if (size > ceiling) process.exitCode = 1;
}
