import jStat from "jstat";

/** A mean over trips, and half the width of its 95% interval. */
interface Estimate {
  mean: number;
  margin: number;
}

const standardError = (values: number[]): number => jStat.stdev(values, true) / Math.sqrt(values.length);

/** Student's interval. One value has none, so its margin is the whole range of a score. */
export function estimate(values: number[]): Estimate {
  const margin = values.length < 2 ? 1 : jStat.studentt.inv(0.975, values.length - 1) * standardError(values);
  return { mean: jStat.mean(values), margin };
}

/** The two-sided p-value of a paired t-test, from the differences. */
export function pairedP(differences: number[]): number {
  const mean = jStat.mean(differences);
  if (differences.length < 2 || mean === 0) return 1;
  const error = standardError(differences);
  return error === 0 ? 0 : 2 * jStat.studentt.cdf(-Math.abs(mean / error), differences.length - 1);
}

/** Holm's correction for testing all of these at once. */
export function holm(pValues: number[]): number[] {
  const corrected = [...pValues];
  let floor = 0;
  for (const [rank, index] of [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]).entries()) {
    floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[index]));
    corrected[index] = floor;
  }
  return corrected;
}
