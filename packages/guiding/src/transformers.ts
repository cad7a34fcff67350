/**
 * Guiding for transformers.js. It needs no TensorFlow.js.
 * @module @artrip/guiding/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { processorOf } from "@artrip/core/internal";
import { type GuidingProcessorOptions, guidingRule } from "./rule";

export type { GuidingProcessorOptions };

/**
 * A logits processor that adds $s \cdot \log(1 + P_M^\top)$, as `guideLogProbs` does. It keeps only the entries of
 * the matrix that are not 0, since a vocabulary is large. $P_M$ is the guidance matrix of the sequences.
 * Positions count from the start of the prompt.
 *
 * @param sequences - Example sequences of token ids, without padding.
 * @param options - The strength $s$.
 * @example
 * ```js
 * import { guidingProcessor } from "@artrip/guiding/transformers";
 *
 * const logits = { dims: [1, 2], data: Float32Array.of(-1, -1), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * [...guidingProcessor([[0, 1]])([[0n]], logits).data]; // => [-1, -0.3069]
 * ```
 */
export function guidingProcessor(
  sequences: readonly (readonly number[])[],
  options: GuidingProcessorOptions = {},
): LogitsProcessor {
  return processorOf("guidingProcessor", guidingRule("guidingProcessor", sequences, options));
}
