import * as tf from "@tensorflow/tfjs-core";
import { addOffsets, applyRepeatBias as applyPlain, type Biased } from "./apply";
import { COUNTS, DISTANCES, LEAST_LOG_LIFT, type RepeatBias } from "./bias";
import { checkLogitsTensor, type InputIds, isTensor, type PlainLogits, plainNow } from "./positions";

/** A bias that adds 1 to each id of the history. */
const MARKER: RepeatBias = { recency: DISTANCES.map(() => 1), frequency: COUNTS.map(() => 0) };

function offsetsOf(logits: tf.Tensor, histories: InputIds, bias: RepeatBias): tf.Tensor {
  const zeros = () => ({ data: new Float32Array(logits.size), dims: logits.shape });
  function offsetsFor(values: unknown, each: RepeatBias): tf.Tensor {
    const offsets = zeros();
    addOffsets(offsets, values, histories, each);
    return tf.tensor(offsets.data, logits.shape);
  }
  if (tf.getBackend() !== "webgpu") return offsetsFor(plainNow("applyRepeatBias", "logits", logits), bias);

  // Equal logits have a log lift of 0, which leaves that one term for the device to add.
  const others = offsetsFor(zeros(), bias);
  if (!bias.slopes) return others;
  const isSeen = offsetsFor(zeros(), { ...MARKER, padId: bias.padId });
  const logLifts = tf.add(tf.logSoftmax(logits), Math.log(logits.shape[logits.rank - 1]));
  return tf.add(others, tf.mul(isSeen, tf.mul(tf.maximum(logLifts, LEAST_LOG_LIFT), bias.slopes.lift)));
}

/**
 * Adds a fitted {@link RepeatBias} to a model's logits: to the next step's, or to those of every position.
 *
 * @param logits - `[batch, ids]` for the id after each history, or `[batch, length, ids]` for the id after each position.
 * One history may lack the batch axis. They are the scores before a softmax, or log-probabilities, as a tensor or as plain
 * arrays. WebGPU's tensors cannot be read at once, so there the histories must be arrays, and probabilities go unnoticed.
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
  return tf.tidy(() => tf.add(logits, offsetsOf(logits, histories, bias))) as Biased<Logits>;
}
