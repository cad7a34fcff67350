/**
 * Penalties for transformers.js. They need no TensorFlow.js.
 * @module @artrip/penalties/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { processorOf } from "@artrip/core/internal";
import { type RepetitionOptions, repetitionRule } from "./repetition";

export type { RepetitionOptions };

/**
 * Stops loops in `generate`: put it in the `logits_processor` list. A token loses for repeating a phrase that the model
 * wrote freely, and nothing for one that it copied or was sure of. Once a loop is under way, its tokens lose more with
 * each copy. The processor finds each prompt's end by itself, so one serves any number of calls, also at once.
 *
 * @param options - The strength, further rules, and which tokens count.
 * @example
 * ```js
 * import { repetitionProcessor } from "@artrip/penalties/transformers";
 *
 * // With a pipeline: await write(prompt, { logits_processor: [repetitionProcessor()] })
 * // Here, a stand-in for a model that would write token 0 for ever, with the end token 1 far behind.
 * const logits = { dims: [1, 2], data: Float32Array.of(9, 0), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * const processor = repetitionProcessor();
 * const ids = [0n];
 * while (processor([ids], logits).data[0] > 0) ids.push(0n);
 * ids.length < 100; // => true
 * ```
 */
export function repetitionProcessor(options: RepetitionOptions = {}): LogitsProcessor {
  return processorOf("repetitionProcessor", repetitionRule("repetitionProcessor", options));
}
