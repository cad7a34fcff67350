import { refuseProbabilities } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { addBias, checkBias, type RepeatBias } from "./bias";
import { type InputIds, positionsOf, rowsOf } from "./histories";

/**
 * Adds a fitted {@link RepeatBias} to a model's logits: to the next step's, or to those of every position.
 *
 * @param logits - `[batch, ids]` for the id after each sequence, or `[batch, length, ids]` for the id after each position.
 * One sequence may lack the batch axis. They are the scores before a softmax, or log-probabilities.
 * @param inputIds - `[batch, length]` or `[length]`: the ids so far. Ids that have no logit, such as -1, are passed over.
 * @param bias - From {@link fitRepeatBias}.
 * @returns A new tensor of the logits' shape. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * const bias = { recency: [-3, -2, -1, 0, 0, 0, 0, 0], frequency: [0.5, 0.5, 0.5, 0.5] };
 * applyRepeatBias(tf.zeros([1, 3]), [[0, 0, 1]], bias).arraySync(); // => [[-1.5, -3, 0]]
 * ```
 */
export function applyRepeatBias<Logits extends tf.Tensor>(
  logits: Logits,
  inputIds: InputIds,
  bias: RepeatBias,
): Logits {
  const caller = "applyRepeatBias";
  const positions = positionsOf(caller, logits, inputIds);
  checkBias(caller, bias);
  refuseProbabilities(caller, rowsOf(logits.dataSync() as Float32Array, logits.shape[logits.rank - 1]));
  const offsets = new Float32Array(logits.size);
  for (const { scores, history } of positions(offsets)) addBias(scores, history, bias);
  return tf.tidy(() => tf.add(logits, tf.tensor(offsets, logits.shape)));
}
