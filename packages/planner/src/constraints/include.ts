import { field, places } from "../request/kinds";
import { nameOf } from "../setting";
import { listed, rule, unmet } from "./limit";

export const include = rule({
  fields: {
    /** Stops that every itinerary has, on any of its days. */
    include: field(places, "stops to have, such as A,B", { resembles: "must mustsee via required" }),
  },
  limitsOf({ include: asked = [] }, { pois, start, end, days }, earlier) {
    const required = asked.filter((poi) => poi !== start.index && poi !== end.index);
    if (required.length === 0) return [];
    const visits = earlier.find((limit) => limit.visits !== undefined)?.visits ?? Infinity;
    if (required.length > visits * days) {
      const ends = end.place ? 2 : 1;
      throw unmet(
        "include",
        `include has ${required.length} stops, but ${days > 1 ? `a plan of ${days} days` : "a trip"} of length ${visits + ends} ` +
          `has room for ${visits * days}. Ask for length ${Math.ceil(required.length / days) + ends}.`,
      );
    }
    const describe = () => `include (${listed(required.map((poi) => nameOf(pois[poi])))})`;
    return [{ field: "include", describe, required }];
  },
});
