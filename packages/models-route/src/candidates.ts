import type { Constraint, Query } from "@artrip/core";
import { greatest } from "@artrip/core/internal";
import type { City } from "./city";
import { HISTORY_WIDTH } from "./counts";
import { kmBetween } from "./places";
import { LINK_WIDTH, TOGETHER } from "./tally";

/** How the POIs worth scoring in full are found. Weights suit the shortlist that they were fitted on, so it is stored with them. */
export type Shortlist = {
  /** The fewest candidates. A long trip has twice its length. */
  size: number;
  /** What lying next door to an end is worth, beside lying on the way. */
  nearEnd: number;
  /** The power of the trips shared with an end. */
  together: number;
  /** The power of the traveller's own visits. */
  own: number;
};

export const SHORTLIST: Shortlist = { size: 32, nearEnd: 0.3, together: 1, own: 1 };

/** Stops that a request asks for or rules out. */
export type Wishes = Pick<Constraint, "include" | "exclude">;

/** `**` is slow, even with the usual exponent of 1. */
const power = (base: number, exponent: number): number => (exponent === 1 ? base : base ** exponent);

/** A quick, untrained weight for every POI: popular, on the way, seen with the ends, and known to the traveller. */
export function roughWeights(city: City, shortlist: Shortlist, { start, end, user }: Query): Float32Array {
  const { points, appeal, counts } = city;
  const { nearEnd } = shortlist;
  const direct = kmBetween(points, start, end);
  const weights = new Float32Array(appeal.length);
  for (let poi = 0; poi < weights.length; poi++) {
    const there = kmBetween(points, start, poi);
    const onward = kmBetween(points, poi, end);
    const near = 0.1 + Math.min(there, onward);
    const detour = 0.3 + (there + onward - direct);
    // The sum of `1 / detour` and `nearEnd / near²`, with one division.
    weights[poi] = (appeal[poi] * (near * near + nearEnd * detour)) / (detour * near * near);
  }
  for (const run of [counts.pois.links[start], counts.pois.links[end]]) {
    for (let at = 0; at < run.length; at += LINK_WIDTH) {
      weights[run[at]] *= power(1 + run[at + TOGETHER], shortlist.together);
    }
  }
  const own = (user !== undefined && counts.history.get(user)) || [];
  for (let at = 0; at < own.length; at += HISTORY_WIDTH)
    weights[own[at]] *= power(3 + own[at + 1], shortlist.own);
  return weights;
}

/** The POIs to score in full: `include`, then the roughly best in catalogue order. Never an end or `exclude`. */
export function candidatesFor(
  rough: Float32Array,
  { size }: Shortlist,
  query: Query,
  { include = [], exclude = [] }: Wishes = {},
): number[] {
  const closed = new Set([query.start, query.end, ...exclude, ...include]);
  const room = Math.max(size, 2 * query.length) - include.length;
  return [...include, ...greatest(rough, room, (poi) => closed.has(poi)).sort((a, b) => a - b)];
}
