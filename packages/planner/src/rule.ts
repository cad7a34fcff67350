import { bannedAfter, noRepeat } from "@artrip/core";
import { arrivalsAlong, type Bound, type Clock } from "./clock";
import type { Demands } from "./request";

/** All that decides which stops are allowed. */
export interface Rule {
  demands: Demands;
  /** The POIs that may stand between the ends. */
  usable: number[];
  clock: Clock;
  /** Absent if time cannot rule a route out. */
  bound?: Bound;
  /** The freely chosen stops of the itineraries found so far. */
  rivals: Set<number>[];
  /** How many of those a new itinerary may share with any one of them. */
  mostShared: number;
}

/** Rounding must not refuse a route that takes exactly the budget. */
const TOLERANCE_MINUTES = 1e-9;

function isInTime(minutes: number, { maxMinutes }: Demands): boolean {
  return minutes < Infinity && minutes <= maxMinutes + TOLERANCE_MINUTES;
}

/**
 * The stops that may follow `stops`, each with the fewest minutes that a route through it could take.
 * It never leaves out a stop that leads to a valid route, and at the last position it allows no other.
 */
export function allowedAfter(rule: Rule, stops: readonly number[]): { poi: number; least: number }[] {
  const { demands, clock, bound } = rule;
  const banned = bannedAfter({ query: demands.query, constraints: [noRepeat] }, stops, clock.stays.length);
  for (const rival of rule.rivals) {
    if (stops.filter((stop) => rival.has(stop)).length >= rule.mostShared)
      for (const poi of rival) banned.add(poi);
  }
  const missing = demands.include.filter((poi) => !stops.includes(poi));
  const slots = demands.query.length - 1 - stops.length;
  const open = (missing.length === slots ? missing : rule.usable).filter((poi) => !banned.has(poi));
  if (!bound) return open.map((poi) => ({ poi, least: 0 }));

  const here = stops[stops.length - 1];
  const leaving = arrivalsAlong(clock, stops)[stops.length - 1] + (stops.length > 1 ? clock.stays[here] : 0);
  return open
    .map((poi) => ({
      poi,
      least: leaving + clock.travel(here, poi) + clock.stays[poi] + bound(poi, slots - 1, missing),
    }))
    .filter(({ least }) => isInTime(least, demands));
}

/** Whether a whole route meets the demands. */
export function meets({ demands, clock }: Rule, stops: readonly number[], allowRepeats: boolean): boolean {
  const { query, include, exclude } = demands;
  return (
    stops.length === query.length &&
    (allowRepeats || new Set(stops).size === query.length - (query.start === query.end ? 1 : 0)) &&
    include.every((poi) => stops.includes(poi)) &&
    !exclude.some((poi) => stops.includes(poi)) &&
    isInTime(arrivalsAlong(clock, stops)[stops.length - 1], demands)
  );
}
