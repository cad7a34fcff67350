import { conflict } from "@artrip/core/internal";
import { field, places } from "../request/kinds";
import { nameOf } from "../setting";
import { builtIn, includedBy, listing } from "./limit";

export const visited = builtIn({
  fields: {
    /** The stops already made, in order. They are not offered again, and they inform the model. `start` is where the traveller is now. */
    visited: field(places, "stops already made, in order; --start is where you are now"),
  },
  limitsOf({ visited: barred = [] }, { pois }, earlier) {
    const clash = includedBy(earlier).find((poi) => barred.includes(poi));
    if (clash === undefined) return listing("visited", "exclude", barred, pois);
    throw conflict(
      `visited has ${nameOf(pois[clash])}, which is also in include. Drop one of the two.`,
      "visited",
    );
  },
});
