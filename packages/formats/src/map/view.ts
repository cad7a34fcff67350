import { distanceKm, type Poi } from "@artrip/core";
import { median, quantile } from "@artrip/core/internal";

export type Located = Poi & { lat: number; lon: number };

/** Pixels from the map's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The part of the world that a map shows. North is up. */
export interface View {
  width: number;
  height: number;
  pixelsPerKm: number;
  pointOf(place: Located): Point;
  /** Stops that lie outside it, with their distances in kilometres. */
  distant: Map<Located, number>;
}

const KM_PER_DEGREE = 111.2;
/** A stop this far away, and this many times further than most stops, would shrink the others to one dot. */
const DISTANT = { km: 25, times: 10 };
const LEAST_SPAN_KM = 0.3;
const MARGIN = 34;

export const isLocated = (poi: Poi): poi is Located => poi.lat !== undefined && poi.lon !== undefined;

/** Degrees east from one longitude to another, by the shorter way. */
export const degreesEast = (from: number, to: number): number => ((to - from + 540) % 360) - 180;

/** The closest view of these stops that is `width` pixels wide and no taller than that. */
export function viewOf(stops: Located[], width: number, leastHeight: number): View {
  const middle = {
    id: "",
    lat: median(stops.map(({ lat }) => lat)),
    lon: stops[0].lon + median(stops.map(({ lon }) => degreesEast(stops[0].lon, lon))),
  };
  const distances = stops.map((stop) => distanceKm(middle, stop));
  const reach = Math.max(DISTANT.km, DISTANT.times * quantile(distances, 0.6));
  const near = stops.filter((_, at) => distances[at] <= reach);

  const kmPerDegreeEast = KM_PER_DEGREE * Math.cos((middle.lat * Math.PI) / 180);
  const east = ({ lon }: Located) => degreesEast(middle.lon, lon) * kmPerDegreeEast;
  const south = ({ lat }: Located) => (middle.lat - lat) * KM_PER_DEGREE;
  const [across, down] = [near.map(east), near.map(south)].map((values) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { centre: (low + high) / 2, span: high - low };
  });
  const pixelsPerKm = (width - 2 * MARGIN) / Math.max(LEAST_SPAN_KM, across.span, down.span);
  const height = Math.round(Math.max(leastHeight, down.span * pixelsPerKm + 2 * MARGIN));
  return {
    width,
    height,
    pixelsPerKm,
    pointOf: (place) => ({
      x: width / 2 + (east(place) - across.centre) * pixelsPerKm,
      y: height / 2 + (south(place) - down.centre) * pixelsPerKm,
    }),
    distant: new Map(stops.flatMap((stop, at) => (distances[at] > reach ? [[stop, distances[at]]] : []))),
  };
}
