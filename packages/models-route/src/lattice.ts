import type { Query } from "@artrip/core";
import type { City } from "./city";
import { MOVE_FEATURES, MOVE_WIDTH, movesAmong, movesAround } from "./move-features";
import { normalise } from "./numbers";
import { STOP_FEATURES, STOP_WIDTH, stopFeatures } from "./stop-features";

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
export const WEIGHT_NAMES: readonly string[] = [...STOP_FEATURES, ...MOVE_FEATURES];
export const PART_NAMES = ["stops", "first", "last", "moves"] as const;
export const weightsOf = (part: keyof Parts<unknown>): [offset: number, width: number] =>
  part === "stops" ? [0, STOP_WIDTH] : [STOP_WIDTH, MOVE_WIDTH];

export function latticeOf(city: City, query: Query, candidates: number[], steps = query.length - 2): Lattice {
  const features = {
    stops: stopFeatures(city, query, candidates),
    first: movesAround(city, query.start, candidates).from,
    last: movesAround(city, query.end, candidates).to,
    moves: movesAmong(city, steps > 1 ? candidates : []),
  };
  return { size: candidates.length, steps, features };
}

/** No part is e^60 times less likely than the best of its kind, so that products never round to 0. */
const LOWEST_SCORE = -60;

function potentialsFor(
  rows: Float32Array,
  weights: Float64Array,
  offset: number,
  width: number,
): Float64Array {
  const values = new Float64Array(rows.length / width);
  let best = -Infinity;
  for (let row = 0, at = 0; row < values.length; row++) {
    let score = 0;
    for (let column = offset; column < offset + width; column++) score += weights[column] * rows[at++];
    values[row] = score;
    if (score > best) best = score;
  }
  for (let row = 0; row < values.length; row++)
    values[row] = Math.exp(Math.max(LOWEST_SCORE, values[row] - best));
  return values;
}

/** Each part's `exp(score)`, scaled so that the best of its kind is 1. Staying put has 0. */
export function potentialsOf({ size, features }: Lattice, weights: Float64Array): Parts<Float64Array> {
  const [stops, first, last, moves] = PART_NAMES.map((part) =>
    potentialsFor(features[part], weights, ...weightsOf(part)),
  );
  for (let at = 0; at < moves.length; at += size + 1) moves[at] = 0;
  return { stops, first, last, moves };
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

/** The chance of each first stop. `logScale` is the log of what they were divided by. */
export function firstChances({ first }: Parts<Float64Array>, ways: Float64Array) {
  const chances = new Float64Array(ways.length);
  for (let to = 0; to < ways.length; to++) chances[to] = first[to] * ways[to];
  return { chances, logScale: normalise(chances) };
}

/** The forward algorithm: how often each part is used, on average over all paths, given the chance of each first stop. */
export function expectedUses(
  { moves }: Parts<Float64Array>,
  ahead: Float64Array[],
  first: Float64Array,
): Parts<Float64Array> {
  const size = first.length;
  const [stops, flows] = [first.slice(), new Float64Array(ahead.length > 1 ? moves.length : 0)];
  let here = first.slice();
  for (let step = 1; step < ahead.length; step++) {
    const onward = ahead[step];
    const next = new Float64Array(size);
    for (let from = 0; from < size; from++) {
      const row = from * size;
      let total = 0;
      for (let to = 0; to < size; to++) total += moves[row + to] * onward[to];
      const scale = here[from] / total;
      for (let to = 0; to < size; to++) {
        const flow = scale * moves[row + to] * onward[to];
        flows[row + to] += flow;
        next[to] += flow;
      }
    }
    for (let to = 0; to < size; to++) stops[to] += next[to];
    here = next;
  }
  return { stops, first, last: here, moves: flows };
}
