import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

// The ceiling is the size reached, rounded up. It stops a script growing unseen, and may not pass a target that is met.
const scripts = {
  'dist/maze-game.js': { target: 62_000, ceiling: 54_000 },
  'dist/bubble-game.js': { target: 27_000, ceiling: 28_200 },
};

for (const [file, { target, ceiling }] of Object.entries(scripts)) {
  const size = gzipSync(readFileSync(file), { level: 9 }).length;
  console.log(
    `${file}: ${size} bytes gzipped, ${size > ceiling ? 'OVER' : 'within'} the ceiling of ${ceiling}; ` +
      `the target of ${target} is ${size > target ? 'MISSED' : 'met'}`,
  );
  if (size > ceiling) process.exitCode = 1;
}
