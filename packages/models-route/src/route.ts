import { answering, type Method, noRepeat, type Recommender } from "@artrip/core";
import {
  checkChoice,
  checkNumber,
  checkOptions,
  conflict,
  disposable,
  learningOf,
  reject,
} from "@artrip/core/internal";
import { appealOf } from "./appeal";
import { fitModel } from "./fit";
import { type RouteModel, scorerOf } from "./paths";
import { PRIOR } from "./prior";
import { dataOf, modelOf } from "./stored";
import { FEWEST_FOR_ORDER } from "./tally";
import { areWeights, type Prior } from "./weights";

/**
 * Options of {@link route}.
 * @expand
 */
export interface RouteOptions {
  /** Keeps each traveller's id and visits in the model, for queries that name a user. The default is false. */
  personalize?: boolean;
  /**
   * Keeps a count of a place, an hour, a pair or a move only if this many travellers share it. The default is 3, and
   * with `personalize` it is 1, which keeps the habits of one person.
   */
  fewestTravellers?: number;
  /** The weights to start from, from {@link fitPrior}. The default is the built-in prior. */
  prior?: Prior;
}

function recommenderOf(model: RouteModel): Recommender {
  return disposable({
    ...answering({
      poiCount: model.city.visits.length,
      scorersFor: (questions) => questions.map((question) => scorerOf(model, question)),
      constraints: [noRepeat],
      picker: { name: "consensus", sumsUp: true, route: (scorer) => scorer.consensus() },
    }),
    appeal: (query) => appealOf(model, query),
    toData: () => dataOf(model),
    dispose: () => undefined,
  });
}

/**
 * A model of whole paths that never repeats a stop. A path's score is linear in features of its stops and moves:
 * popularity, transitions, geography, categories, time and the traveller's history, each used if the data has it.
 *
 * $$P(path \mid query) \propto \exp\Big(\sum_i w \cdot f(p_i, query) + \sum_i v \cdot g(p_i, p_{i+1})\Big)$$
 *
 * Here $p_i$ is the path's $i$-th stop, $f$ and $g$ are the features of a stop and of a move, and $w$ and $v$ are
 * their weights. It answers with the stops most likely to be on the path. A dataset with no trips gives a model that
 * plans from the catalogue alone. It uses no tensors, so it needs no backend.
 *
 * @param options - What the model may keep of its travellers, and the weights to start from.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await route().fit(syntheticTown());
 * new Set(recommender.recommend([{ start: 0, end: 9, length: 6 }])[0].stops).size; // => 6
 * ```
 */
export function route(options: RouteOptions = {}): Method {
  checkOptions("route", options, ["personalize", "fewestTravellers", "prior"]);
  const { personalize = false, prior = PRIOR } = options;
  const { fewestTravellers = personalize ? 1 : FEWEST_FOR_ORDER } = options;
  checkChoice("route", "personalize", personalize, [true, false]);
  checkNumber("route", "fewestTravellers", fewestTravellers, "a whole number from 1 up");
  if (![prior?.withLog, prior?.withPopularity, prior?.withMap].every(areWeights)) {
    reject("route", "prior", "what fitPrior returns", prior);
  }
  return {
    async fit(dataset, fitOptions) {
      const learning = learningOf(fitOptions);
      const isPromised = (options.fewestTravellers ?? 1) > 1;
      const unnamed = isPromised && dataset.trips.find((trip) => trip.user === undefined);
      if (unnamed) {
        throw conflict(
          `fewestTravellers needs to know whose each trip is, and trip ${unnamed.id} has no user. Add a user column.`,
          "fewestTravellers",
        );
      }
      return recommenderOf(await fitModel(dataset, { prior, personalize, fewestTravellers }, learning));
    },
    restore: (data) => recommenderOf(modelOf(data)),
  };
}
