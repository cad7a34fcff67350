import { answering, type Predictor, type Recommender } from "@artrip/core";
import { disposable } from "@artrip/core/internal";
import type { Weights } from "../layers/weights";
import type { Backbone, DataSizes, Network, SelfTrainedNetwork } from "./backbone";
import { scoringOf } from "./scoring";

/** A network with its weights. */
export interface BuiltNetwork {
  backbone: Backbone;
  sizes: DataSizes;
  weights: Weights;
  network: Network | SelfTrainedNetwork;
}

export interface NetworkRecommender extends Recommender {
  built: BuiltNetwork;
}

/** A network that holds one position at a time takes twice as many. */
const QUERIES_PER_BATCH = 256;
/** Large catalogues get smaller batches, so that one position's logits stay under this many values. */
const LOGITS_PER_POSITION = 2 ** 18;

export function buildNetwork(backbone: Backbone, sizes: DataSizes, weights: Weights): BuiltNetwork {
  try {
    return { backbone, sizes, weights, network: backbone.build(weights, sizes) };
  } catch (error) {
    weights.dispose();
    throw error;
  }
}

/** Backbone plus predictor. Only an owner disposes the weights. */
export function networkRecommender(
  built: BuiltNetwork,
  predictor: Predictor,
  role: "owner" | "borrower",
): NetworkRecommender {
  const { backbone, sizes, weights, network } = built;
  const scoring = scoringOf(network, predictor);
  return disposable({
    built,
    ...answering({
      poiCount: sizes.poiCount,
      batchSize: Math.min(
        QUERIES_PER_BATCH * (network.stepper ? 2 : 1),
        Math.ceil(LOGITS_PER_POSITION / sizes.poiCount),
      ),
      ...predictor.decoderFor(scoring.logitsFor, !network.stepper),
    }),
    toData: () => ({
      backbone: { name: backbone.name, options: { ...backbone.options } },
      sizes: { ...sizes },
      weights: weights.toData(),
      mechanisms: predictor.toData(),
    }),
    dispose() {
      scoring.dispose();
      if (role === "owner") weights.dispose();
    },
  });
}
