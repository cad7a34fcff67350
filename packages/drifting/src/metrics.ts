import type { ScoreKind } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { readTargets } from "./targets";

/** A loss or a metric, as Layers calls it. */
export type Measure = (targets: tf.Tensor, outputs: tf.Tensor) => tf.Tensor;

/** How our loss reads one output of a model, which its metrics then follow. */
export interface Reading {
  padId: number;
  from: ScoreKind;
}

/** Beside a loss that it does not know, Layers takes "accuracy" and "crossentropy" for their one-hot forms. */
const TAKES_ONE_HOT = /(^|_)(acc|ce|categoricalAccuracy|categoricalCrossentropy)$/;
const TAKES_PROBABILITIES = /(^|_)(ce|(c|sparseC)ategoricalCrossentropy)$/;

/** The mean of a metric over the real positions. One that gives no value for each position is left as it is. */
export function withoutPadding(metric: Measure, name: string, { padId, from }: Reading): Measure {
  return (given, outputs) => {
    const read = readTargets(given, outputs.shape, padId);
    if (!read) return metric(given, outputs);
    const needsOneHot = TAKES_ONE_HOT.test(name) && read.targets.rank < outputs.rank;
    const values = metric(
      needsOneHot ? tf.cast(tf.oneHot(read.targets, outputs.shape[2] as number), "float32") : given,
      from === "logits" && TAKES_PROBABILITIES.test(name) ? tf.softmax(outputs) : outputs,
    );
    if (values.size !== read.mask.size || values.rank < 2) return values;
    const scores = tf.reshape(tf.cast(values, "float32"), read.mask.shape);
    const total = tf.sum(tf.where(read.mask, scores, tf.zeros(scores.shape)));
    return tf.div(total, tf.maximum(tf.sum(tf.cast(read.mask, "float32")), 1));
  };
}
