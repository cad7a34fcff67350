import * as tf from "@tensorflow/tfjs-core";
import { affine, dense } from "./dense";
import { dropAt, dropout, type Noise, type Site, siteOf } from "./dropout";
import { fused } from "./fused";
import { layerNorm } from "./layer-norm";
import type { Sequences } from "./sequences";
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

/** Maps sequences of `width`-wide vectors to others. Call it inside `tf.tidy`. */
type EncoderLayer = (x: Sequences, noise?: Noise) => Sequences;

/** A post-norm Transformer encoder layer, initialised as PyTorch's is. */
function encoderLayer(weights: Weights, name: string, options: EncoderOptions): EncoderLayer {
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

  return (x, noise) => {
    const qkv = x.padded((vectors) => affine(vectors, qkvKernel, qkvBias)); // [batch, length, 3 * width]
    const attended = x.pack(attention(qkv, x.mask, heads, siteOf(noise, rate), x.wanted)); // [rows, width]
    const mixed = attentionNorm(tf.add(x.rows(), dropout(project(attended), rate, noise)));
    const refined = feedForward(mixed, feedForwardWeights, siteOf(noise, rate));
    return x.withRows(outputNorm(tf.add(mixed, dropout(refined, rate, noise))));
  };
}

/**
 * A stack of post-norm Transformer encoder layers, from sequences to their `[rows, width]` vectors. Given int32 `slots`, it works out
 * only those positions of its last layer. Call it inside `tf.tidy`.
 *
 * @param weights - The set that gets its variables.
 * @param layers - How many to stack.
 * @param options - The sizes of each.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * const encode = encoder(freshWeights(createRandom(0)), 2, { width: 8, heads: 2, feedForward: 16, dropout: 0 });
 * const run = compileStep((packing) => [encode(sequencesOf(tf.ones([4, 8]), packing))], { replayable: false });
 * run(packingOf([3], 1))[0].shape; // => [4, 8]
 * ```
 */
export function encoder(
  weights: Weights,
  layers: number,
  options: EncoderOptions,
): (sequences: Sequences, noise?: Noise, slots?: tf.Tensor) => tf.Tensor {
  const stack = Array.from({ length: layers }, (_, at) =>
    encoderLayer(weights, `encoder${at || ""}`, options),
  );
  return (sequences, noise, slots) =>
    stack
      .reduce((x, layer, at) => layer(slots && at === layers - 1 ? x.only(slots) : x, noise), sequences)
      .rows();
}

/** Far enough below any real score that its softmax weight is exactly 0. */
const MASKED_SCORE = -1e9;

/**
 * Multi-head self-attention. `qkv` is `[batch, length, 3 * width]`, `mask` is `[batch, length]`, and the result
 * is `[batch, length, width]`. Padded positions are not attended to, and come out as 0.
 * So do the real positions at which `wanted` is 0, but they are still attended to.
 */
export function attention(
  qkv: tf.Tensor,
  mask: tf.Tensor,
  heads: number,
  site: Site,
  wanted = mask,
): tf.Tensor {
  const result = fused("Attention", { qkv, mask, wanted, ...site.inputs }, { heads, ...site.attrs });
  if (result) return result[0];

  const [batch, length, tripleWidth] = qkv.shape;
  const headWidth = tripleWidth / 3 / heads;
  const [queries, keys, values] = tf
    .split(qkv, 3, 2)
    .map((part) => tf.transpose(tf.reshape(part, [batch, length, heads, headWidth]), [0, 2, 1, 3]));
  const scores = tf.mul(tf.matMul(queries, keys, false, true), headWidth ** -0.5); // [batch, heads, length, length]
  const penalty = tf.reshape(tf.mul(tf.sub(1, mask), MASKED_SCORE), [batch, 1, 1, length]);
  const mixed = tf.matMul(dropAt(tf.softmax(tf.add(scores, penalty)), site), values);
  const joined = tf.reshape(tf.transpose(mixed, [0, 2, 1, 3]), [batch, length, tripleWidth / 3]);
  return tf.mul(joined, tf.expandDims(wanted, 2));
}

/** Both matrices are `[hidden, width]`, so that a hidden unit's weights lie together and can be skipped together. */
type FeedForwardWeights = Record<"up" | "upBias" | "down" | "downBias", tf.Tensor>;

/** Linear, ReLU, dropout, linear: `[rows, width]` to `[rows, width]`. */
export function feedForward(x: tf.Tensor, weights: FeedForwardWeights, site: Site): tf.Tensor {
  const result = fused("FeedForward", { x, ...weights, ...site.inputs }, site.attrs);
  if (result) return result[0];
  const hidden = tf.relu(affine(x, tf.transpose(weights.up), weights.upBias));
  return affine(dropAt(hidden, site), weights.down, weights.downBias);
}
