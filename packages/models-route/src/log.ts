import type { Trip } from "@artrip/core";
import { groupedBy } from "@artrip/core/internal";

export const DAY_PARTS = 8;
export const dayPartOf = (hour: number): number => Math.floor((hour * DAY_PARTS) / 24);

/** Trips laid out for counting many times over. It exists only during training. */
export interface Log {
  /** Each traveller's trips lie side by side, so that travellers are counted by noticing a change. */
  trips: Trip[];
  /** A number for each trip's traveller. If the log names nobody, each trip has one of its own. */
  travellers: Int32Array;
  /** 1 for each trip that went back to its first stop. */
  returned: Uint8Array;
  /** Where each trip's visits begin, `[trips + 1]`. */
  starts: Int32Array;
  /** Each visit's POI. */
  stops: Int32Array;
  /** Each visit's part of the day, or -1. */
  dayParts: Int8Array;
}

export function logOf(given: readonly Trip[]): Log {
  const visitCount = given.reduce((count, { visits }) => count + visits.length, 0);
  const log: Log = {
    trips: [],
    travellers: new Int32Array(given.length),
    returned: new Uint8Array(given.length),
    starts: new Int32Array(given.length + 1),
    stops: new Int32Array(visitCount),
    dayParts: new Int8Array(visitCount),
  };
  let [traveller, at] = [0, 0];
  // Beside named travellers, nothing shows that the trips with no user are not all one person's.
  const hasUsers = given.some(({ user }) => user !== undefined);
  for (const own of groupedBy(given, (trip) => (hasUsers ? trip.user : trip))) {
    for (const trip of own) {
      for (const { poi, hour } of trip.visits) {
        log.stops[at] = poi;
        log.dayParts[at++] = hour === undefined ? -1 : dayPartOf(hour);
      }
      log.returned[log.trips.length] = trip.returned ? 1 : 0;
      log.travellers[log.trips.length] = traveller;
      log.starts[log.trips.push(trip)] = at;
    }
    traveller++;
  }
  return log;
}
