// Runs the readers in a worker, which can be stopped when it hangs or outgrows its memory.
import { Worker } from 'node:worker_threads';
import type { Input } from './reader.js';

/** Of the processor, for one input. Unlike the clock, it does not run while a busy machine keeps us waiting. */
const MAX_SECONDS = 20;
const MAX_HEAP_MB = 512;
/** Typed arrays lie outside the heap. */
const MAX_RESIDENT_MB = 1024;

export interface Job {
  seed: string;
  /** A part of the names of the readers to run. */
  only: string;
  from: number;
  runs: number;
}

export interface Start {
  reader: string;
  index: number;
  input: Input;
}

export interface Outcome {
  accepted: boolean;
  fault?: string;
  milliseconds: number;
}

export type Trial = Start & Outcome;

/** Node 20 does not hand a loader on to a worker. */
const BOOT = `import('tsx/esm/api').then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('worker.ts', import.meta.url))});
})`;

const processorSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Gives the trial that ended the worker, if one did. */
function runWorker(job: Job, done: string[], hear: (trial: Trial) => void): Promise<Trial | undefined> {
  const worker = new Worker(BOOT, {
    eval: true,
    workerData: { ...job, done },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, stackSizeMb: 1 },
  });
  let open: (Start & { since: number }) | undefined;
  let fault: string | undefined;
  const stop = (why: string) => ((fault ??= why), void worker.terminate());
  const watch = setInterval(() => {
    if (!open) return;
    if (processorSeconds() - open.since > MAX_SECONDS) stop(`Hang: over ${MAX_SECONDS} s of the processor.`);
    if (process.memoryUsage.rss() > MAX_RESIDENT_MB * 2 ** 20) stop(`Memory: over ${MAX_RESIDENT_MB} MB.`);
  }, 50);
  worker.on('message', (message: Start | Outcome) => {
    if (fault) return;
    if ('accepted' in message) hear({ ...open!, ...message });
    open = 'accepted' in message ? undefined : { ...message, since: processorSeconds() };
  });
  return new Promise((resolve, reject) => {
    let crash: NodeJS.ErrnoException | undefined;
    worker.on('error', (error) => (crash = error));
    worker.on('exit', () => {
      clearInterval(watch);
      if (!open) return crash ? reject(crash) : resolve(undefined);
      if (crash?.code === 'ERR_WORKER_OUT_OF_MEMORY') fault ??= `Memory: over ${MAX_HEAP_MB} MB of heap.`;
      fault ??= crash?.stack ?? 'Hang: a promise never settled.';
      resolve({ ...open, accepted: false, fault, milliseconds: (processorSeconds() - open.since) * 1000 });
    });
  });
}

/** A reader that ends its worker gets no further inputs. The others go on in a new one. */
export async function supervise(job: Job, hear: (trial: Trial) => void): Promise<void> {
  const begun = new Set<string>();
  const note = (trial: Trial) => (begun.add(trial.reader), hear(trial));
  for (let last; (last = await runWorker(job, [...begun], note));) note(last);
}
