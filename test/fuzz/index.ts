// npm run fuzz -- [--runs 5000] [--seed word] [--only 'maze saves'] [--from 0]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { supervise, type Trial } from './supervise.js';

const QUICK_RUNS = 150;
/** Below this share, the mutations no longer get past a reader's first check. */
const LEAST_ACCEPTED = 0.05;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: `${QUICK_RUNS}` },
    seed: { type: 'string', default: 'ci' },
    only: { type: 'string', default: '' },
    from: { type: 'string', default: '0' },
  },
});
const { seed, only } = values;
const tallies = new Map<string, { inputs: number; accepted: number; faults: number; slowest: number }>();
const reported = new Set<string>();
let folder: string | undefined;

function fail(message: string): void {
  console.error(`✖ ${message}\n`);
  process.exitCode = 1;
}

/** Shows each kind of fault once, as one cause can spoil thousands of inputs. */
function report({ reader, index, input, fault = '' }: Trial): void {
  const kind = reader + (/^ +at .*\/(src|test)\/.*/m.exec(fault)?.[0] ?? fault);
  if (reported.has(kind)) return;
  reported.add(kind);
  const file = join((folder ??= mkdtempSync(join(tmpdir(), 'fuzz-'))), `${reported.size}`);
  writeFileSync(file, input);
  const again = `npm run fuzz -- --seed '${seed}' --only '${reader}' --from ${index} --runs 1`;
  fail(`${reader}, input ${index}\n  Again: ${again}\n  Input: ${file}\n  ${fault}`);
}

await supervise({ seed, only, from: +values.from, runs: +values.runs }, (trial) => {
  const tally = tallies.get(trial.reader) ?? { inputs: 0, accepted: 0, faults: 0, slowest: 0 };
  tallies.set(trial.reader, {
    inputs: tally.inputs + 1,
    accepted: tally.accepted + +trial.accepted,
    faults: tally.faults + +!!trial.fault,
    slowest: Math.max(tally.slowest, Math.round(trial.milliseconds)),
  });
  if (trial.fault) report(trial);
});

const rows = [...tallies].map(([reader, { inputs, accepted, faults, slowest }]) => {
  if (inputs >= QUICK_RUNS && accepted / inputs < LEAST_ACCEPTED) fail(`${reader}: nearly all were refused.`);
  const share = Math.round((100 * accepted) / inputs);
  return [reader, { inputs, 'accepted %': share, faults, 'slowest ms': slowest }];
});
if (rows.length) console.table(Object.fromEntries(rows));
else fail('Nothing was run. Check --only and --runs.');
