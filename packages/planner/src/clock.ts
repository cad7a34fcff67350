import type { Poi } from "@artrip/core";
import { distanceKm } from "@artrip/core";
import { reject } from "@artrip/core/internal";
import type { Demands, Request } from "./request";
import { minutesAt, PACES } from "./time/pace";
import type { Timing } from "./time/timing";

/** Minutes along a route. The ends have no stay. */
export interface Clock {
  travel(from: number, to: number): number;
  stays: number[];
  /** Whether going by way of a third POI is never quicker. */
  isMetric: boolean;
}

export function clockOf(
  pois: readonly Poi[],
  { stays, typicalWalk, pace = PACES.walk }: Timing,
  own: Request["travelMinutes"],
): Clock {
  function travel(from: number, to: number): number {
    if (from === to) return 0;
    const given = own?.(from, to);
    if (given === undefined) {
      const walk = minutesAt(pace, distanceKm(pois[from], pois[to]));
      return Number.isNaN(walk) ? typicalWalk : walk;
    }
    if (typeof given === "number" && given >= 0) return given;
    return reject(
      "planTrip",
      `travelMinutes from "${pois[from].id}" to "${pois[to].id}"`,
      "a number from 0 up",
      given,
    );
  }
  return {
    travel,
    stays,
    isMetric: !own && pois.every((poi) => poi.lat !== undefined && poi.lon !== undefined),
  };
}

/** Minutes from leaving the start to reaching each stop. */
export function arrivalsAlong({ travel, stays }: Clock, stops: readonly number[]): number[] {
  const arrivals = [0];
  for (let at = 1; at < stops.length; at++) {
    const stay = at > 1 ? stays[stops[at - 1]] : 0;
    arrivals.push(arrivals[at - 1] + stay + travel(stops[at - 1], stops[at]));
  }
  return arrivals;
}

/** Minutes from leaving `poi` to reaching the end, with `slots` stops between, that no route can beat. */
export type Bound = (poi: number, slots: number, missing: readonly number[]) => number;

/** The most steps that the table of quickest walks may take to fill. */
const TABLE_WORK = 3e6;

/** `table[slots]` has each POI's quickest walk to the end. It may repeat stops, which only makes it quicker. */
function quickestWalks(
  { travel, stays }: Clock,
  { query }: Demands,
  usable: number[],
): Map<number, number>[] {
  const origins = [query.start, ...usable];
  const legs = origins.map((from) =>
    usable.map((to) => (to === from ? Infinity : travel(from, to) + stays[to])),
  );
  let rest = origins.map((poi) => travel(poi, query.end));
  return Array.from({ length: query.length - 1 }, (_, slots) => {
    const after = rest;
    if (slots > 0)
      rest = legs.map((row) =>
        row.reduce((least, leg, to) => Math.min(least, leg + after[to + 1]), Infinity),
      );
    return new Map(origins.map((poi, index) => [poi, rest[index]]));
  });
}

export function boundOf(clock: Clock, demands: Demands, usable: number[]): Bound {
  const { travel, stays, isMetric } = clock;
  const { end, length } = demands.query;
  const table = usable.length ** 2 * length <= TABLE_WORK ? quickestWalks(clock, demands, usable) : undefined;
  const shortestStays = [0];
  for (const stay of Float64Array.from(usable, (poi) => stays[poi])
    .sort()
    .subarray(0, length)) {
    shortestStays.push(shortestStays[shortestStays.length - 1] + stay);
  }
  return (poi, slots, missing) => {
    let [walking, staying, free] = [isMetric || slots === 0 ? travel(poi, end) : 0, 0, slots];
    for (const wanted of missing) {
      if (wanted === poi) continue;
      if (isMetric) walking = Math.max(walking, travel(poi, wanted) + travel(wanted, end));
      staying += stays[wanted];
      free--;
    }
    return Math.max(walking + staying + (shortestStays[free] ?? Infinity), table?.[slots].get(poi) ?? 0);
  };
}
