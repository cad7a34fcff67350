import { checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { candidatesAt } from "./candidates";
import { type Confidence, confidenceAt } from "./confidence";
import { type NucleusOptions, settingsOf } from "./options";
import { readSequences } from "./sequences";

/**
 * Options of {@link adaptingProbabilities}.
 * @expand
 */
export interface AdaptingProbabilitiesOptions extends NucleusOptions {
  /** `[batch, length]`, 1 at real positions and 0 at padding. By default all positions are real. */
  mask?: tf.Tensor;
}

/**
 * What each position is drawn from: $\mathrm{softmax}(C_j \cdot h_j)$, cut to the shortest run of best ids
 * whose mass reaches `topP`, and renormalised. $h_j$ holds the logits at position $j$, and $C_j$ is the confidence there.
 *
 * Ties go to the lower id. A logit of -Infinity and a padded position get probability 0. NaN is an error.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`. Probabilities are refused.
 * @param confidence - What the logits are multiplied by: one number, or `[positions]`.
 * @param options - The cut and the padding.
 * @returns A new tensor of the logits' shape. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * adaptingProbabilities(tf.tensor2d([[1, 3, 2]]), 1).arraySync(); // => [[0, 0.7311, 0.2689]]
 * ```
 */
export function adaptingProbabilities<Logits extends tf.Tensor>(
  logits: Logits,
  confidence: Confidence,
  options: AdaptingProbabilitiesOptions = {},
): Logits {
  const caller = "adaptingProbabilities";
  checkOptions(caller, options, ["topP", "mask"]);
  const settings = settingsOf(caller, confidence, options);

  const slots = readSequences(caller, logits, options.mask).flat();
  const values = new Float32Array(logits.size);
  for (const slot of slots) {
    const { ids, probabilities } = candidatesAt(slot, settings);
    for (const [rank, id] of ids.entries())
      values[slot.index * slot.scores.length + id] = probabilities[rank];
  }

  return tf.customGrad<Logits>((...args) => {
    const value = tf.tensor(values, logits.shape) as Logits;
    (args[1] as tf.GradSaveFunc)([value]);
    // A softmax's gradient over the kept ids, which a small change does not alter.
    const gradFunc = (dy: Logits, [kept]: tf.Tensor[]) => {
      const length = logits.shape[logits.rank - 2];
      const factors = Array.from({ length }, (_, position) => [confidenceAt(settings.confidence, position)]);
      return tf.mul(tf.mul(kept, tf.sub(dy, tf.sum(tf.mul(dy, kept), -1, true))), factors);
    };
    return { value, gradFunc };
  })(logits);
}
