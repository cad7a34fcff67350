import * as tf from "@tensorflow/tfjs-core";
import { attention } from "./attention";
import { affine, dense } from "./dense";
import { dropout, type Noise, siteOf } from "./dropout";
import { feedForward } from "./feed-forward";
import { layerNorm } from "./layer-norm";
import { lookup } from "./lookup";
import { pack } from "./packing";
import type { Tensors } from "./step";
import { uniform, type Weights } from "./weights";

/**
 * The sizes of an encoder layer.
 * @expand
 */
export interface EncoderOptions {
  /** Of its input and output. A multiple of `heads`. */
  width: number;
  /** The number of attention heads. */
  heads: number;
  /** The width of the hidden layer. */
  feedForward: number;
  /** The dropout rate in training. */
  dropout: number;
}

/**
 * Maps `[tokens, width]` vectors to packed `[rows, width]` outputs. `tokenOfSlot` is int32 `[batch, length]` and
 * says which vector stands at each position, so positions with equal input share one projection.
 * `packing` holds the tensors of {@link packingOf}. Call it inside `tf.tidy`.
 */
export type EncoderLayer = (
  tokens: tf.Tensor,
  tokenOfSlot: tf.Tensor,
  packing: Tensors,
  noise?: Noise,
) => tf.Tensor;

/**
 * A post-norm Transformer encoder layer, initialised as PyTorch's is.
 *
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * const layer = encoderLayer(freshWeights(createRandom(0)), "encoder", { width: 8, heads: 2, feedForward: 16, dropout: 0 });
 * const run = compileStep((packing) => [layer(tf.ones([4, 8]), packing.rowOfSlot, packing)], { replayable: false });
 * run(packingOf([3], 1))[0].shape; // => [4, 8]
 * ```
 */
export function encoderLayer(weights: Weights, name: string, options: EncoderOptions): EncoderLayer {
  const { width, heads, feedForward: hidden, dropout: rate } = options;
  const qkvKernel = weights.add(
    `${name}.qkv.kernel`,
    [width, 3 * width],
    uniform(Math.sqrt(6 / (4 * width))),
  );
  const qkvBias = weights.add(`${name}.qkv.bias`, [3 * width], () => 0);
  const project = dense(weights, `${name}.project`, width, width);
  const attentionNorm = layerNorm(weights, `${name}.attentionNorm`, width);
  const feedForwardWeights = {
    up: weights.add(`${name}.up.kernel`, [hidden, width], uniform(width ** -0.5)),
    upBias: weights.add(`${name}.up.bias`, [hidden], uniform(width ** -0.5)),
    down: weights.add(`${name}.down.kernel`, [hidden, width], uniform(hidden ** -0.5)),
    downBias: weights.add(`${name}.down.bias`, [width], uniform(hidden ** -0.5)),
  };
  const outputNorm = layerNorm(weights, `${name}.outputNorm`, width);

  return (tokens, tokenOfSlot, packing, noise) => {
    const qkv = lookup(affine(tokens, qkvKernel, qkvBias), tokenOfSlot); // [batch, length, 3 * width]
    const attended = pack(attention(qkv, packing.mask, heads, siteOf(noise, rate)), packing); // [rows, width]
    const input = lookup(tokens, tf.gather(tf.reshape(tokenOfSlot, [-1]), packing.slotOfRow));
    const mixed = attentionNorm(tf.add(input, dropout(project(attended), rate, noise)));
    const refined = feedForward(mixed, feedForwardWeights, siteOf(noise, rate));
    return outputNorm(tf.add(mixed, dropout(refined, rate, noise)));
  };
}
