import { createRandom, type History } from "@artrip/core";
import { checkOptions, drawFrom, historyRows } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { candidatesAfter, STEP_OPTIONS, type StepOptions } from "./next";

/**
 * Draws the next id in step-by-step generation, from $\mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$.
 * With `distinct` it never draws an id of the history, and is an error if no other is left.
 *
 * @param logits - One position's `[batch, pois]` or `[pois]`.
 * @returns Int32 ids, `[batch]` or a scalar. The caller disposes them, and still owns the logits.
 * @example
 * ```js
 * adaptingStep(tf.tensor1d([9, 8, 0]), [0], { distinct: true, seed: 0 }).arraySync(); // => 1
 * ```
 */
export function adaptingStep(
  logits: tf.Tensor,
  history: History,
  options: StepOptions & {
    /** Pass the same seed at every step: the draw also depends on the history's length. Without one, every call differs. */
    seed?: number;
  } = {},
): tf.Tensor {
  checkOptions("adaptingStep", options, [...STEP_OPTIONS, "seed"]);
  const candidatesOf = candidatesAfter("adaptingStep", options);
  const rows = historyRows("adaptingStep", logits, history);
  const [values, pois] = [logits.dataSync<"float32">(), logits.shape[logits.rank - 1]];
  const random = createRandom(options.seed);
  const ids = rows.map((earlier, row) => {
    const candidates = candidatesOf(values.subarray(row * pois, (row + 1) * pois), earlier);
    return drawFrom(candidates, random.split(row).split(earlier.length).uniform());
  });
  return tf.tensor(ids, logits.shape.slice(0, -1), "int32");
}
