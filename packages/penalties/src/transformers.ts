/**
 * Penalties for transformers.js. They need no TensorFlow.js.
 * @module @artrip/penalties/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { processorOf } from "@artrip/core/internal";
import { type RepetitionOptions, repetitionRule } from "./repetition";

export type { RepetitionOptions };

/**
 * Stops loops in `generate`: put it in the `logits_processor` list. With no options it applies `penalizePhrases`, so a
 * token loses more, the longer the phrase that it would repeat. It keeps no state, so one serves any number of calls.
 *
 * @param options - The strength, further rules, and which tokens count.
 * @example
 * ```js
 * import { repetitionProcessor } from "@artrip/penalties/transformers";
 *
 * const logits = { dims: [1, 4], data: new Float32Array(4), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * [...repetitionProcessor()([[0n, 1n, 2n, 0n, 1n]], logits).data]; // => [-0.24, -0.24, -0.72, 0]
 * ```
 */
export function repetitionProcessor(options: RepetitionOptions = {}): LogitsProcessor {
  return processorOf("repetitionProcessor", repetitionRule("repetitionProcessor", options));
}
