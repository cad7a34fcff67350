/**
 * Records of `width` numbers laid end to end, in rising order of their first number, the key. A table kept this way
 * is ready as soon as its JSON is parsed, and its order says nothing of the order of the log.
 */
export type Run = number[];

/** Where the record with this key begins, or -1. */
export function find(run: Run, width: number, key: number): number {
  let low = 0;
  let high = (run.length / width) | 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const found = run[middle * width];
    if (found === key) return middle * width;
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** The count of a key in a run whose records begin `key, count`. */
export function countIn(run: Run, key: number, width = 2): number {
  const at = find(run, width, key);
  return at < 0 ? 0 : run[at + 1];
}

/** The same records, in rising order of their keys. */
export function sortedRun(records: readonly number[], width: number): Run {
  const starts = Array.from({ length: records.length / width }, (_, record) => record * width);
  const run: number[] = [];
  for (const start of starts.sort((a, b) => records[a] - records[b])) {
    for (let at = start; at < start + width; at++) run.push(records[at]);
  }
  return run;
}
