import type { Poi } from "./dataset";

const EARTH_RADIUS_KM = 6371.0088;
const RADIANS = Math.PI / 180;
const WALKING_KM_PER_HOUR = 4;

/**
 * The great-circle distance between two places, or NaN if either lacks coordinates.
 *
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
 * @example
 * ```js
 * Math.round(walkingMinutes({ id: "a", lat: 0, lon: 0 }, { id: "b", lat: 0, lon: 0.018 })); // => 30
 * ```
 */
export function walkingMinutes(a: Poi, b: Poi): number {
  return (60 * distanceKm(a, b)) / WALKING_KM_PER_HOUR;
}
