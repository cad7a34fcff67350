import type { Poi } from "@artrip/core";

/** The catalogue as plain numbers. A POI without coordinates stands at the median of the others. */
export type Places = {
  /** Kilometres from the Earth's centre, `[pois * 3]`. The straight line is the walk, at any scale that matters. */
  points: number[];
  /** A number for each POI's category, or -1. */
  categories: number[];
};

const EARTH_RADIUS_KM = 6371;

function pointOf({ lat, lon }: Poi): number[] | undefined {
  if (lat === undefined || lon === undefined) return undefined;
  const [north, east] = [lat, lon].map((degrees) => (degrees * Math.PI) / 180);
  const unit = [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
  return unit.map((part) => EARTH_RADIUS_KM * part);
}

export function placesOf(pois: readonly Poi[]): Places {
  const points = pois.map(pointOf);
  const known = points.filter((point) => point !== undefined);
  const centre = [0, 1, 2].map(
    (axis) => Float64Array.from(known, (point) => point[axis]).sort()[known.length >> 1] ?? 0,
  );
  const numbers = new Map(
    [...new Set(pois.map((poi) => poi.category))].map((category, index) => [category, index]),
  );
  return {
    points: points.flatMap((point) => point ?? centre),
    categories: pois.map(({ category }) => (category === undefined ? -1 : (numbers.get(category) as number))),
  };
}

export function kmBetween({ points }: Places, a: number, b: number): number {
  const x = points[3 * a] - points[3 * b];
  const y = points[3 * a + 1] - points[3 * b + 1];
  const z = points[3 * a + 2] - points[3 * b + 2];
  return Math.sqrt(x * x + y * y + z * z);
}

export function detourKm(places: Places, start: number, via: number, end: number): number {
  return Math.max(
    0,
    kmBetween(places, start, via) + kmBetween(places, via, end) - kmBetween(places, start, end),
  );
}

export function sameCategory({ categories }: Places, a: number, b: number): number {
  return categories[a] >= 0 && categories[a] === categories[b] ? 1 : 0;
}
