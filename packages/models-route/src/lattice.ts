import type { Query } from "@artrip/core";
import { type City, MOVE_WIDTH, moveFeatures, STOP_WIDTH, stopFeatures } from "./features";

/** A value, or a row of features, for each part that a path through `size` candidates is made of. */
export interface Parts<Values> {
  /** Stopping at a candidate, `[size]`. */
  stops: Values;
  /** Moving from the start, `[size]`. */
  first: Values;
  /** Moving to the end, `[size]`. */
  last: Values;
  /** Moving between candidates, `[size * size]`. Empty if a path has one middle stop. */
  moves: Values;
}

/** Every path of one query. */
export interface Lattice {
  size: number;
  /** The number of middle stops. */
  steps: number;
  features: Parts<Float32Array>;
}

/** The weights are those of the stop features, then those of the move features. */
export const WEIGHT_COUNT = STOP_WIDTH + MOVE_WIDTH;
export const PART_NAMES = ["stops", "first", "last", "moves"] as const;
export const weightsOf = (part: keyof Parts<unknown>): [offset: number, width: number] =>
  part === "stops" ? [0, STOP_WIDTH] : [STOP_WIDTH, MOVE_WIDTH];

export function latticeOf(city: City, query: Query, candidates: number[]): Lattice {
  const steps = query.length - 2;
  const features = {
    stops: stopFeatures(city, query, candidates),
    first: moveFeatures(city, [query.start], candidates),
    last: moveFeatures(city, candidates, [query.end]),
    moves: moveFeatures(city, steps > 1 ? candidates : [], candidates),
  };
  return { size: candidates.length, steps, features };
}

/** No part is e^60 times less likely than the best of its kind, so that products never round to 0. */
const LOWEST_SCORE = -60;

/** Each part's `exp(score)`, scaled so that the best of its kind is 1. Staying put has 0. */
export function potentialsOf({ size, features }: Lattice, weights: ArrayLike<number>): Parts<Float64Array> {
  const [stops, first, last, moves] = PART_NAMES.map((part) => {
    const [offset, width] = weightsOf(part);
    const rows = features[part];
    const values = new Float64Array(rows.length / width);
    const own = Float64Array.from({ length: width }, (_, column) => weights[offset + column]);
    let best = -Infinity;
    for (let row = 0, at = 0; row < values.length; row++) {
      let score = 0;
      for (let column = 0; column < own.length; column++) score += own[column] * rows[at++];
      values[row] = score;
      if (score > best) best = score;
    }
    for (let row = 0; row < values.length; row++)
      values[row] = Math.exp(Math.max(LOWEST_SCORE, values[row] - best));
    return values;
  });
  for (let at = 0; at < moves.length; at += size + 1) moves[at] = 0;
  return { stops, first, last, moves };
}

/** Scales values to sum to 1, and returns the log of what they summed to. */
export function normalise(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  for (let at = 0; at < values.length; at++) values[at] /= total;
  return Math.log(total);
}

/**
 * The backward algorithm. `ahead[step][candidate]` is in proportion to the weight of all ways to stop there and
 * go on to the end. `logScale` is what the first row was divided by in all.
 */
export function waysAhead({ size, steps }: Lattice, { stops, last, moves }: Parts<Float64Array>) {
  const ahead = Array.from({ length: steps }, () => new Float64Array(size));
  let logScale = 0;
  for (let step = steps - 1; step >= 0; step--) {
    const next = ahead[step + 1];
    for (let from = 0; from < size; from++) {
      let onward = next ? 0 : last[from];
      if (next) for (let to = 0; to < size; to++) onward += moves[from * size + to] * next[to];
      ahead[step][from] = stops[from] * onward;
    }
    logScale += normalise(ahead[step]);
  }
  return { ahead, logScale };
}
