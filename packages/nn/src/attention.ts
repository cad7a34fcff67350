import * as tf from "@tensorflow/tfjs-core";
import { dropAt, type Site } from "./dropout";
import { fused } from "./fused";

/** Far enough below any real score that its softmax weight is exactly 0. */
const MASKED_SCORE = -1e9;

/**
 * Multi-head self-attention. `qkv` is `[batch, length, 3 * width]`, `mask` is `[batch, length]`, and the result
 * is `[batch, length, width]`. Padded positions are not attended to, and come out as 0.
 */
export function attention(qkv: tf.Tensor, mask: tf.Tensor, heads: number, site: Site): tf.Tensor {
  const result = fused("Attention", { qkv, mask, ...site.inputs }, { heads, ...site.attrs });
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
  return tf.mul(joined, tf.expandDims(mask, 2));
}
