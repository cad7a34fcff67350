import * as tf from "@tensorflow/tfjs-core";
import { addOffsets, applyRepeatBias as applyPlain, type Biased } from "./apply";
import type { RepeatBias } from "./bias";
import { checkLogitsTensor, type InputIds, isTensor, type PlainLogits, plainNow } from "./positions";

/**
 * Adds a fitted {@link RepeatBias} to a model's logits: to the next step's, or to those of every position.
 *
 * @param logits - `[batch, ids]` for the id after each history, or `[batch, length, ids]` for the id after each position.
 * One history may lack the batch axis. They are the scores before a softmax, or log-probabilities, as a tensor or as plain
 * arrays. On WebGPU, whose tensors cannot be read at once, pass `await logits.array()`.
 * @param histories - `[batch, length]` or `[length]`: the ids so far. Ids that have no logit, such as -1, are passed over.
 * @param bias - From {@link fitRepeatBias}.
 * @returns New logits in the same form. The caller disposes a tensor, and still owns the arguments.
 * @example
 * ```js
 * const bias = { recency: [-3, -2, -1, 0, 0, 0, 0, 0], frequency: [0.5, 0.5, 0.5, 0.5] };
 * applyRepeatBias(tf.zeros([1, 3]), [[0, 0, 1]], bias).arraySync(); // => [[-1.5, -3, 0]]
 * ```
 */
export function applyRepeatBias<Logits extends tf.Tensor | PlainLogits>(
  logits: Logits,
  histories: InputIds,
  bias: RepeatBias,
): Biased<Logits> {
  if (!isTensor(logits)) return applyPlain(logits as PlainLogits, histories, bias) as Biased<Logits>;
  checkLogitsTensor("applyRepeatBias", logits);
  // The offsets are added as a tensor, so the logits stay on their backend.
  const offsets = { data: new Float32Array(logits.size), dims: logits.shape };
  addOffsets(offsets, plainNow(logits), histories, bias);
  return tf.tidy(() => tf.add(logits, tf.tensor(offsets.data, logits.shape))) as Biased<Logits>;
}
