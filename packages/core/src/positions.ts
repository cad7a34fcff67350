import { checkId, checkNumber, reject } from "./checks";

/** How often each id stands at each position, as `[longest][poiCount]`. */
export function positionCounts(
  caller: string,
  trips: readonly (readonly number[])[],
  poiCount: number,
): number[][] {
  checkNumber(caller, "poiCount", poiCount, "a whole number from 1 up");
  if (!Array.isArray(trips)) reject(caller, "trips", "an array of arrays of ids", trips);
  const counts: number[][] = [];
  trips.forEach((trip, index) => {
    if (!Array.isArray(trip)) reject(caller, `trips[${index}]`, "an array of ids", trip);
    for (let position = 0; position < trip.length; position++) {
      const id = trip[position];
      counts[position] ??= new Array(poiCount).fill(0);
      if (!Number.isInteger(id) || counts[position][id] === undefined) {
        checkId(caller, `trips[${index}][${position}]`, id, poiCount);
      }
      counts[position][id]++;
    }
  });
  return counts;
}
