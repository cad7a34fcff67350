export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** The value that this share of the values lies below. It is one of the values, or NaN if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/** The middle value, or the higher of the two in the middle. It is NaN if there are none. */
export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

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
