import { MAX_STOPS, type PlainData } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { atlasOf, cityOf } from "./city";
import { categoryCountOf } from "./counts";
import type { RouteData } from "./data";
import { type Format1Data, fromFormat1 } from "./format-1";
import { DAY_PARTS } from "./log";
import type { RouteModel } from "./paths";
import type { Run } from "./runs";
import type { Tally } from "./tally";
import { areWeights, namedWeights, weightsFrom } from "./weights";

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

function isSound({ places, counts, search }: RouteData): boolean {
  const size = places.categories.length;
  const holds = (values: number[], length: number) =>
    values.length === length && values.every(Number.isFinite);
  const isTally = ({ visits, middle, byDayPart, links }: Tally, ids: number) =>
    holds(visits, ids) && holds(middle, ids) && holds(byDayPart, ids * DAY_PARTS) && links.length === ids;
  const { shortlist, draws, wholePaths } = search;
  return (
    holds(places.points, 3 * size) &&
    (places.popularity.length === 0 || holds(places.popularity, size)) &&
    isTally(counts.pois, size) &&
    isTally(counts.categories, categoryCountOf(places)) &&
    holds([...Object.values(shortlist), draws, wholePaths], 6) &&
    shortlist.size <= 2 * MAX_STOPS
  );
}

export function modelOf(given: PlainData): RouteModel {
  const stored = given as RouteData | Format1Data | null;
  if (!areWeights(stored?.weights) || !("visits" in stored.weights)) {
    throw badFile("restore: the data lacks the weights of a route model.");
  }
  // The migration makes tables as long as the highest category, so the categories are checked before it.
  const { categories } = stored.places;
  const areNumbered = categories.every(
    (number) => Number.isInteger(number) && number >= -1 && number < categories.length,
  );
  const data = areNumbered && ("search" in stored ? stored : fromFormat1(stored));
  if (!data || !isSound(data)) throw badFile("restore: the route model's tables do not fit its catalogue.");
  const { places, counts, weights, search } = data;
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
