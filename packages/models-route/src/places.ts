import type { Poi } from "@artrip/core";
import { categoryNumbers, checkNumber, median } from "@artrip/core/internal";

/** The catalogue as plain numbers. A POI without coordinates stands at the median of the others. */
export type Places = {
  /** Kilometres from the Earth's centre, `[pois * 3]`. The straight line is the walk, at any scale that matters. */
  points: number[];
  /** A number for each POI's category, or -1. */
  categories: number[];
  /** Each POI's `popularity` over the mean, or -1 where none is given. Empty if no POI has one above 0. */
  popularity: number[];
};

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

export function pointOf(lat: number, lon: number): number[] {
  const [north, east] = [lat * RADIANS, lon * RADIANS];
  const unit = [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
  // Rounding to a centimetre saves a third of their room in a file. Adding 0 turns -0, which JSON lacks, into 0.
  return unit.map((part) => Math.round(EARTH_RADIUS_KM * part * 1e5) / 1e5 + 0);
}

const NOWHERE = [Number.NaN, Number.NaN, Number.NaN];

function pointsOf(pois: readonly Poi[]): number[] {
  const points: number[] = [];
  for (const { lat, lon } of pois)
    points.push(...(lat === undefined || lon === undefined ? NOWHERE : pointOf(lat, lon)));
  if (!points.some(Number.isNaN)) return points;
  const centre = [0, 1, 2].map((axis) => {
    const known = points.filter((value, at) => at % 3 === axis && !Number.isNaN(value));
    return known.length > 0 ? median(known) : 0;
  });
  return points.map((value, at) => (Number.isNaN(value) ? centre[at % 3] : value));
}

function popularityOf(pois: readonly Poi[]): number[] {
  const given = pois.map((poi) => poi.popularity).filter((value) => value !== undefined);
  for (const value of given) checkNumber("fit", "popularity", value, "a finite number from 0 up");
  const mean = given.reduce((sum, value) => sum + value / given.length, 0);
  return mean > 0 ? pois.map(({ popularity }) => (popularity === undefined ? -1 : popularity / mean)) : [];
}

export function placesOf(pois: readonly Poi[]): Places {
  return {
    points: pointsOf(pois),
    categories: categoryNumbers(pois).map((number, poi) => (pois[poi].category === undefined ? -1 : number)),
    popularity: popularityOf(pois),
  };
}

/** Not `distanceKm`: a query measures every POI from both ends, and these points spare it all trigonometry. */
export function kmBetween(points: Float64Array, a: number, b: number): number {
  const x = points[3 * a] - points[3 * b];
  const y = points[3 * a + 1] - points[3 * b + 1];
  const z = points[3 * a + 2] - points[3 * b + 2];
  return Math.sqrt(x * x + y * y + z * z);
}
