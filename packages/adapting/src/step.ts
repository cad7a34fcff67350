import type { History, Ids } from "@artrip/core";
import { checkOptions, historyRows, refuseProbabilities, valuesOf } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { nextOf, STEP_OPTIONS, type StepOptions } from "./next";
import { adaptingStep as plainStep } from "./plain";

/**
 * Draws the next id from $\mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$, where $h$ holds the logits and $C_j$ is the
 * confidence at this position. With `distinct` it never draws an id of the history, and is an error if no other is left.
 *
 * @param logits - One position's `[batch, pois]` or `[pois]`: a tensor, or else a Float32Array. Probabilities are refused.
 * @param history - The ids so far, in a list for each row of a batch. Negative ids are passed over.
 * @param options - How to draw.
 * @returns For a tensor, int32 ids, `[batch]` or a scalar, which the caller disposes. For a Float32Array, a number.
 * @example
 * ```js
 * import { adaptingStep } from "@artrip/adapting";
 *
 * adaptingStep(tf.tensor1d([9, 8, 0]), [0], { distinct: true, seed: 0 }).arraySync(); // => 1
 * ```
 */
export function adaptingStep<Logits extends tf.Tensor | Float32Array>(
  logits: Logits,
  history: History,
  options?: StepOptions,
): Logits extends Float32Array ? number : tf.Tensor;
export function adaptingStep(
  logits: tf.Tensor | Float32Array,
  history: History,
  options: StepOptions = {},
): tf.Tensor | number {
  if (logits instanceof Float32Array) return plainStep(logits, history as Ids, options);
  checkOptions("adaptingStep", options, STEP_OPTIONS);
  const { draw } = nextOf("adaptingStep", options);
  const histories = historyRows("adaptingStep", logits, history);
  const values = valuesOf("adaptingStep", "logits", logits) as Float32Array;
  const pois = logits.shape[logits.rank - 1];
  const rows = histories.map((_, row) => values.subarray(row * pois, (row + 1) * pois));
  refuseProbabilities("adaptingStep", rows);
  const ids = rows.map((scores, row) => draw(scores, histories[row], row));
  return tf.tensor(ids, logits.shape.slice(0, -1), "int32");
}
