import { infeasible } from "@artrip/core/internal";
import { field, places } from "../request/kinds";
import { builtIn, listing, visitsAsked } from "./limit";

export const include = builtIn({
  fields: {
    /** Stops that every itinerary has, on any of its days. */
    include: field(places, "stops to have, such as A,B", { resembles: "must mustsee via required" }),
  },
  limitsOf({ include: asked = [] }, { pois, start, end, days }, earlier) {
    const required = asked.filter((poi) => poi !== start.index && poi !== end.index);
    const visits = visitsAsked(earlier) ?? Infinity;
    if (required.length <= visits * days) return listing("include", "include", required, pois);
    const ends = end.place ? 2 : 1;
    throw infeasible(
      `include has ${required.length} stops, but ${days > 1 ? `a plan of ${days} days` : "a trip"} of length ${visits + ends} ` +
        `has room for ${visits * days}. Ask for length ${Math.ceil(required.length / days) + ends}.`,
      "include",
    );
  },
});
