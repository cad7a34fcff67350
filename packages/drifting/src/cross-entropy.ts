import * as tf from "@tensorflow/tfjs-core";
import { hasHalfFloats } from "./similarities";

/**
 * The mean cross-entropy of the positions at which the boolean `[batch, length]` mask is true.
 * `targets` is one-hot like the logits, or int32 `[batch, length]`. An id past the last gives no finite loss.
 */
export function meanCrossEntropy(logits: tf.Tensor, targets: tf.Tensor, mask: tf.Tensor): tf.Tensor {
  const real = tf.cast(mask, "float32");
  const weights = tf.div(real, tf.maximum(tf.sum(real), 1));
  const areIds = targets.rank < logits.rank;
  // Some backends do all of this in one pass over the logits.
  if (areIds && tf.getKernel("CrossEntropy", tf.getBackend()))
    return tf.engine().runKernel<tf.Tensor[]>("CrossEntropy", { logits, targets, weights })[0];

  const ids = logits.shape[2] as number;
  const oneHot = areIds ? tf.equal(tf.expandDims(targets, -1), tf.range(0, ids, 1, "int32")) : targets;
  const unpadded = tf.where(tf.expandDims(mask, -1), logits, tf.zeros(logits.shape));
  // A logit of -Infinity times a target of 0 would be NaN.
  const finite = tf.maximum(unpadded, hasHalfFloats() ? -3e4 : -1e9);
  const logChances = tf.sum(tf.mul(tf.cast(oneHot, "float32"), tf.logSoftmax(finite)), -1);
  const loss = tf.neg(tf.sum(tf.mul(logChances, weights)));
  // A GPU cannot refuse such an id, and it must not cost nothing.
  return areIds ? tf.sub(loss, tf.log(tf.cast(tf.all(tf.less(targets, ids)), "float32"))) : loss;
}
