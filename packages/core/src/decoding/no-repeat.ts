import { InputError } from "../errors";
import type { Query } from "../query";
import type { Constraint } from "./constraint";

/** `[...stops, last]`, without the spare room that a spread allocates. Decoding makes one for every stop. */
export function followedBy(stops: readonly number[], last: number): number[] {
  const longer = new Array<number>(stops.length + 1);
  for (let at = 0; at < stops.length; at++) longer[at] = stops[at];
  longer[stops.length] = last;
  return longer;
}

/** No POI is visited twice. The start and the end may still be the same, which makes a round trip. */
export const noRepeat: Constraint = { name: "noRepeat", bans: (stops, { end }) => followedBy(stops, end) };

/** Refuses a query that needs more different POIs than exist. A round trip's ends count once. */
export function checkEnoughPois(query: Query, poiCount: number): void {
  const needed = query.length - (query.start === query.end ? 1 : 0);
  if (needed > poiCount) {
    throw new InputError(
      `recommend: ${needed} distinct stops were asked for, but only ${poiCount} POIs exist. Ask for a shorter trip.`,
      { code: "infeasible", field: "length" },
    );
  }
}
