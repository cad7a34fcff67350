import { sum } from "@artrip/core/internal";

const SMALL_LOGS = Float64Array.from({ length: 1024 }, (_, count) => Math.log1p(count));

/** `Math.log1p`, looked up for the small whole numbers that most counts are. */
export const log1p = (count: number): number =>
  (count & 1023) === count ? SMALL_LOGS[count] : Math.log1p(count);

/** Below about 100 m, a difference in distance means nothing. */
export const logKm = (km: number): number => Math.log(0.1 + km);

/** Scales values to sum to 1, and returns the log of what they summed to. */
export function normalise(values: Float64Array): number {
  const total = sum(values);
  for (let at = 0; at < values.length; at++) values[at] /= total;
  return Math.log(total);
}

/** The indices of the `count` greatest values, greatest first and ties to the lower index, but for those in `closed`. */
export function greatest(values: ArrayLike<number>, count: number, closed?: Set<number>): number[] {
  const best: number[] = [];
  let bar = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value <= bar || closed?.has(index)) continue;
    if (best.length < count) best.push(index);
    let at = best.length - 1;
    for (; at > 0 && values[best[at - 1]] < value; at--) best[at] = best[at - 1];
    best[at] = index;
    if (best.length === count) bar = values[best[count - 1]];
  }
  return best;
}
