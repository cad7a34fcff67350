/**
 * Guiding for web-llm. It needs no TensorFlow.js.
 * @module @artrip/guiding/web-llm
 */

import type { WebLlmProcessor } from "@artrip/core";
import { webLlmProcessorOf } from "@artrip/core/internal";
import { type GuidingProcessorOptions, guidingRule } from "./rule";

/**
 * A logit processor that adds $s \cdot \log(1 + P_M^\top)$, as `guideLogProbs` does. $P_M$ is the guidance matrix of
 * the sequences. Positions count from the first sampled token, because web-llm never shows a processor the prompt.
 *
 * @param sequences - Example sequences of token ids, without padding.
 * @param options - The strength $s$.
 * @example
 * ```js
 * import { guidingProcessor } from "@artrip/guiding/web-llm";
 *
 * [...guidingProcessor([[0, 1]]).processLogits(Float32Array.of(-1, -1))]; // => [-0.3069, -1]
 * ```
 */
export function guidingProcessor(
  sequences: readonly (readonly number[])[],
  options: GuidingProcessorOptions = {},
): WebLlmProcessor {
  return webLlmProcessorOf("guidingProcessor", guidingRule("guidingProcessor", sequences, options));
}
