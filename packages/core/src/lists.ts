/** The indices of the `count` greatest values above -Infinity that are not closed, greatest first and ties to the lower index. */
export function greatest(
  values: ArrayLike<number>,
  count: number,
  isClosed?: (index: number) => boolean,
): number[] {
  const best: number[] = [];
  let bar = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value <= bar || isClosed?.(index)) continue;
    if (best.length < count) best.push(index);
    let at = best.length - 1;
    for (; at > 0 && values[best[at - 1]] < value; at--) best[at] = best[at - 1];
    best[at] = index;
    if (best.length === count) bar = values[best[count - 1]];
  }
  return best;
}

/** Adds a value to its key's list. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The items that have each key, in the order in which they come. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return [...groups.values()];
}
