import { parentPort, workerData } from 'node:worker_threads';
import { MazeError } from '../../src/play/error.js';
import { createRandom, type Random } from '../../src/play/random.js';
import type { Case } from './reader.js';
import { builderReaders } from './readers/builder.js';
import { levelReaders } from './readers/levels.js';
import { linkReaders } from './readers/links.js';
import { questionReaders } from './readers/questions.js';
import { saveReaders } from './readers/saves.js';
import { storageReaders } from './readers/storage.js';
import type { Job, Outcome, Start } from './supervise.js';

const READERS = {
  ...levelReaders,
  ...questionReaders,
  ...linkReaders,
  ...saveReaders,
  ...storageReaders,
  ...builderReaders,
};

/** Says whether the input was accepted, and throws at a fault. */
async function attempt({ read, use, isRefusal, afterRefusal }: Case<unknown>): Promise<boolean> {
  let result;
  try {
    result = await read();
  } catch (error) {
    if (!(error instanceof MazeError || isRefusal?.(error))) throw error;
  }
  await (result === undefined ? afterRefusal?.() : use(result));
  return result !== undefined;
}

/** Shuffled questions and fresh seeds ask `Math.random`, and an input must behave the same each time. */
function seedChance(random: Random): void {
  Math.random = () => random(2 ** 30) / 2 ** 30;
}

const tell = (message: Start | Outcome) => parentPort!.postMessage(message);
const { seed, only, from, runs, done } = workerData as Job & { done: string[] };

for (const [reader, caseOf] of Object.entries(READERS)) {
  if (!reader.includes(only) || done.includes(reader)) continue;
  for (let index = from; index < from + runs; index++) {
    const random = createRandom(`${seed}/${reader}/${index}`);
    seedChance(random);
    const start = performance.now();
    // Making an input may play a game, which is watched too.
    tell({ reader, index, input: '' });
    const next = caseOf(random);
    tell({ reader, index, input: next.input });
    const outcome = await attempt(next).then(
      (accepted) => ({ accepted }),
      (error) => ({ accepted: false, fault: `${error?.stack ?? error}`.slice(0, 2000) }),
    );
    tell({ ...outcome, milliseconds: performance.now() - start });
  }
}
