/**
 * Adapting on plain arrays. It needs no TensorFlow.js.
 * @module @artrip/adapting/plain
 */

import type { Ids } from "@artrip/core";
import { checkOptions, checkStep } from "@artrip/core/internal";
import { nextOf, STEP_OPTIONS, type StepOptions } from "./next";

/**
 * Draws the next id from $\mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$, where $h$ holds the logits and $C_j$ is the
 * confidence at this position. With `distinct` it never draws an id of the history, and is an error if no other is left.
 *
 * @param logits - The next position's `[ids]` logits. Probabilities are refused.
 * @param history - The ids so far. Those outside the vocabulary are passed over.
 * @param options - How to draw.
 * @returns The id.
 * @example
 * ```js
 * import { adaptingStep } from "@artrip/adapting/plain";
 *
 * adaptingStep(Float32Array.of(9, 8, 0), [0], { distinct: true, seed: 0 }); // => 1
 * ```
 */
export function adaptingStep(logits: Float32Array, history: Ids, options: StepOptions = {}): number {
  checkOptions("adaptingStep", options, STEP_OPTIONS);
  checkStep("adaptingStep", logits, history);
  return nextOf("adaptingStep", options).draw(logits, history, 0);
}
