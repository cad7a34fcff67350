// A new POI is one that has a popularity and that the log lacks. These estimate the counts that it would have had.

import { greatest, sum } from "@artrip/core/internal";
import { kmBetween } from "./places";
import { type Link, linkIn, type Tally } from "./tally";

/** The visits that a unit of popularity stands for, among the POIs that have both. */
export function visitsPerPopularity(popularity: readonly number[], visits: readonly number[]): number {
  const logged = [...popularity.keys()].filter((poi) => popularity[poi] >= 0 && visits[poi] > 0);
  const total = sum(logged.map((poi) => popularity[poi]));
  // If only new POIs have a popularity, their mean stands for an average POI of the log.
  if (total === 0) return sum(visits) / Math.max(1, visits.filter(Boolean).length);
  return sum(logged.map((poi) => visits[poi])) / total;
}

/** The usual links are measured among this many of the most visited POIs. */
const MOST_MEASURED = 150;
const BANDS = 16;
/** Distances fall in bands that double in width, from 100 m up. */
const bandOf = (km: number): number => Math.min(BANDS - 1, Math.floor(Math.log2(1 + km / 0.1)));

/** Gives the link to expect between two POIs, from their distance and the product of their visits. */
export function usualLinks(points: Float64Array, pois: Tally): (km: number, product: number) => Link {
  const { visits } = pois;
  const busiest = greatest(visits, MOST_MEASURED);
  const bands = Array.from({ length: BANDS }, () => ({ moves: 0, together: 0, products: 0 }));
  for (const from of busiest) {
    for (const to of busiest) {
      if (from === to) continue;
      const band = bands[bandOf(kmBetween(points, from, to))];
      const { out, together } = linkIn(pois, from, to);
      band.moves += out;
      band.together += together;
      band.products += visits[from] * visits[to];
    }
  }
  // A new POI may lie closer to another than any two of those do.
  for (let at = BANDS - 2; at >= 0; at--) if (bands[at].products === 0) bands[at] = bands[at + 1];
  return (km, product) => {
    const { moves, together, products } = bands[bandOf(km)];
    const share = products > 0 ? product / products : 0;
    return { out: share * moves, back: share * moves, together: share * together };
  };
}
