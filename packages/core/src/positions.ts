import { checkId, checkNumber, reject } from "./checks";

type Trips = readonly (readonly number[])[];

/** For each position, how often each id stands there. It leaves out the ids that never do, since ids may be many. */
export function countsByPosition(caller: string, trips: Trips, poiCount: number): Map<number, number>[] {
  checkNumber(caller, "poiCount", poiCount, "a whole number from 1 up");
  if (!Array.isArray(trips)) reject(caller, "trips", "an array of arrays of ids", trips);
  const counts: Map<number, number>[] = [];
  trips.forEach((trip, index) => {
    if (!Array.isArray(trip)) reject(caller, `trips[${index}]`, "an array of ids", trip);
    for (const [position, id] of trip.entries()) {
      if (!(Number.isInteger(id) && id >= 0 && id < poiCount))
        checkId(caller, `trips[${index}][${position}]`, id, poiCount);
      counts[position] ??= new Map();
      counts[position].set(id, (counts[position].get(id) ?? 0) + 1);
    }
  });
  return counts;
}

/** A number for each of `poiCount` ids, with 0 for those that `values` leaves out. */
export function denseRow(values: Map<number, number>, poiCount: number): number[] {
  const row = new Array(poiCount).fill(0);
  for (const [id, value] of values) row[id] = value;
  return row;
}

/** How often each id stands at each position, as `[longest][poiCount]`. */
export const positionCounts = (caller: string, trips: Trips, poiCount: number): number[][] =>
  countsByPosition(caller, trips, poiCount).map((counts) => denseRow(counts, poiCount));
