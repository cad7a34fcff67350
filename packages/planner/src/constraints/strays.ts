import { strayPlaces } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import { nameOf } from "../setting";
import { listed, rule } from "./limit";

const straysOf = oncePerCatalogue(strayPlaces);

/** A place far from all the others probably has wrong coordinates, so it is visited only if asked for. */
export const strays = rule({
  fields: {},
  limitsOf(_, { pois, start, end, own }, earlier) {
    const asked = [start.index, end.index, ...earlier.flatMap((limit) => limit.required ?? [])];
    // The user's own travel times outrank the coordinates.
    const barred = straysOf(pois).filter(
      (poi) => !asked.includes(poi) && own?.(start.poi, poi) === undefined,
    );
    const describe = () =>
      `the rule that a place far from all the others is visited only if it is in include (${listed(barred.map((poi) => nameOf(pois[poi])))})`;
    return barred.length > 0 ? [{ field: "include", describe, barred }] : [];
  },
});
