import {
  createRandom,
  type Dataset,
  fitPredictor,
  InputError,
  type Mechanism,
  type MechanismData,
  type Method,
  type PlainData,
  restorePredictor,
  stopsOf,
} from "@artrip/core";
import { affectsTraining, checkNumber, checkOptions } from "@artrip/core/internal";
import type { Backbone, DataSizes } from "./backbone";
import { courseOf, standardStage, trainingTrips } from "./course";
import { buildModel, type NetworkRecommender, networkRecommender } from "./network-recommender";
import { checkSchedule, type Schedule } from "./train";
import { freshWeights, savedWeights, type WeightsData } from "./weights";

/**
 * How a network is trained. The defaults are 50 epochs, a learning rate of 0.001, and a batch size from 4 to 64
 * that makes about 36 steps an epoch. On the paper's cities that gives its authors' batch sizes.
 * It is smaller where long trips and a large catalogue would not fit in memory.
 */
export interface NetworkOptions extends Partial<Schedule> {
  /** The chance that a training trip is shown without its times, so that queries may lack them. The default is 0. */
  hideTimes?: number;
}

type NetworkData = {
  backbone: { name: string; options: Record<string, PlainData> };
  sizes: DataSizes;
  weights: WeightsData;
  mechanisms: MechanismData[];
};

/** A step holds about a dozen tensors the size of its logits, which must all fit in memory. */
const MOST_LOGITS = 2 ** 24;

function defaultBatchSize(trips: number, { poiCount, longest }: DataSizes): number {
  const usual = Math.min(64, Math.max(4, 2 ** Math.round(Math.log2(trips / 36))));
  return Math.min(usual, Math.ceil(MOST_LOGITS / (longest * poiCount)));
}

/**
 * Joins any backbone with any mechanisms. The network learns from the trips of three or more stops.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 * import { drifting } from "@artrip/drifting";
 * import { rnn } from "@artrip/models-rnn";
 *
 * const recommender = await networkMethod(rnn(), [drifting()], { epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * recommender.dispose();
 * ```
 */
export function networkMethod(
  backbone: Backbone,
  mechanisms: readonly Mechanism[],
  options: NetworkOptions = {},
): Method {
  checkOptions("networkMethod", options, ["epochs", "batchSize", "learningRate", "hideTimes"]);
  const { epochs = 50, batchSize, learningRate = 1e-3, hideTimes = 0 } = options;
  checkNumber("networkMethod", "hideTimes", hideTimes, "at least 0 and below 1");
  const schedule = { epochs, batchSize, learningRate };
  checkSchedule("networkMethod", { ...schedule, batchSize: batchSize ?? 1 });
  const predictorFor = (dataset: Dataset) =>
    fitPredictor(mechanisms, { trips: trainingTrips(dataset).map(stopsOf), poiCount: dataset.pois.length });
  const trainedParts = [backbone, ...mechanisms.filter(affectsTraining)].map((part) => [
    part.name,
    part.options,
  ]);

  return {
    async fit(dataset, fitOptions = {}) {
      checkOptions("fit", fitOptions, ["seed", "signal", "onEpoch"]);
      const { seed = 0, signal, onEpoch } = fitOptions;
      const random = createRandom(seed);
      const trips = trainingTrips(dataset);
      const predictor = predictorFor(dataset);
      const longest = trips.reduce((most, trip) => Math.max(most, trip.visits.length), 0);
      const sizes = { poiCount: dataset.pois.length, longest };
      const model = buildModel(backbone, sizes, freshWeights(random.split("weights")));
      const recommender = networkRecommender(model, predictor, "owner");
      const course = courseOf(trips, dataset.pois, {
        ...schedule,
        batchSize: Math.min(batchSize ?? defaultBatchSize(trips.length, sizes), trips.length),
        hideTimes,
        replayable: predictor.replayable,
        random,
        signal,
        onEpoch: (progress) => onEpoch?.(progress, recommender),
      });
      try {
        const { network, weights } = model;
        if ("train" in network) await network.train(course);
        else await course.finish(standardStage(network, weights, predictor, course));
      } catch (error) {
        recommender.dispose();
        throw error;
      }
      return recommender;
    },

    restore(data, factories) {
      const saved = data as NetworkData;
      const [found, expected] = [saved.backbone, { name: backbone.name, options: backbone.options }].map(
        (part) => JSON.stringify(part),
      );
      if (found !== expected)
        throw new InputError(`restore: the data holds ${found}, but this method is ${expected}.`);
      const predictor = restorePredictor(saved.mechanisms, factories);
      return networkRecommender(
        buildModel(backbone, saved.sizes, savedWeights(saved.weights)),
        predictor,
        "owner",
      );
    },

    sharing: {
      key: JSON.stringify([trainedParts, schedule, hideTimes]),
      borrow: (trained, dataset) =>
        networkRecommender((trained as NetworkRecommender).model, predictorFor(dataset), "borrower"),
    },
  };
}
