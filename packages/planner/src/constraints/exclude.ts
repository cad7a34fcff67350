import { conflict } from "@artrip/core/internal";
import { field, places } from "../request/kinds";
import { nameOf } from "../setting";
import { builtIn, includedBy, listing } from "./limit";

export const exclude = builtIn({
  fields: {
    /** Stops that no itinerary has. */
    exclude: field(places, "stops to avoid", { resembles: "avoid skip without" }),
  },
  limitsOf({ exclude: barred = [] }, { pois, start, end }, earlier) {
    const asked = [start.index, end.index, ...includedBy(earlier)];
    const clash = barred.find((poi) => asked.includes(poi));
    if (clash === undefined) return listing("exclude", "exclude", barred, pois);
    const role = clash === start.index ? "the start" : clash === end.index ? "the end" : "in include";
    throw conflict(
      `exclude has ${nameOf(pois[clash])}, which is also ${role}. Drop one of the two.`,
      "exclude",
    );
  },
});
