import { answering, createRandom, InputError, type Method, noRepeat, type Recommender } from "@artrip/core";
import { checkChoice, checkEnoughPois, checkOptions, disposable, pauser } from "@artrip/core/internal";
import { type CountsData, count, countsFromData, countsToData, emptyCounts } from "./counts";
import type { City } from "./features";
import { fitWeights, WEIGHT_NAMES } from "./fit";
import { pathsOf } from "./paths";
import { type Places, placesOf } from "./places";

/**
 * Options of {@link route}.
 * @expand
 */
export interface RouteOptions {
  /** Keeps each traveller's id and visits in the model, for queries that name a user. The default is false. */
  personalize?: boolean;
}

type RouteData = { places: Places; counts: CountsData; weights: Record<string, number> };

function routeRecommender(city: City, weights: number[]): Recommender {
  const poiCount = city.counts.visits.length;
  return disposable({
    ...answering({
      poiCount,
      scorersFor: (queries, wishes) =>
        queries.map((query) => {
          checkEnoughPois(query, poiCount - wishes.exclude.length);
          return pathsOf(city, weights, query, wishes);
        }),
      constraints: [noRepeat],
      picker: { name: "consensus", route: ({ scorer }) => scorer.consensus() },
    }),
    toData: (): RouteData => ({
      places: structuredClone(city.places),
      counts: countsToData(city.counts),
      weights: Object.fromEntries(WEIGHT_NAMES.map((name, at) => [name, weights[at]])),
    }),
    dispose: () => undefined,
  });
}

/**
 * A model of whole paths that never repeats a stop. A path's score is linear in features of its stops and moves:
 * popularity, transitions, geography, categories, time and the traveller's history, each used if the data has it.
 *
 * $$P(path \mid query) \propto \exp\Big(\sum_i w \cdot f(p_i, query) + \sum_i v \cdot g(p_i, p_{i+1})\Big)$$
 *
 * It answers with the stops most likely to be on the path. It uses no tensors, so it needs no backend.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await route().fit(syntheticTown());
 * new Set(recommender.recommend([{ start: 0, end: 9, length: 6 }])[0].stops).size; // => 6
 * ```
 */
export function route(options: RouteOptions = {}): Method {
  checkOptions("route", options, ["personalize"]);
  const { personalize = false } = options;
  checkChoice("route", "personalize", personalize, [true, false]);
  return {
    async fit({ pois, trips: given }, fitOptions = {}) {
      checkOptions("fit", fitOptions, ["seed", "signal", "onEpoch"]);
      const pause = pauser(fitOptions.signal);
      const trips = personalize ? given : given.map((trip) => ({ ...trip, user: undefined }));
      const city = { places: placesOf(pois), counts: emptyCounts(pois.length) };
      await pause();
      for (const trip of trips) count(city.counts, trip, 1);
      return routeRecommender(city, await fitWeights(city, trips, createRandom(fitOptions.seed ?? 0), pause));
    },
    restore(data) {
      const { places, counts, weights } = data as RouteData;
      const missing = WEIGHT_NAMES.find((name) => !Number.isFinite(weights?.[name]));
      if (missing)
        throw new InputError(`restore: the data has no weight "${missing}", so it is not a route model.`);
      return routeRecommender(
        { places, counts: countsFromData(counts) },
        WEIGHT_NAMES.map((name) => weights[name]),
      );
    },
  };
}
