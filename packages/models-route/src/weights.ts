import { WEIGHT_NAMES } from "./lattice";

/** The weight of each feature, by its name. A feature that is left out has the weight 0. */
export type Weights = Record<string, number>;

/** The weights that `route` starts from, for each kind of city. A log then moves them as far as its trips justify. */
export interface Prior {
  /** For a city with a log of trips. */
  withLog: Weights;
  /** For a city with no log, whose POIs have a `popularity`. */
  withPopularity: Weights;
  /** For a city with no log, whose POIs have only coordinates and categories. */
  withMap: Weights;
}

export const weightsFrom = (named: Weights): Float64Array =>
  Float64Array.from(WEIGHT_NAMES, (name) => named[name] ?? 0);

export const namedWeights = (weights: Float64Array): Weights =>
  Object.fromEntries(WEIGHT_NAMES.map((name, at) => [name, weights[at]]));

/** Whether a value names only features that exist, each with a number. */
export function areWeights(named: unknown): named is Weights {
  return (
    typeof named === "object" &&
    named !== null &&
    Object.entries(named).every(([name, weight]) => WEIGHT_NAMES.includes(name) && Number.isFinite(weight))
  );
}
