/**
 * Adapting for web-llm. It needs no TensorFlow.js.
 * @module @artrip/adapting/web-llm
 */

import type { WebLlmProcessor } from "@artrip/core";
import { webLlmProcessorOf } from "@artrip/core/internal";
import { type AdaptingProcessorOptions, adaptingRule } from "./rule";

/**
 * A logit processor that replaces the logits $h$ with $\log \mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$, where $C_j$
 * is the confidence at this position. Positions count from the first sampled token.
 *
 * @param options - How to draw. There is no `promptLength`, because web-llm never shows a processor the prompt.
 * @example
 * ```js
 * import { adaptingProcessor } from "@artrip/adapting/web-llm";
 *
 * [...adaptingProcessor().processLogits(Float32Array.of(1, 3, 2))].map(Math.exp); // => [0, 0.7311, 0.2689]
 * ```
 */
export function adaptingProcessor(
  options: Omit<AdaptingProcessorOptions, "promptLength"> = {},
): WebLlmProcessor {
  return webLlmProcessorOf("adaptingProcessor", adaptingRule("adaptingProcessor", options), options);
}
