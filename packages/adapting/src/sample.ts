import { createRandom, InputError } from "@artrip/core";
import { checkOptions, checkScores, drawFrom, nucleus, withBans } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { type Confidence, confidenceAt, readConfidence } from "./confidence";
import { checkDraw, checkedTopP } from "./options";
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
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`.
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
  checkDraw(caller, options);
  const topP = checkedTopP(caller, options);
  const confidences = readConfidence(caller, confidence);
  const sequences = readSequences(caller, logits, options.mask);
  const seeded = createRandom(options.seed);

  const shape = logits.shape.slice(0, -1);
  const ids = new Int32Array(tf.util.sizeFromShape(shape)).fill(-1);
  sequences.forEach((slots, sequence) => {
    const random = seeded.split(sequence);
    const drawn: number[] = [];
    for (const { position, index, scores, where } of slots) {
      if (options.distinct && slots.length > scores.length) {
        throw new InputError(
          `${caller}: ${slots.length} distinct ids were asked for, but only ${scores.length} exist.`,
        );
      }
      const allowed = options.distinct ? withBans(scores, drawn) : scores;
      checkScores(caller, allowed, where);
      const candidates = nucleus(allowed, { confidence: confidenceAt(confidences, position), topP });
      ids[index] = drawFrom(candidates, random.uniform());
      drawn.push(ids[index]);
    }
  });
  return tf.tensor(ids, shape, "int32");
}
