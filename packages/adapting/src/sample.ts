import { createRandom } from "@artrip/core";
import { checkOptions, drawFrom, infeasible } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { candidatesAt } from "./candidates";
import type { Confidence } from "./confidence";
import { settingsOf } from "./options";
import type { AdaptingProbabilitiesOptions } from "./probabilities";
import { readSequences } from "./sequences";

/**
 * Options of {@link adaptingSample}.
 * @expand
 */
export interface AdaptingSampleOptions extends AdaptingProbabilitiesOptions {
  /** One seed gives the same draws on every backend. Without one, every call differs. */
  seed?: number;
  /** Draws each sequence's ids without replacement, from left to right. The default is false. */
  distinct?: boolean;
}

/**
 * Draws an id for each position from {@link adaptingProbabilities}: $\hat{p}_j \sim \mathrm{top}_p(\mathrm{softmax}(C_j \cdot h_j))$.
 * $\hat{p}_j$ is the id drawn at position $j$, $h_j$ holds the logits there, and $C_j$ is the confidence.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`. Probabilities are refused.
 * @param confidence - What the logits are multiplied by: one number, or `[positions]`.
 * @param options - How to draw.
 * @returns Int32 ids, `[batch, length]` or `[length]`, with -1 at padding. The caller disposes them, and still
 * owns the arguments.
 * @example
 * ```js
 * const logits = tf.tensor2d([[9, 4, 0], [9, 4, 0]]);
 * adaptingSample(logits, 1, { seed: 0, distinct: true }).arraySync(); // => [0, 1]
 * ```
 */
export function adaptingSample(
  logits: tf.Tensor,
  confidence: Confidence,
  options: AdaptingSampleOptions = {},
): tf.Tensor {
  const caller = "adaptingSample";
  checkOptions(caller, options, ["topP", "seed", "distinct", "mask"]);
  const settings = settingsOf(caller, confidence, options);
  const sequences = readSequences(caller, logits, options.mask);
  const seeded = createRandom(options.seed);

  const shape = logits.shape.slice(0, -1);
  const ids = new Int32Array(tf.util.sizeFromShape(shape)).fill(-1);
  sequences.forEach((slots, sequence) => {
    const random = seeded.split(sequence);
    const pois = logits.shape[logits.rank - 1];
    if (options.distinct && slots.length > pois) {
      throw infeasible(
        `${caller}: ${slots.length} distinct ids were asked for, but only ${pois} exist.`,
        "distinct",
      );
    }
    const banned: number[] = [];
    for (const slot of slots) {
      ids[slot.index] = drawFrom(candidatesAt(slot, settings, banned), random.uniform());
      if (options.distinct) banned.push(ids[slot.index]);
    }
  });
  return tf.tensor(ids, shape, "int32");
}
