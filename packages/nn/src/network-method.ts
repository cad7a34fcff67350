import {
  affectsTraining,
  checkNumber,
  checkOptions,
  createRandom,
  type Dataset,
  type FitOptions,
  fitPredictor,
  hasMiddle,
  InputError,
  MAX_STOPS,
  type Mechanism,
  type MechanismData,
  type Method,
  type PlainData,
  type Predictor,
  type Random,
  restorePredictor,
  roundTripOf,
  stopsOf,
  type Trip,
} from "@artrip/core";
import * as tf from "@tensorflow/tfjs-core";
import type { Backbone, Course, DataSizes, Network, Stage } from "./backbone";
import { meanCrossEntropy } from "./cross-entropy";
import type { Noise } from "./dropout";
import { buildModel, type NetworkRecommender, networkRecommender } from "./network-recommender";
import { reshapedLogits } from "./scoring";
import type { Tensors } from "./step";
import { checkSchedule, type Schedule, train } from "./train";
import { tripInputs } from "./trip-inputs";
import { freshWeights, savedWeights, type Weights, type WeightsData } from "./weights";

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

function trainingTrips(dataset: Dataset): Trip[] {
  const trips = dataset.trips.flatMap((trip) => [trip, ...roundTripOf(trip)]).filter(hasMiddle);
  if (trips.length === 0) {
    throw new InputError(`fit: a network needs trips of 3 or more stops, and ${dataset.name} has none.`);
  }
  const tooLong = trips.find((trip) => trip.visits.length > MAX_STOPS);
  if (tooLong) {
    throw new InputError(
      `fit: trip ${tooLong.id} has ${tooLong.visits.length} stops, and the limit is ${MAX_STOPS}. Split it into shorter trips.`,
    );
  }
  return trips;
}

/** Forgets the hours of a trip's visits, with this chance. */
function withHiddenTimes(trip: Trip, chance: number, random: Random): Trip {
  return random.uniform() < chance ? { ...trip, visits: trip.visits.map(({ poi }) => ({ poi })) } : trip;
}

/** Equation 3: the mean cross-entropy of the real positions, plus the mechanisms' terms. */
function standardStage(
  network: Network,
  weights: Weights,
  predictor: Predictor,
  course: Course,
): Stage<Trip> {
  function loss(inputs: Tensors, noise: Noise): tf.Scalar {
    const { targets, mask } = inputs as Record<string, tf.Tensor2D>;
    const logits = reshapedLogits(network.logits(inputs, noise), inputs, predictor);
    const terms = predictor.losses(logits, { targets, mask });
    return terms.reduce((total, term) => tf.add(total, term), meanCrossEntropy(logits, targets, mask));
  }
  return {
    examples: course.trips,
    assemble: (trips) => tripInputs(network, trips, course.batchSize),
    objectives: [{ variables: weights.variables, loss }],
  };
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
      const model = buildModel(
        backbone,
        { poiCount: dataset.pois.length, longest },
        freshWeights(random.split("weights")),
      );
      const { network, weights } = model;
      const size = Math.min(batchSize ?? defaultBatchSize(trips.length, model.sizes), trips.length);
      const recommender = networkRecommender(model, predictor, "owner");
      const hiding = random.split("times");
      let stages = 0;
      const run = <Example>(stage: Stage<Example>, report?: FitOptions["onEpoch"]) =>
        train({
          ...schedule,
          ...stage,
          batchSize: size,
          replayable: predictor.replayable,
          random: random.split(report ? "training" : stages++),
          signal,
          onEpoch: (progress) => report?.(progress, recommender),
        });
      const course: Course = {
        trips,
        pois: dataset.pois,
        batchSize: size,
        random: random.split("course"),
        pretrain: run,
        finish: (stage) =>
          run(
            {
              ...stage,
              assemble: (batch, own) =>
                stage.assemble(
                  batch.map((trip) => withHiddenTimes(trip, hideTimes, hiding)),
                  own,
                ),
            },
            (progress) => onEpoch?.(progress, recommender),
          ),
      };
      try {
        await ("train" in network
          ? network.train(course)
          : course.finish(standardStage(network, weights, predictor, course)));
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
