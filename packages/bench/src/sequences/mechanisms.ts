// What `bench sequences` adds to a next-item model.

import { type DriftingOptions, driftingLoss } from "@artrip/drifting";
import { fitRepeatBias, type RepeatBias, repeatOffsets, unlikelihoodLoss } from "@artrip/penalties";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import * as tf from "@tensorflow/tfjs-core";
import { CANDIDATES } from "./batches";
import type { Log } from "./log";
import { type Offsets, scoresOf } from "./measure";
import type { Predict, Retraining } from "./network";

export const [PLAIN, FITTED] = ["plain", "repeat bias, fitted"];

/** One row of the study: a way to score with a trained network. */
export interface Variant {
  mechanism: string;
  strength?: number;
  /** A rule gives an order and no probabilities, so it has no loss. */
  isRule?: boolean;
  offsets: Offsets;
}

/** One training, and the rows that use it. */
export interface Trial extends Retraining {
  variants(predict: Predict): Variant[] | Promise<Variant[]>;
  dispose?(): void;
}

/** Makes a trial for a log and the most items that the network reads. */
type TrialMaker = (log: Log, length: number) => Trial;

/** More than any gap between two log-probabilities. */
const FAR = 1e4;
const none: Offsets = () => () => 0;

const RULES: Variant[] = Object.entries<Offsets>({
  "rule: ban seen": () => () => -Infinity,
  "rule: seen first": () => () => FAR,
  "rule: most frequent first": (_, counts) => (id) => FAR * (counts.get(id) as number),
}).map(([mechanism, offsets]) => ({ mechanism, offsets, isRule: true }));

/** `penalty` divides the odds of each repeat, as `penalizeRepeats` does. */
const biased =
  (bias: RepeatBias, { length = Infinity, penalty = 1 } = {}): Offsets =>
  ({ logChances, history }) => {
    const offsets = repeatOffsets(logChances, history.slice(-length), bias);
    return (id) => (offsets.get(id) ?? 0) - Math.log(penalty);
  };

export const asTrained: TrialMaker = ({ validation }) => ({
  async variants(predict) {
    function* batches() {
      for (const { logChances, history, target } of predict(validation))
        yield { logits: logChances, histories: history, targets: [target] };
    }
    const bias = await fitRepeatBias(batches());
    return [
      { mechanism: PLAIN, offsets: none },
      ...RULES,
      { mechanism: FITTED, offsets: biased(bias) },
      ...[3, 10].map((penalty) => ({
        mechanism: "bias and penalty",
        strength: penalty,
        offsets: biased(bias, { penalty }),
      })),
    ];
  },
});

const withLayer: TrialMaker = ({ idCount }, length) => {
  const layer = repeatBiasLayer({ from: "logits" });
  // Applying it once makes its weights.
  tf.dispose(tf.tidy(() => layer.apply([tf.zeros([1, 2]), tf.zeros([1, 1])]) as tf.Tensor));
  function offsetsNow(): Offsets {
    const { bias } = layer;
    // In training, the average id that a lift is measured against is the average candidate.
    const shift = (bias.slopes?.lift ?? 0) * Math.log(Math.min(1, CANDIDATES / idCount));
    return biased({ ...bias, recency: bias.recency.map((value) => value + shift) }, { length });
  }
  return {
    variables: layer.weights.map((weight) => weight.read() as tf.Variable),
    reshape: (logits, inputs) => layer.apply([logits, inputs]) as tf.Tensor,
    lossMeter() {
      const offsets = offsetsNow();
      return (prediction) => scoresOf(prediction, offsets).loss;
    },
    variants: () => [{ mechanism: "repeat bias, trained", offsets: offsetsNow() }],
    dispose: () => layer.dispose(),
  };
};

const withTerm =
  (mechanism: string, strength: number, term: NonNullable<Retraining["lossTerm"]>): TrialMaker =>
  () => ({
    lossTerm: (...given) => tf.mul(term(...given), strength),
    variants: () => [{ mechanism, strength, offsets: none }],
  });

const drifting = (mechanism: string, strength: number, options: DriftingOptions = {}) =>
  withTerm(mechanism, strength, (logits, _, mask) => driftingLoss(logits, { mask, ...options }));

/** The mechanisms that need a training of their own at each strength. */
export const RETRAINED = {
  layer: [withLayer],
  drifting: [
    ...[0.3, 1, 3].map((strength) => drifting("drifting", strength)),
    drifting("drifting, the paper's cosine", 1, { similarity: "paper" }),
  ],
  unlikelihood: [1, 5].map((strength) =>
    withTerm("unlikelihood", strength, (logits, targets, mask) =>
      unlikelihoodLoss(logits, targets, { mask }),
    ),
  ),
};
