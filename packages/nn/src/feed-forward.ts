import * as tf from "@tensorflow/tfjs-core";
import { affine } from "./dense";
import { dropAt, type Site } from "./dropout";
import { fused } from "./fused";

/** Both matrices are `[hidden, width]`, so that a hidden unit's weights lie together and can be skipped together. */
type FeedForwardWeights = Record<"up" | "upBias" | "down" | "downBias", tf.Tensor>;

/** Linear, ReLU, dropout, linear: `[rows, width]` to `[rows, width]`. */
export function feedForward(x: tf.Tensor, weights: FeedForwardWeights, site: Site): tf.Tensor {
  const result = fused("FeedForward", { x, ...weights, ...site.inputs }, site.attrs);
  if (result) return result[0];
  const hidden = tf.relu(affine(x, tf.transpose(weights.up), weights.upBias));
  return affine(dropAt(hidden, site), weights.down, weights.downBias);
}
