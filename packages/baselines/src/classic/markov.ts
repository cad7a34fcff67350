import { type Dataset, type Method, stopsOf } from "@artrip/core";
import { sum } from "@artrip/core/internal";
import { plainMethod } from "../plain-method";
import { NEIGHBOURHOODS, type NeighbourhoodOptions, neighbourhoodsOf } from "./neighbourhoods";
import { type Profile, profilesOf } from "./profiles";
import { LAST_RESORT } from "./ranking";
import { walkAnswers } from "./walks";

/** For each of five features, each POI's value and the chance of moving from one value to another. */
export type MarkovModel = { features: { values: number[]; chances: number[][] }[]; visited: boolean[] };

const BINS = 5;
const STAYING_PUT = -1000;

/** Bins of equal width in the logarithm, between the powers of ten around the visited POIs' values. */
function binned(profiles: Profile[], key: "travellers" | "visits" | "stay"): number[] {
  const seen = profiles.filter((poi) => poi.visits > 0).map((poi) => Math.max(1, poi[key]));
  const [low, high] = [Math.floor(Math.log10(Math.min(...seen))), Math.ceil(Math.log10(Math.max(...seen)))];
  const edges = Array.from(
    { length: BINS - 1 },
    (_, edge) => 10 ** (low + ((edge + 1) * (high - low)) / BINS),
  );
  return profiles.map((poi) => edges.filter((edge) => poi[key] >= edge).length);
}

export function learnMarkov({ trips }: Dataset, profiles: Profile[]): MarkovModel {
  const routes = trips.map(stopsOf);
  function feature(values: number[], size: number) {
    const counts = Array.from({ length: size }, () => new Array<number>(size).fill(1));
    for (const route of routes)
      for (let at = 1; at < route.length; at++) counts[values[route[at - 1]]][values[route[at]]]++;
    const totals = counts.map(sum);
    return { values, chances: counts.map((row, from) => row.map((count) => count / totals[from])) };
  }
  const categories = profiles.map((poi) => poi.category);
  return {
    features: [
      feature(categories, Math.max(...categories) + 1),
      feature(
        profiles.map((poi) => poi.neighbourhood),
        NEIGHBOURHOODS,
      ),
      ...(["travellers", "visits", "stay"] as const).map((key) => feature(binned(profiles, key), BINS)),
    ],
    visited: profiles.map((poi) => poi.visits > 0),
  };
}

/** The log10 probability of each move. POIs that agree on all features share their group's chance. */
export function moveScores({ features, visited }: MarkovModel): Float64Array[] {
  const groups = visited.map((_, poi) => features.map(({ values }) => values[poi]).join());
  const sizes = new Map<string, number>();
  for (const [poi, group] of groups.entries()) sizes.set(group, (sizes.get(group) ?? 0) + +visited[poi]);
  return groups.map((own, from) => {
    const weights = Float64Array.from(groups, (group, to) => {
      const sharers = Math.max(1, (sizes.get(group) as number) - +(group === own && visited[from]));
      return (
        features.reduce((product, { values, chances }) => product * chances[values[from]][values[to]], 1) /
        sharers
      );
    });
    const total =
      weights.reduce((all, weight, to) => (visited[to] && to !== from ? all + weight : all), 0) || 1;
    return weights.map((weight, to) => (to === from ? STAYING_PUT : Math.log10(weight / total)));
  });
}

/**
 * Markov (Chen et al., 2016): the likeliest walk under transitions between POI features. It may repeat a stop.
 *
 * @param options - Neighbourhoods of your own.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await markov().fit(syntheticTown())).recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function markov(options: NeighbourhoodOptions = {}): Method {
  const method = plainMethod<MarkovModel>(
    async (dataset) =>
      learnMarkov(dataset, profilesOf(dataset, await neighbourhoodsOf("markov", dataset, options))),
    (model) => {
      const scores = {
        stops: model.visited.map((isVisited) => (isVisited ? 0 : LAST_RESORT)),
        moves: moveScores(model),
      };
      return walkAnswers(model.visited.length, () => scores);
    },
  );
  return { ...method, deterministic: true };
}
