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
