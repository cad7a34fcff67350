import { MAX_STOPS, type OpenQuery } from "@artrip/core";
import { checkId } from "@artrip/core/internal";
import { presenceOn } from "./consensus";
import { pathsOf, type RouteModel } from "./paths";
import { kmBetween, pointOf } from "./places";

/** The counts know only POIs, so the nearest one stands in for any other place. */
function poiAt({ city }: RouteModel, name: string, place: OpenQuery["start"]): number {
  const count = city.visits.length;
  if (typeof place === "number") {
    checkId("appeal", name, place, count);
    return place;
  }
  const points = new Float64Array(3 * count + 3);
  points.set(city.points);
  points.set(pointOf(place.lat, place.lon), 3 * count);
  let nearest = 0;
  for (let poi = 1; poi < count; poi++) {
    if (kmBetween(points, count, poi) < kmBetween(points, count, nearest)) nearest = poi;
  }
  return nearest;
}

/** See `Recommender.appeal`. A trip with no end is judged as one that returns, which keeps it around its start. */
export function appealOf(model: RouteModel, open: OpenQuery): Float32Array {
  const { start: from, end: to = from, length: guess, visited = [], exclude = [], ...rest } = open;
  const [start, end] = [poiAt(model, "start", from), poiAt(model, "end", to)];
  const count = model.city.visits.length;
  const closed = new Set([start, end, ...visited, ...exclude]);
  const steps = Math.min(Math.max(1, Math.round(guess) - 2), MAX_STOPS - 2, count - closed.size);
  const scores = new Float32Array(count);
  if (steps > 0) {
    const paths = pathsOf(model, { ...rest, start, end, length: steps + 2 }, { exclude: [...closed] });
    const { rough, candidates } = paths;
    const logs = presenceOn(paths, model.search).shares.map((share) => Math.log(Math.min(1, share * steps)));
    // The other POIs go on from the least likely candidate, in the order of their rough weights.
    const floor = Math.min(...logs) - Math.log(Math.min(...candidates.map((poi) => rough[poi])));
    for (let poi = 0; poi < count; poi++) scores[poi] = floor + Math.log(rough[poi]);
    for (const [at, poi] of candidates.entries()) scores[poi] = logs[at];
    // A POI that only stands in for an end may still be visited, and is as good as a usual stop.
    scores[start] = scores[end] = logs.sort()[logs.length - steps];
  }
  for (const place of [from, to, ...visited]) if (typeof place === "number") scores[place] = -Infinity;
  return scores;
}
