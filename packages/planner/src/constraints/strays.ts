import { strayPlaces } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import { builtIn, includedBy, listing } from "./limit";

const straysOf = oncePerCatalogue(strayPlaces);

/** A place far from all the others probably has wrong coordinates, so it is visited only if asked for. */
export const strays = builtIn({
  fields: {},
  limitsOf(_, { pois, start, end, own }, earlier) {
    const asked = [start.index, end.index, ...includedBy(earlier)];
    // The user's own travel times outrank the coordinates.
    const barred = straysOf(pois).filter(
      (poi) => !asked.includes(poi) && own?.(start.poi, poi) === undefined,
    );
    const what = "the rule that a place far from all the others is visited only if it is in include";
    return listing("include", "exclude", barred, pois, what);
  },
});
