import { InputError } from "./errors";
import type { Query } from "./query";

/** A copy of `scores` in which the `banned` ids are -Infinity. */
export function withBans(scores: Float32Array, banned: Iterable<number>): Float32Array {
  const copy = scores.slice();
  for (const id of banned) copy[id] = -Infinity;
  return copy;
}

/** The one rule of decoding: which POIs may not come next. The end is kept for the last position. */
export function bannedStops(query: Query, stops: readonly number[], distinct: boolean): number[] {
  return distinct ? [...stops, query.end] : [];
}

/** Refuses a query that needs more different POIs than exist. A round trip's ends count once. */
export function checkEnoughPois(query: Query, poiCount: number): void {
  const needed = query.length - (query.start === query.end ? 1 : 0);
  if (needed > poiCount) {
    throw new InputError(
      `recommend: ${needed} distinct stops were asked for, but only ${poiCount} POIs exist. Ask for a shorter trip.`,
    );
  }
}
