import type { Search } from "./paths";
import type { Places } from "./places";
import type { Run } from "./runs";
import type { Tally } from "./tally";
import type { Weights } from "./weights";

/** A model as plain data. */
export type RouteData = {
  places: Places;
  counts: { pois: Tally; categories: Tally; between: [number, Run][]; history: [string, Run][] };
  weights: Weights;
  search: Search;
};
