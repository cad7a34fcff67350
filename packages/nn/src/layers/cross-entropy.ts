import * as tf from "@tensorflow/tfjs-core";
import { fused } from "./fused";

/**
 * The weighted sum of each row's cross-entropy: $-\sum_r w_r \log \mathrm{softmax}(h_r)[t_r]$.
 * A logit of -Infinity is fine anywhere but at a target.
 *
 * @param logits - `[..., classes]`.
 * @param targets - Int32 `[...]`.
 * @param weights - `[...]`. Use 1 / count at real rows for a mean, and 0 at padding.
 * @returns A scalar. The caller disposes it.
 * @example
 * ```js
 * crossEntropy(tf.zeros([1, 2]), tf.tensor1d([1], "int32"), tf.ones([1])).arraySync(); // => 0.6931
 * ```
 */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  const result = fused("CrossEntropy", { logits, targets, weights });
  if (result) return result[0] as tf.Scalar;
  const classes = logits.shape[logits.rank - 1];
  return tf.customGrad<tf.Scalar>((...args) => {
    const isTarget = tf.equal(tf.expandDims(targets, -1), tf.range(0, classes, 1, "int32"));
    const shifted = tf.sub(logits, tf.max(logits, -1, true));
    const exponentials = tf.exp(shifted);
    const totals = tf.sum(exponentials, -1, true);
    const picked = tf.sum(tf.where(isTarget, shifted, tf.zerosLike(shifted)), -1, true);
    const rowWeights = tf.expandDims(weights, -1);
    const losses = tf.where(
      tf.equal(rowWeights, 0),
      rowWeights,
      tf.mul(tf.sub(tf.log(totals), picked), rowWeights),
    );
    const slopes = tf.mul(tf.sub(tf.div(exponentials, totals), tf.cast(isTarget, "float32")), rowWeights);
    (args[1] as tf.GradSaveFunc)([slopes]);
    return { value: tf.sum<tf.Scalar>(losses), gradFunc: (dy, [saved]) => tf.mul(saved, dy) };
  })(logits);
}

/**
 * {@link crossEntropy} averaged over the rows where `mask` is 1. Call it inside `tf.tidy`.
 *
 * @param logits - `[..., classes]`.
 * @param targets - Int32 `[...]`.
 * @param mask - `[...]`, 1 at real rows and 0 at padding.
 * @example
 * ```js
 * meanCrossEntropy(tf.zeros([2, 2]), tf.tensor1d([1, 0], "int32"), tf.tensor([1, 0])).arraySync(); // => 0.6931
 * ```
 */
export function meanCrossEntropy(logits: tf.Tensor, targets: tf.Tensor, mask: tf.Tensor): tf.Scalar {
  return crossEntropy(logits, targets, tf.div(mask, tf.maximum(tf.sum(mask), 1)));
}
