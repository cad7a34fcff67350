/**
 * Adapting for transformers.js. It needs no TensorFlow.js.
 * @module @artrip/adapting/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { processorOf } from "@artrip/core/internal";
import { type AdaptingProcessorOptions, adaptingRule } from "./rule";

export type { AdaptingProcessorOptions };

/**
 * Top-p sampling for `generate`. It replaces the logits $h$ with $\log \mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$,
 * where $C_j$ is the confidence at this position. Put it last in `logits_processor`.
 *
 * Pass `draw: true` here and `do_sample: false` to `generate`. The draw is then exact and can be seeded.
 * With `do_sample: true`, `generate` draws by itself, from at most `top_k` of the kept tokens.
 *
 * @param options - How to draw. `distinct` never bans the only token that an earlier processor left.
 * @example
 * ```js
 * import { adaptingProcessor } from "@artrip/adapting/transformers";
 *
 * const logits = { dims: [1, 3], data: Float32Array.of(1, 3, 2), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * [...adaptingProcessor()([[1n]], logits).data].map(Math.exp); // => [0, 0.7311, 0.2689]
 * ```
 */
export function adaptingProcessor(options: AdaptingProcessorOptions = {}): LogitsProcessor {
  return processorOf("adaptingProcessor", adaptingRule("adaptingProcessor", options));
}
