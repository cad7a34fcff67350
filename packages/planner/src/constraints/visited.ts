import { InputError } from "@artrip/core";
import { field, places } from "../request/kinds";
import { nameOf } from "../setting";
import { listed, rule } from "./limit";

export const visited = rule({
  fields: {
    /** The stops already made, in order. They are not offered again, and they inform the model. `start` is where the traveller is now. */
    visited: field(places, "stops already made, in order; --start is where you are now"),
  },
  limitsOf({ visited: barred = [] }, { pois }, earlier) {
    const clash = earlier.flatMap((limit) => limit.required ?? []).find((poi) => barred.includes(poi));
    if (clash !== undefined) {
      throw new InputError(
        `visited has ${nameOf(pois[clash])}, which is also in include. Drop one of the two.`,
        {
          code: "conflict",
          field: "visited",
        },
      );
    }
    const describe = () => `visited (${listed(barred.map((poi) => nameOf(pois[poi])))})`;
    return barred.length > 0 ? [{ field: "visited", describe, barred }] : [];
  },
});
