import { checkId, checkNumber, reject } from "./checks";

/** For each position, how often each id stands there. It leaves out the ids that never do, since ids may be many. */
export function countsByPosition(
  caller: string,
  trips: readonly (readonly number[])[],
  poiCount: number,
): Map<number, number>[] {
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
