import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { atMost, inTurn, middle, printTable, time } from './measure.js';
import { core, importer } from './package.js';
import { tasksFor } from './tasks.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Megabytes that are in use right after a call and were not before it. */
async function megabytes(call: (run: number) => unknown): Promise<number> {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  const amounts = [];
  for (const run of [1, 2, 3]) {
    // Array buffers are freed by the collection after the one that finds them dead.
    collectGarbage();
    collectGarbage();
    const before = used();
    await call(run);
    amounts.push((used() - before) / 1e6);
  }
  return middle(amounts);
}

/** Times every task in Node, at three sizes. */
export async function bench(): Promise<void> {
  const rows: [string, ...number[]][] = [];
  for (const [name, prepare] of Object.entries(tasksFor(core, importer))) {
    const calls = [0.01, 0.1, 1].map(prepare);
    rows.push([name, ...(await inTurn(calls, time)), ...(await inTurn(calls.slice(1), megabytes))]);
  }
  printTable(
    'Growth with the input, up to a million cells',
    ['', 'A hundredth, ms', 'A tenth, ms', 'Whole, ms', 'A tenth, MB', 'Whole, MB'],
    rows,
  );
  for (const [what, tenth, target] of [
    ['time', 2, 15],
    ['memory', 4, 12],
  ] as const) {
    const growth = (row: (typeof rows)[0]) => +row[tenth + 1] / +row[tenth];
    const [worst] = rows.toSorted((one, other) => growth(other) - growth(one));
    atMost(`Ten times the input, ${what}, at worst (${worst[0]})`, growth(worst), target);
  }
}
