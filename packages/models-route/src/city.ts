import { median, sum } from "@artrip/core/internal";
import type { Counts } from "./counts";
import { usualLinks, visitsPerPopularity } from "./new-places";
import { kmBetween, type Places } from "./places";
import { type Link, linkIn, NO_LINK } from "./tally";

/** What the catalogue alone says, worked out once. */
export interface Atlas {
  places: Places;
  points: Float64Array;
  /** Each POI's given popularity, about 1 on average and never 0. A POI with none has the median. */
  fame: Float64Array;
  /** The log of how closely other POIs surround one. */
  centrality(poi: number): number;
}

/** All that the model knows of a city. */
export interface City extends Atlas {
  counts: Counts;
  /** Each POI's visits. A new one, which the log lacks, has those that its given popularity suggests. */
  visits: Float64Array;
  /** How far a POI's visits and fame alone recommend it. */
  appeal: Float64Array;
  /** Of all visits, the share that lie between a trip's ends. */
  middleShare: number;
  /** The link to expect between two POIs, from their distance and the product of their visits. */
  usualLink(km: number, product: number): Link;
}

/** Centrality is measured against at most this many POIs, spread evenly over the catalogue. */
const MOST_LANDMARKS = 200;

export function atlasOf(places: Places): Atlas {
  const count = places.categories.length;
  const points = Float64Array.from(places.points);
  const fame = new Float64Array(count).fill(1);
  const usual = median(places.popularity.filter((value) => value >= 0));
  for (const [poi, value] of places.popularity.entries()) fame[poi] = 0.05 + (value < 0 ? usual : value);

  const known = new Float64Array(count).fill(Number.NaN);
  const stride = Math.ceil(count / MOST_LANDMARKS);
  function centrality(poi: number): number {
    if (Number.isNaN(known[poi])) {
      let closeness = 1e-3;
      for (let other = 0; other < count; other += stride) {
        if (other !== poi) closeness += 1 / (0.3 + kmBetween(points, poi, other));
      }
      known[poi] = Math.log(closeness);
    }
    return known[poi];
  }
  return { places, points, fame, centrality };
}

export function cityOf(atlas: Atlas, counts: Counts): City {
  const { popularity } = atlas.places;
  const visits = Float64Array.from(counts.pois.visits);
  const hasNew = popularity.some((value, poi) => value > 0 && visits[poi] === 0);
  if (hasNew) {
    const rate = visitsPerPopularity(popularity, counts.pois.visits);
    for (const [poi, value] of popularity.entries()) visits[poi] ||= rate * Math.max(0, value);
  }
  const appeal = new Float64Array(visits.length);
  for (let poi = 0; poi < appeal.length; poi++) appeal[poi] = Math.sqrt((1 + visits[poi]) * atlas.fame[poi]);
  return {
    ...atlas,
    counts,
    visits,
    appeal,
    middleShare: sum(counts.pois.middle) / Math.max(1, sum(counts.pois.visits)),
    usualLink: hasNew ? usualLinks(atlas.points, counts.pois) : () => NO_LINK,
  };
}

/** A new POI has had no time to be seen with any other, so it gets the link that is usual for two such POIs. */
export function linkBetween(city: City, from: number, to: number): Link {
  const { pois } = city.counts;
  if (pois.visits[from] > 0 && pois.visits[to] > 0) return linkIn(pois, from, to);
  return city.usualLink(kmBetween(city.points, from, to), city.visits[from] * city.visits[to]);
}
