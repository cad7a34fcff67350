import * as tf from "@tensorflow/tfjs-core";
import { fused } from "./fused";
import type { Layer } from "./lookup";
import type { Weights } from "./weights";

const EPSILON = 1e-5;

export function normalize(x: tf.Tensor, gain: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const result = fused("LayerNorm", { x, gain, bias }, { epsilon: EPSILON });
  if (result) return result[0];
  const centred = tf.sub(x, tf.mean(x, -1, true));
  const variance = tf.mean(tf.square(centred), -1, true);
  return tf.add(tf.mul(tf.mul(centred, tf.rsqrt(tf.add(variance, EPSILON))), gain), bias);
}

/**
 * Gives each row of `[rows, width]` mean 0 and variance 1, then a learned gain and bias.
 *
 * @param weights - The set that gets its variables.
 * @param name - What their names begin with.
 * @param width - The width of its input and output.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * layerNorm(freshWeights(createRandom(0)), "norm", 2)(tf.tensor2d([[3, 5]])).arraySync(); // => [[-1, 1]]
 * ```
 */
export function layerNorm(weights: Weights, name: string, width: number): Layer {
  const gain = weights.add(`${name}.gain`, [width], () => 1);
  const bias = weights.add(`${name}.bias`, [width], () => 0);
  return (x) => normalize(x, gain, bias);
}
