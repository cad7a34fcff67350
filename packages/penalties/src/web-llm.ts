/**
 * Penalties for web-llm. They need no TensorFlow.js.
 * @module @artrip/penalties/web-llm
 */

import type { WebLlmProcessor } from "@artrip/core";
import { webLlmProcessorOf } from "@artrip/core/internal";
import { type RepetitionOptions, repetitionRule } from "./repetition";

/**
 * Stops loops in web-llm: put it in the `logitProcessorRegistry`. With no options it applies `penalizePhrases`, so a
 * token loses more, the longer the phrase that it would repeat.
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
  return webLlmProcessorOf("repetitionProcessor", repetitionRule("repetitionProcessor", options), options);
}
