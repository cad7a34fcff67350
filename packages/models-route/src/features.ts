import type { Query } from "@artrip/core";
import { type Counts, DAY_PARTS, dayPartOf } from "./counts";
import { detourKm, kmBetween, type Places, sameCategory } from "./places";

/** All that the model knows of a city. */
export interface City {
  places: Places;
  counts: Counts;
}

/** A POI as a middle stop of one query. Its counts are logarithms. */
interface Stop {
  visits: number;
  middle: number;
  withEnds: number;
  between: number;
  betweenReversed: number;
  detour: number;
  hourAffinity: number;
  ownVisits: number;
  /** The log of the number of middle stops, less that of a usual trip. */
  long: number;
  /** The log of the hours for each move, or 0 without times. */
  slow: number;
}

const log1p = Math.log1p;
/** Below about 100 m, a difference in distance means nothing. */
const logKm = (km: number): number => Math.log(0.1 + km);

export const STOP_FEATURES: Record<string, (stop: Stop) => number> = {
  visits: (stop) => stop.visits,
  middle: (stop) => stop.middle,
  between: (stop) => stop.between,
  betweenReversed: (stop) => stop.betweenReversed,
  detour: (stop) => stop.detour,
  hourAffinity: (stop) => stop.hourAffinity,
  ownVisits: (stop) => stop.ownVisits,
  visitsIfLong: (stop) => stop.visits * stop.long,
  detourIfLong: (stop) => stop.detour * stop.long,
  withEndsIfLong: (stop) => stop.withEnds * stop.long,
  visitsIfSlow: (stop) => stop.visits * stop.slow,
  detourIfSlow: (stop) => stop.detour * stop.slow,
};
export const STOP_WIDTH = Object.keys(STOP_FEATURES).length;

export const MOVE_FEATURES = ["moves", "movesBack", "together", "km", "category"];
export const MOVE_WIDTH = MOVE_FEATURES.length;

/** A longer trip has a wrong clock, or is no single outing. */
const LONGEST_HOURS = 48;

function hourAffinity({ byDayPart }: Counts, poi: number, { startHour, endHour = startHour }: Query): number {
  if (startHour === undefined || endHour === undefined) return 0;
  const midway = (startHour + ((endHour - startHour + 24) % 24) / 2) % 24;
  let total = 0;
  for (let part = 0; part < DAY_PARTS; part++) total += byDayPart[poi * DAY_PARTS + part];
  return Math.log((byDayPart[poi * DAY_PARTS + dayPartOf(midway)] + 3) / (total / DAY_PARTS + 3));
}

/** `[candidates * STOP_WIDTH]`. */
export function stopFeatures({ places, counts }: City, query: Query, candidates: number[]): Float32Array {
  const { start, end, length, startTime = Number.NaN, endTime = Number.NaN, user } = query;
  const betweenOf = (from: number, to: number) => counts.between.get(from * counts.visits.length + to);
  const [between, reversed] = [betweenOf(start, end), betweenOf(end, start)];
  const history = user === undefined ? undefined : counts.history.get(user);
  const hours = (endTime - startTime) / 3600;
  const features = Object.values(STOP_FEATURES);

  const values = new Float32Array(candidates.length * STOP_WIDTH);
  candidates.forEach((poi, row) => {
    const stop: Stop = {
      visits: log1p(counts.visits[poi]),
      middle: log1p(counts.middle[poi]),
      withEnds:
        log1p(counts.links[start].get(poi)?.together ?? 0) + log1p(counts.links[end].get(poi)?.together ?? 0),
      between: log1p(between?.get(poi) ?? 0),
      betweenReversed: log1p(reversed?.get(poi) ?? 0),
      detour: logKm(detourKm(places, start, poi, end)),
      hourAffinity: hourAffinity(counts, poi, query),
      ownVisits: log1p(history?.get(poi) ?? 0),
      long: Math.log((length - 2) / 2),
      slow: hours >= 0 && hours <= LONGEST_HOURS ? Math.log(0.1 + hours / (length - 1)) : 0,
    };
    for (let column = 0; column < STOP_WIDTH; column++)
      values[row * STOP_WIDTH + column] = features[column](stop);
  });
  return values;
}

/** `[origins * targets * MOVE_WIDTH]`, in the order of `MOVE_FEATURES`. */
export function moveFeatures({ places, counts }: City, origins: number[], targets: number[]): Float32Array {
  const values = new Float32Array(origins.length * targets.length * MOVE_WIDTH);
  let at = 0;
  for (const from of origins) {
    for (const to of targets) {
      const link = counts.links[from].get(to);
      if (link) {
        values[at] = log1p(link.out);
        values[at + 1] = log1p(link.back);
        values[at + 2] = log1p(link.together);
      }
      values[at + 3] = logKm(kmBetween(places, from, to));
      values[at + 4] = sameCategory(places, from, to);
      at += MOVE_WIDTH;
    }
  }
  return values;
}
