import { type Dataset, type Method, type StopPicker, topP } from "@artrip/core";
import { plainMethod } from "../plain-method";
import { statisticsOf } from "./profiles";
import { logsOf, rankingAnswers } from "./ranking";

const DRAWS = 50;

function byWeight(weightsOf: (dataset: Dataset) => number[], picker?: StopPicker): Method {
  return plainMethod(weightsOf, (weights) => {
    const scores = logsOf(weights);
    return rankingAnswers(scores.length, () => scores, picker);
  });
}

const travellers = (dataset: Dataset): number[] => statisticsOf(dataset).map((poi) => poi.travellers);

/**
 * Popularity (Chen et al., 2016): the POIs with the most distinct visitors, in that order.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await popularity().fit(syntheticTown())).recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function popularity(): Method {
  return { ...byWeight(travellers), deterministic: true };
}

/**
 * The floor for any method: different stops drawn evenly from the POIs with more than one visit.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await randomStops().fit(syntheticTown())).recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function randomStops(): Method {
  return byWeight((dataset) => statisticsOf(dataset).map((poi) => +(poi.visits > 1)), topP({ p: 1 }));
}

/**
 * The control for the oracle protocol: different stops drawn in proportion to popularity. It reports 50 epochs in
 * which it learns nothing, so that the oracle keeps the best of 50 draws.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * let epochs = 0;
 * await popularityDraws().fit(syntheticTown(), { onEpoch: () => epochs++ });
 * epochs; // => 50
 * ```
 */
export function popularityDraws(): Method {
  const method = byWeight(travellers, topP({ p: 1 }));
  return {
    ...method,
    async fit(dataset, options) {
      const recommender = await method.fit(dataset, options);
      for (let epoch = 1; epoch <= DRAWS; epoch++)
        if (options?.onEpoch?.({ epoch, epochs: DRAWS, loss: 0 }, recommender) === "stop") break;
      return recommender;
    },
  };
}
