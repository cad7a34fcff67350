import { InputError } from "@artrip/core";
import { field, places } from "../request/kinds";
import { nameOf } from "../setting";
import { listed, rule } from "./limit";

export const exclude = rule({
  fields: {
    /** Stops that no itinerary has. */
    exclude: field(places, "stops to avoid", { resembles: "avoid skip without" }),
  },
  limitsOf({ exclude: barred = [] }, { pois, start, end }, earlier) {
    const required = earlier.flatMap((limit) => limit.required ?? []);
    const clash = barred.find((poi) => poi === start.index || poi === end.index || required.includes(poi));
    if (clash !== undefined) {
      const role = clash === start.index ? "the start" : clash === end.index ? "the end" : "in include";
      throw new InputError(
        `exclude has ${nameOf(pois[clash])}, which is also ${role}. Drop one of the two.`,
        {
          code: "conflict",
          field: "exclude",
        },
      );
    }
    const describe = () => `exclude (${listed(barred.map((poi) => nameOf(pois[poi])))})`;
    return barred.length > 0 ? [{ field: "exclude", describe, barred }] : [];
  },
});
