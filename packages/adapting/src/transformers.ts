/**
 * Adapting for transformers.js. It needs no TensorFlow.js.
 * @module @artrip/adapting/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { conflict, processorOf } from "@artrip/core/internal";
import { type AdaptingProcessorOptions, adaptingRule } from "./rule";

export type { AdaptingProcessorOptions };

/**
 * Top-p sampling for `generate`. It replaces the logits $h$ with $\log \mathrm{top}_p(\mathrm{softmax}(C_j \cdot h))$,
 * where $C_j$ is the confidence at this position. Put it last in `logits_processor`.
 *
 * Pass `draw: true` here and `do_sample: false` to `generate`. The draw is then exact and can be seeded.
 * With `do_sample: true`, `generate` draws by itself, from at most `top_k` of the kept tokens.
 * It refuses to go on if a later processor has banned all that it kept, as Whisper's own do with `return_timestamps`.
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
  const caller = "adaptingProcessor";
  const rule = adaptingRule(caller, options);
  // When every id is banned, `generate` picks id 0. This holds the length of each row at which that would show it.
  const zeroBannedAt = new WeakMap<object, number>();
  return processorOf(caller, (scores, history, row) => {
    if (zeroBannedAt.get(history) === history.length - 1 && Number(history[history.length - 1]) === 0) {
      throw conflict(
        `${caller}: a later processor banned every token that this one kept, so it must come last. Whisper adds its own ` +
          "after it when return_timestamps is on: turn that off, or sample with do_sample and leave this processor out.",
      );
    }
    rule(scores, history, row);
    zeroBannedAt.set(history, scores[0] === -Infinity ? history.length : NaN);
  });
}
