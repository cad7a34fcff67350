import type { Poi } from "./dataset";
import { median } from "./statistics";

const EARTH_RADIUS_KM = 6371.0088;
const RADIANS = Math.PI / 180;
export const WALKING_KM_PER_HOUR = 4;
/** A stray place has no other within this distance, */
const STRAY_KM = 50;
/** and lies this many times as far from the middle of the catalogue as places usually do. */
const STRAY_RATIO = 20;

/**
 * The great-circle distance between two places, or NaN if either lacks coordinates.
 *
 * @param a - One place.
 * @param b - The other.
 * @example
 * ```js
 * distanceKm({ id: "a", lat: 0, lon: 0 }, { id: "b", lat: 0, lon: 1 }); // => 111.1951
 * ```
 */
export function distanceKm(a: Poi, b: Poi): number {
  if (a.lat === undefined || a.lon === undefined || b.lat === undefined || b.lon === undefined)
    return Number.NaN;
  const northward = Math.sin(((b.lat - a.lat) * RADIANS) / 2) ** 2;
  const eastward = Math.sin(((b.lon - a.lon) * RADIANS) / 2) ** 2;
  const haversine = northward + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * eastward;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/**
 * The time to walk between two places in a straight line at 4 km/h, or NaN if either lacks coordinates.
 *
 * @param a - One place.
 * @param b - The other.
 * @example
 * ```js
 * Math.round(walkingMinutes({ id: "a", lat: 0, lon: 0 }, { id: "b", lat: 0, lon: 0.018 })); // => 30
 * ```
 */
export function walkingMinutes(a: Poi, b: Poi): number {
  return (60 * distanceKm(a, b)) / WALKING_KM_PER_HOUR;
}

/**
 * The indices of places that lie far from all the others, as those with wrong coordinates do.
 * Places on the very same spot, such as 0,0, do not count as each other's neighbours.
 */
export function strayPlaces(pois: readonly Poi[]): number[] {
  const located = [...pois.keys()].filter(
    (poi) => pois[poi].lat !== undefined && pois[poi].lon !== undefined,
  );
  const middleOf = (key: "lat" | "lon") => median(located.map((poi) => pois[poi][key] as number));
  const middle = { id: "", lat: middleOf("lat"), lon: middleOf("lon") };
  const distances = pois.map((poi) => distanceKm(poi, middle));
  const farKm = Math.max(STRAY_KM, STRAY_RATIO * median(located.map((poi) => distances[poi])));
  if (!distances.some((km) => km > farKm)) return [];

  // In order of latitude, a place's neighbours stand near it.
  const latOf = (poi: number) => pois[poi].lat as number;
  located.sort((a, b) => latOf(a) - latOf(b));
  function hasNeighbour(at: number, step: number): boolean {
    const own = located[at];
    for (let other = at + step; other >= 0 && other < located.length; other += step) {
      if (Math.abs(latOf(located[other]) - latOf(own)) * RADIANS * EARTH_RADIUS_KM > STRAY_KM) break;
      const km = distanceKm(pois[own], pois[located[other]]);
      if (km > 0 && km <= STRAY_KM) return true;
    }
    return false;
  }
  return located
    .filter((poi, at) => distances[poi] > farKm && !hasNeighbour(at, 1) && !hasNeighbour(at, -1))
    .sort((a, b) => a - b);
}
