import { sum } from "@artrip/core/internal";
import jStat from "jstat";

/** A mean, and how far it can be trusted. */
export interface Estimate {
  mean: number;
  /** Its standard error. */
  error: number;
  /** The degrees of freedom of that error. With none, nothing is known of it. */
  freedom: number;
}

export const meanOf = (values: number[]): number => sum(values) / values.length;

/**
 * The mean of all values, where those of one cluster (a traveller's trips) may be alike. The error is the
 * cluster-robust one, with the factor G / (G - 1) for G clusters. For clusters of one value it is Student's.
 */
export function estimate(clusters: number[][]): Estimate {
  const values = clusters.flat();
  const [mean, freedom] = [meanOf(values), clusters.length - 1];
  const squares = sum(clusters.map((cluster) => (sum(cluster) - cluster.length * mean) ** 2));
  const error = freedom > 0 ? Math.sqrt((squares * clusters.length) / freedom) / values.length : 0;
  return { mean, error, freedom };
}

/** The mean of independent estimates (one for each city) with equal weights, and Satterthwaite's degrees of freedom. */
export function pooled(parts: Estimate[]): Estimate {
  const variance = sum(parts.map(({ error }) => error ** 2));
  const least = Math.min(...parts.map(({ freedom }) => freedom));
  return {
    mean: meanOf(parts.map(({ mean }) => mean)),
    error: Math.sqrt(variance) / parts.length,
    freedom:
      least > 0 && variance > 0
        ? variance ** 2 / sum(parts.map(({ error, freedom }) => error ** 4 / freedom))
        : least,
  };
}

const criticalT = (freedom: number): number => jStat.studentt.inv(0.975, freedom);

/** Half the width of the 95% interval. One cluster has none, so its margin is the whole range of a score. */
export const marginOf = ({ error, freedom }: Estimate): number =>
  freedom > 0 ? criticalT(freedom) * error : 1;

/** The estimate that has this margin. */
export const fromMargin = (mean: number, margin: number, freedom: number): Estimate => ({
  mean,
  error: freedom > 0 ? margin / criticalT(freedom) : 0,
  freedom,
});

/** Smaller differences than this are rounding. */
const NOTHING = 1e-12;

/** The two-sided p-value of a t-test that the mean is 0. */
export function pValue({ mean, error, freedom }: Estimate): number {
  if (freedom === 0 || Math.abs(mean) < NOTHING) return 1;
  return error < NOTHING ? 0 : 2 * jStat.studentt.cdf(-Math.abs(mean / error), freedom);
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
