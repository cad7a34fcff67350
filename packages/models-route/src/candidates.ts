import type { Query, Wishes } from "@artrip/core";
import { nucleus, withBans } from "@artrip/core/internal";
import type { City } from "./features";
import { detourKm } from "./places";

const FEWEST_CANDIDATES = 64;

/** A quick, untrained score of every POI: popular, on the way, and seen with the ends. */
export function roughScores({ places, counts }: City, { start, end }: Query): Float32Array {
  const scores = new Float32Array(counts.visits.length);
  for (let poi = 0; poi < scores.length; poi++) {
    scores[poi] = Math.log(Math.sqrt(1 + counts.visits[poi]) / (0.3 + detourKm(places, start, poi, end)));
  }
  for (const links of [counts.links[start], counts.links[end]]) {
    for (const [poi, { together }] of links) scores[poi] += 0.5 * Math.log1p(together);
  }
  return scores;
}

/** The POIs worth scoring in full. They always hold `include`, and never an end or `exclude`. */
export function candidatesFor(rough: Float32Array, query: Query, { include, exclude }: Wishes): number[] {
  const others = withBans(rough, [query.start, query.end, ...exclude, ...include]);
  const topK = Math.max(FEWEST_CANDIDATES, 2 * query.length) - include.length;
  return [...include, ...(others.some(Number.isFinite) ? nucleus(others, { topK }).ids : [])];
}
