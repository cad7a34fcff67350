import * as tf from "@tensorflow/tfjs-core";
import type { PairOptions } from "./options";

/**
 * Each pair's share of the loss, times `weight`, as `[batch, length, length]`, or as `[length, length]` when there is no
 * padding. `isReal` is a boolean `[batch, length, 1]`. A pair stands there in both orders.
 */
export function pairWeights(
  [batch, length]: number[],
  isReal: tf.Tensor | undefined,
  weight: number,
  { reduction, window = Infinity }: PairOptions,
): tf.Tensor {
  const inReach = new Float32Array(length * length);
  for (let first = 0; first < length; first++) {
    for (let second = first + 1; second < length && second - first <= window; second++)
      inReach[first * length + second] = inReach[second * length + first] = 1;
  }
  if (!isReal) {
    const count = inReach.reduce((sum, pair) => sum + pair);
    const divisor = reduction === "sum" ? 2 : Math.max(1, count);
    const shares = inReach.map((pair) => (pair * weight) / (divisor * batch));
    return tf.tensor2d(shares, [length, length]);
  }
  const real = tf.cast(isReal, "float32");
  const asRows = tf.reshape(real, [...real.shape.slice(0, -2), 1, length]);
  const pairs = tf.mul(tf.mul(real, asRows), tf.tensor2d(inReach, [length, length]));
  const divisor = reduction === "sum" ? 2 : tf.maximum(tf.sum(pairs, [-2, -1], true), 1);
  // A row with no real position only fills up the batch, so it does not count in the average.
  // Reducing any axis but the last would transpose a cast boolean, for which WebGPU's shader does not compile.
  const sequences = tf.maximum(tf.sum(tf.max(asRows, -1)), 1);
  return tf.mul(pairs, tf.div(tf.div(weight, sequences), divisor));
}
