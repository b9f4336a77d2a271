export const middle = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of a call, over at least five calls and a third of a second. Each call gets a new number. */
export async function time(call: (run: number) => unknown): Promise<number> {
  const times = [];
  await call(0);
  for (const until = performance.now() + 330; times.length < 5 || performance.now() < until;) {
    const start = performance.now();
    await call(times.length + 1);
    times.push(performance.now() - start);
  }
  return middle(times);
}

/** Maps a list, one item after the other, so that no two are timed at once. */
export async function inTurn<Item, Result>(items: readonly Item[], map: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (const item of items) results.push(await map(item));
  return results;
}

export type Cell = string | number;

const show = (cell: Cell) => (typeof cell === 'number' ? `${+cell.toPrecision(3)}` : cell);

export function printTable(title: string, head: string[], rows: (readonly Cell[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(show).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** Each target as a ratio within this run. */
export const targets: Cell[][] = [];

export function atLeast(measure: string, ratio: number, target: number): void {
  targets.push([measure, `${show(ratio)}×`, `at least ${target}×`, ratio >= target ? 'met' : 'MISSED']);
}

export function atMost(measure: string, ratio: number, target: number): void {
  targets.push([measure, `${show(ratio)}×`, `at most ${target}×`, ratio <= target ? 'met' : 'MISSED']);
}
