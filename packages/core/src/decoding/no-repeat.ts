import { InputError } from "../errors";
import type { Query } from "../query";
import type { Constraint } from "./constraint";

/** No POI is visited twice. The start and the end may still be the same, which makes a round trip. */
export const noRepeat: Constraint = { name: "noRepeat", bans: (stops, { end }) => [...stops, end] };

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
