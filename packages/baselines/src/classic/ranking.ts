import { fitPredictor, greedy, type Mechanism, type Query } from "@artrip/core";
import { randomsFor, withBans } from "@artrip/core/internal";
import type { Answers } from "../plain-method";

/** A score that puts a POI after all others without banning it. */
export const LAST_RESORT = -1e4;

/** Answers from one score for each POI. By default the best come first; no stop repeats. */
export function rankingAnswers(
  poiCount: number,
  scoresOf: (query: Query) => Float32Array,
  decoder: Mechanism = greedy(),
): Answers {
  const predictor = fitPredictor([{ ...decoder, distinct: true }], { trips: [], poiCount });
  return {
    recommend: (queries, options = {}) =>
      randomsFor(queries, options, poiCount).flatMap((random, index) => {
        const scores = [scoresOf(queries[index])];
        return predictor.decode({ oneShot: true, scoresAt: () => scores }, [queries[index]], [random]);
      }),
    stopModel(query) {
      const scores = scoresOf(query);
      return { scoresAfter: (stops) => withBans(scores, [...stops, query.end]) };
    },
  };
}
