/**
 * Guiding for transformers.js. It needs no TensorFlow.js backend.
 * @module @artrip/guiding/transformers
 */

import type { LogitsProcessor } from "@artrip/core";
import { checkId, checkNumber, checkOptions, processorOf, reject } from "@artrip/core/internal";
import { sharesByPosition } from "./shares";

/**
 * A logits processor that adds $s \cdot \log(1 + P_M^\top)$, as `guideLogProbs` does. It keeps only the entries of
 * the matrix that are not 0, since a vocabulary is large. Positions count from the start of the prompt.
 *
 * @param sequences - Example sequences of token ids, without padding.
 * @param options - The strength $s$.
 * @example
 * ```js
 * const logits = { dims: [1, 2], data: Float32Array.of(-1, -1), clone: () => ({ ...logits, data: logits.data.slice() }) };
 * [...guidingProcessor([[0, 1]])([[0n]], logits).data]; // => [-1, -0.3069]
 * ```
 */
export function guidingProcessor(
  sequences: readonly (readonly number[])[],
  options: {
    /** The default is 1, and 0 changes nothing. */
    strength?: number;
  } = {},
): LogitsProcessor {
  const caller = "guidingProcessor";
  checkOptions(caller, options, ["strength"]);
  const { strength = 1 } = options;
  checkNumber(caller, "strength", strength, "a finite number from 0 up");
  if (!Array.isArray(sequences) || !sequences.every(Array.isArray))
    reject(caller, "sequences", "an array of arrays of ids", sequences);

  // The size of the vocabulary is known only once there are logits.
  const shares = sharesByPosition(caller, sequences, Number.MAX_SAFE_INTEGER);
  return processorOf(caller, (scores, history) => {
    for (const [id, share] of shares[history.length] ?? []) {
      checkId(caller, "each token of sequences", id, scores.length);
      scores[id] += strength * Math.log1p(share);
    }
  });
}
