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
