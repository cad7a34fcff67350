import {
  type Dataset,
  fitPredictor,
  type Mechanism,
  type MechanismData,
  type Method,
  type PlainData,
  restorePredictor,
  stopsOf,
  type Trip,
} from "@artrip/core";
import { affectsTraining, checkNumber, checkOptions, conflict, learningOf } from "@artrip/core/internal";
import { freshWeights, savedWeights, type Weights, type WeightsData } from "../layers/weights";
import { checkSchedule, type Schedule, train } from "../training/train";
import type { Backbone, Course, DataSizes, Network, Stage } from "./backbone";
import { type NetworkRecommender, networkRecommender } from "./recommender";
import { trainingTrips, tripInputs, tripLoss, withHiddenTimes } from "./trips";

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

/** The one stage of a plain network: its logits for each batch of trips, under the paper's loss. */
function stageOf(
  network: Network,
  { variables }: Weights,
  { examples, batchSize, loss }: Course,
): Stage<Trip> {
  return {
    examples,
    assemble: (trips) => tripInputs(network, trips, batchSize),
    objectives: [{ variables, loss: (inputs, noise) => loss(network.logits(inputs, noise), inputs) }],
  };
}

/**
 * Joins any backbone with any mechanisms. The network learns from the trips of three or more stops.
 *
 * @param backbone - Turns a batch into logits.
 * @param mechanisms - They act on the logits, in this order.
 * @param options - How long and how fast to train.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 * import { drifting } from "@artrip/drifting";
 * import { rnn } from "@artrip/models-rnn";
 *
 * await useSimdBackend();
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
  const trainedParts = [backbone, ...mechanisms.filter(affectsTraining)].map(({ name, options }) => [
    name,
    options,
  ]);

  return {
    async fit(dataset, fitOptions = {}) {
      const { random } = learningOf(fitOptions);
      const trips = trainingTrips(dataset);
      const predictor = predictorFor(dataset);
      const longest = trips.reduce((most, trip) => Math.max(most, trip.visits.length), 0);
      const sizes = { poiCount: dataset.pois.length, longest };
      const weights = freshWeights(random.split("weights"));
      const recommender = networkRecommender(backbone, sizes, weights, predictor);
      const hiding = random.split("times");
      const shown = (trip: Trip) => withHiddenTimes(trip, hideTimes, hiding);
      const course: Course = {
        ...schedule,
        batchSize: Math.min(batchSize ?? defaultBatchSize(trips.length, sizes), trips.length),
        replayable: predictor.replayable,
        signal: fitOptions.signal,
        examples: trips,
        pois: dataset.pois,
        random,
        loss: (rows, inputs, counted) => tripLoss(rows, inputs, predictor, counted),
      };
      try {
        const { network } = recommender;
        const stage =
          "lastStage" in network ? await network.lastStage(course) : stageOf(network, weights, course);
        await train({
          ...course,
          ...stage,
          assemble: (batch, own) => stage.assemble(batch.map(shown), own),
          random: random.split("training"),
          onEpoch: (progress) => fitOptions.onEpoch?.(progress, recommender),
        });
      } catch (error) {
        recommender.dispose();
        throw error;
      }
      return recommender;
    },

    restore(data, factories) {
      const saved = data as NetworkData;
      const { name, options } = saved.backbone;
      // Data from before an option existed lacks it.
      const found = `${name} ${JSON.stringify({ ...backbone.options, ...options })}`;
      const expected = `${backbone.name} ${JSON.stringify(backbone.options)}`;
      if (found !== expected)
        throw conflict(`restore: the data holds ${found}, but this method is ${expected}.`);
      const predictor = restorePredictor(saved.mechanisms, factories);
      return networkRecommender(backbone, saved.sizes, savedWeights(saved.weights), predictor);
    },

    sharing: {
      key: JSON.stringify([trainedParts, schedule, hideTimes]),
      borrow: (trained, dataset) => (trained as NetworkRecommender).lend(predictorFor(dataset)),
    },
  };
}
