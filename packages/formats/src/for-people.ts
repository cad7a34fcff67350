// A day as people read it, where programs get it exactly as it was planned.

import { localTime } from "@artrip/planner";
import type { Day, Stop } from "./days";

export const isCoordinates = ({ id, lat, lon }: Stop): boolean => id === `${lat},${lon}`;

function nameFor(stop: Stop, position: number, [start]: Stop[]): string | undefined {
  if (stop.name !== undefined || !isCoordinates(stop)) return stop.name;
  return position === 0 ? "Start" : stop.id === start.id ? "Back at the start" : "End";
}

/**
 * Names the ends that are only coordinates, and says when waits end. Clock times are shown without their seconds, so
 * durations become whole minutes that add up to those times.
 */
export function forPeople(day: Day): Day {
  const { clock = { hasDate: true } } = day.itinerary;
  let seconds = day.stops[0].arrival?.moment.getUTCSeconds() ?? 0;
  function shown(minutes?: number): number | undefined {
    if (minutes === undefined) return undefined;
    const before = Math.floor(Math.round(seconds) / 60);
    seconds += 60 * minutes;
    return Math.floor(Math.round(seconds) / 60) - before;
  }
  const stops = day.stops.map((stop, position): Stop => {
    const { arrival, waitMinutes = 0 } = stop;
    const waitEnd =
      arrival && new Date(1000 * Math.round(arrival.moment.getTime() / 1000 + 60 * waitMinutes));
    return {
      ...stop,
      name: nameFor(stop, position, day.stops),
      beginning: waitEnd && localTime(waitEnd, clock),
      travelMinutes: shown(stop.travelMinutes),
      waitMinutes: shown(stop.waitMinutes),
      stayMinutes: shown(stop.stayMinutes),
    };
  });
  return { ...day, stops };
}
