/** The value that this share of the values lies below. It is one of the values, or NaN if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/** The middle value, or the higher of the two in the middle. It is NaN if there are none. */
export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}
