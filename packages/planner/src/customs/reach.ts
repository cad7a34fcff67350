import { distanceKm, type Poi } from "@artrip/core";
import { median } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import type { Limit } from "../constraints/limit";
import type { Setting } from "../setting";
import { categoriesOf } from "./left-out";
import type { Wishes } from "./wishes";

const REACH_KM = { usual: 30, byCar: 100 };
/** Where places lie far apart, as the towns of a road trip do, a day reaches this many times as far as the next one. */
const NEIGHBOURS = 3;
const SAMPLED = 25;

/** How far a place usually is from the nearest other, and a distance that no two places exceed. */
const scaleOf = oncePerCatalogue((pois) => {
  const located = pois.filter(({ lat, lon }) => lat !== undefined && lon !== undefined);
  const stride = Math.ceil(located.length / SAMPLED);
  const nearestTo = (place: Poi) =>
    located.reduce((least, other) => Math.min(least, distanceKm(place, other) || Infinity), Infinity);
  const spanKm = 2 * located.reduce((most, other) => Math.max(most, distanceKm(located[0], other)), 0);
  const isTown = spanKm <= REACH_KM.usual;
  return { spanKm, gapKm: isTown ? 0 : median(located.filter((_, at) => at % stride === 0).map(nearestTo)) };
});

/** A day keeps near its start, or near the way from its start to its end. */
export function reach({ pois, start, end, mode, own }: Setting, wishes: Wishes, barred: Uint8Array): Limit[] {
  const { spanKm, gapKm } = scaleOf(pois);
  const reachKm = Math.max(mode === "drive" ? REACH_KM.byCar : REACH_KM.usual, NEIGHBOURS * gapKm);
  if (spanKm <= reachKm) return [];
  const [from, to] = [pois[start.poi], pois[end.poi]];
  const longest = distanceKm(from, to) + 2 * reachKm;
  const exclude = [...pois.keys()].filter((poi) => {
    if (barred[poi]) return false;
    const out = distanceKm(from, pois[poi]);
    const isFar = out + (from === to ? out : distanceKm(pois[poi], to)) > longest;
    // The user's own travel times outrank the coordinates.
    return isFar && !wishes.isNamed(poi) && own?.(start.poi, poi) === undefined;
  });
  if (exclude.length === 0) return [];
  const within = `within ${Math.round(reachKm)} km of its ${from === to ? "start" : "way"}`;
  const remedy = `A day stays ${within}. To go further, name the place in include.`;
  return [
    {
      name: "include",
      describe: () => `the rule that a day stays ${within} unless include names a place further off`,
      exclude,
      isByDistance: true,
      leftOut: [
        {
          kind: "places out of reach",
          count: exclude.length,
          categories: categoriesOf(pois, exclude),
          remedy,
        },
      ],
    },
  ];
}
