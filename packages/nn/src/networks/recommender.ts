import { answering, type Predictor, type Recommender } from "@artrip/core";
import { disposable } from "@artrip/core/internal";
import type { Weights } from "../layers/weights";
import type { Backbone, DataSizes, Network, StagedNetwork } from "./backbone";
import { scoringOf } from "./scoring";

export interface NetworkRecommender extends Recommender {
  network: Network | StagedNetwork;
  /** The same network with other mechanisms. The result does not own the weights. */
  lend(predictor: Predictor): Recommender;
}

/** A network that holds one position at a time takes twice as many. */
const QUERIES_PER_BATCH = 256;
/** Large catalogues get smaller batches, so that one position's logits stay under this many values. */
const LOGITS_PER_POSITION = 2 ** 18;

/** Backbone plus predictor. It owns the weights, even if the network cannot be built. */
export function networkRecommender(
  backbone: Backbone,
  sizes: DataSizes,
  weights: Weights,
  own: Predictor,
): NetworkRecommender {
  let network: NetworkRecommender["network"];
  try {
    network = backbone.build(weights, sizes);
  } catch (error) {
    weights.dispose();
    throw error;
  }
  const { poiCount } = sizes;
  const batchSize = Math.min(
    QUERIES_PER_BATCH * (network.stepper ? 2 : 1),
    Math.ceil(LOGITS_PER_POSITION / poiCount),
  );
  function recommenderWith(predictor: Predictor, owned?: Weights): Recommender {
    const scoring = scoringOf(network, predictor);
    return disposable({
      ...answering({ poiCount, batchSize, ...predictor.decoderFor(scoring.logitsFor, !network.stepper) }),
      toData: () => ({
        backbone: { name: backbone.name, options: { ...backbone.options } },
        sizes: { ...sizes },
        weights: weights.toData(),
        mechanisms: predictor.toData(),
      }),
      dispose() {
        scoring.dispose();
        owned?.dispose();
      },
    });
  }
  return { ...recommenderWith(own, weights), network, lend: recommenderWith };
}
