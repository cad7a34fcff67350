/**
 * Penalties for web-llm. They need no TensorFlow.js.
 * @module @artrip/penalties/web-llm
 */

import type { WebLlmProcessor } from "@artrip/core";
import { checkOptions, webLlmProcessorOf } from "@artrip/core/internal";
import { REPETITION_OPTIONS, type RepetitionOptions, repetitionRule } from "./repetition";

/**
 * Stops loops in web-llm: put it in the `logitProcessorRegistry`. It applies the same rule as the
 * processor for transformers.js. With a worker, give the registry to its handler.
 *
 * @param options - The strength, further rules, and which tokens count. There is no `promptLength`, because web-llm
 * never shows a processor the prompt.
 * @example
 * ```js
 * import { repetitionProcessor } from "@artrip/penalties/web-llm";
 *
 * const processor = repetitionProcessor();
 * for (const token of [0, 1, 2, 0, 1]) processor.processSampledToken(token);
 * [...processor.processLogits(new Float32Array(4))]; // => [-0.24, -0.24, -0.72, 0]
 * ```
 */
export function repetitionProcessor(options: Omit<RepetitionOptions, "promptLength"> = {}): WebLlmProcessor {
  const caller = "repetitionProcessor";
  checkOptions<RepetitionOptions>(caller, options, REPETITION_OPTIONS);
  return webLlmProcessorOf(caller, repetitionRule(caller, { ...options, promptLength: 0 }), options);
}
