import { InputError, type PlainData } from "@artrip/core";
import { atlasOf, cityOf } from "./city";
import { type Format1Data, fromFormat1 } from "./format-1";
import type { RouteModel, Search } from "./paths";
import type { Places } from "./places";
import type { Run } from "./runs";
import type { Tally } from "./tally";
import { areWeights, namedWeights, type Weights, weightsFrom } from "./weights";

/** A model as plain data. */
export type RouteData = {
  places: Places;
  counts: { pois: Tally; categories: Tally; between: [number, Run][]; history: [string, Run][] };
  weights: Weights;
  search: Search;
};

const copiedTable = <Key>(table: Map<Key, Run>) =>
  Array.from(table, ([key, run]): [Key, Run] => [key, run.slice()]);

// Several times as fast as `structuredClone`.
const copiedTally = ({ visits, middle, byDayPart, links }: Tally): Tally => ({
  visits: visits.slice(),
  middle: middle.slice(),
  byDayPart: byDayPart.slice(),
  links: links.map((run) => run.slice()),
});

export function dataOf({ city: { places, counts }, weights, search }: RouteModel): RouteData {
  return {
    places: structuredClone(places),
    counts: {
      pois: copiedTally(counts.pois),
      categories: copiedTally(counts.categories),
      between: copiedTable(counts.between),
      history: copiedTable(counts.history),
    },
    weights: namedWeights(weights),
    search: structuredClone(search),
  };
}

export function modelOf(given: PlainData): RouteModel {
  const stored = given as RouteData | Format1Data | null;
  if (!areWeights(stored?.weights) || !("visits" in stored.weights)) {
    throw new InputError("restore: the data lacks the weights of a route model.", { code: "bad-file" });
  }
  const { places, counts, weights, search } = "search" in stored ? stored : fromFormat1(stored);
  return {
    city: cityOf(atlasOf(places), {
      ...counts,
      between: new Map(counts.between),
      history: new Map(counts.history),
    }),
    weights: weightsFrom(weights),
    search,
  };
}
