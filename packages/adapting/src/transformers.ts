/**
 * Adapting for transformers.js. It needs no TensorFlow.js backend.
 * @module @artrip/adapting/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { checkOptions, processorOf } from "@artrip/core/internal";
import { candidatesAfter, STEP_OPTIONS, type StepOptions } from "./next";

/**
 * A logits processor that replaces the logits with $\log \mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$.
 * Put it last in `logits_processor`, and pass `do_sample: true, top_k: 0` so that `generate` draws from exactly that.
 * Tokens may recur unless you ask for `distinct`, which counts the prompt too.
 *
 * @example
 * ```js
 * const logits = { dims: [1, 3], data: Float32Array.of(1, 3, 2), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * [...adaptingProcessor({ distinct: true, topP: 1 })([[1n]], logits).data].map(Math.exp); // => [0.2689, 0, 0.7311]
 * ```
 */
export function adaptingProcessor(options: StepOptions = {}): LogitsProcessor {
  checkOptions("adaptingProcessor", options, STEP_OPTIONS);
  const candidatesOf = candidatesAfter("adaptingProcessor", options);
  return processorOf("adaptingProcessor", (scores, history) => {
    const { ids, probabilities } = candidatesOf(scores, history);
    scores.fill(-Infinity);
    for (let rank = 0; rank < ids.length; rank++) scores[ids[rank]] = Math.log(probabilities[rank]);
  });
}
