import * as tf from "@tensorflow/tfjs-core";
import { hasHalfFloats } from "./similarities";

/** `[batch, length, ids]` values with `filler` wherever the boolean `[batch, length]` mask is false. */
const padded = (values: tf.Tensor, mask: tf.Tensor, filler: number): tf.Tensor =>
  tf.where(tf.expandDims(mask, -1), values, tf.fill(values.shape, filler));

/** Logits that stand for the probabilities of the real positions. A probability of 0 keeps a finite gradient. */
export function logarithmOf(probabilities: tf.Tensor, mask: tf.Tensor): tf.Tensor {
  return tf.log(tf.add(padded(probabilities, mask, 1), hasHalfFloats() ? 1e-4 : 1e-20));
}

/** The mean cross-entropy of the real positions. `targets` is one-hot like the logits, or int32 `[batch, length]`. */
export function meanCrossEntropy(logits: tf.Tensor, targets: tf.Tensor, mask: tf.Tensor): tf.Tensor {
  const real = tf.cast(mask, "float32");
  const weights = tf.div(real, tf.maximum(tf.sum(real), 1));
  const areIds = targets.rank < logits.rank;
  // The simd backend does all of this in one pass over the logits.
  if (areIds && tf.getKernel("CrossEntropy", tf.getBackend()))
    return tf.engine().runKernel<tf.Tensor[]>("CrossEntropy", { logits, targets, weights })[0];

  const oneHot = areIds
    ? tf.equal(tf.expandDims(targets, -1), tf.range(0, logits.shape[2] as number, 1, "int32"))
    : targets;
  // A logit of -Infinity times a target of 0 would be NaN.
  const finite = tf.maximum(padded(logits, mask, 0), hasHalfFloats() ? -3e4 : -1e9);
  const logChances = tf.sum(tf.mul(tf.cast(oneHot, "float32"), tf.logSoftmax(finite)), -1);
  return tf.neg(tf.sum(tf.mul(logChances, weights)));
}
