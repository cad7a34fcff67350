/**
 * Drifting for Layers models.
 * @module @artrip/drifting/layers
 */

import { InputError } from "@artrip/core";
import { checkId, checkLogits, checkOptions, reject } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { driftingLoss } from "./loss";
import { checkDrifting, type DriftingOptions } from "./options";

const CALLER = "crossEntropyWithDrifting";

function refuseProbabilities(outputs: tf.Tensor): void {
  const offFromOne = tf.max(tf.abs(tf.sub(tf.sum(outputs, -1), 1))).dataSync()[0];
  if (offFromOne < 1e-4 && tf.min(outputs).dataSync()[0] >= 0) {
    throw new InputError(
      `${CALLER}: the model's outputs are probabilities, and it needs logits. Remove the last softmax.`,
    );
  }
}

/** Stands in for -Infinity, whose product with a target of 0 would be NaN. */
const BANNED_LOGIT = -1e9;

/**
 * A loss for `model.compile`: the mean cross-entropy of the real positions, plus `alpha` times `driftingLoss`.
 *
 * The model must give `[batch, length, pois]` logits, with no softmax. The targets are one-hot and of that shape.
 * A row of zeros, which is what `tf.oneHot` makes of -1, is padding.
 *
 * @returns A function of the targets and the logits. `fit` disposes what it makes.
 * @example
 * ```js
 * const targets = tf.oneHot([[0, 1, -1]], 2);
 * crossEntropyWithDrifting({ alpha: 0.5 })(targets, tf.zeros([1, 3, 2])).arraySync(); // => 1.0397
 * ```
 */
export function crossEntropyWithDrifting(
  options: DriftingOptions & {
    /** An id whose targets are padding too, if your data has one. */
    padId?: number;
  } = {},
): (targets: tf.Tensor, logits: tf.Tensor) => tf.Scalar {
  checkOptions(CALLER, options, ["alpha", "reduction", "window", "padId"]);
  checkDrifting(CALLER, options);
  const { alpha = 1, reduction, window, padId } = options;
  let isChecked = false;
  return (oneHot, logits) =>
    tf.tidy(() => {
      const [, , pois] = checkLogits(CALLER, logits);
      if (!tf.util.arraysEqual(oneHot.shape, logits.shape))
        reject(CALLER, "targets", `one-hot, of shape [${logits.shape.join(", ")}]`, oneHot);
      if (padId !== undefined) checkId(CALLER, "padId", padId, pois);
      // Reading values back stalls a GPU, so only the first batch is looked at.
      if (!isChecked) refuseProbabilities(logits);
      isChecked = true;

      const targets = tf.mul(
        tf.cast(oneHot, "float32"),
        Float32Array.from({ length: pois }, (_, id) => +(id !== padId)),
      );
      const mask = tf.greater(tf.sum(targets, -1), 0);
      const real = tf.maximum(tf.where(tf.expandDims(mask, -1), logits, tf.zerosLike(targets)), BANNED_LOGIT);
      const surprise = tf.neg(tf.sum(tf.mul(targets, tf.logSoftmax(real))));
      const fit = tf.div(surprise, tf.maximum(tf.sum(targets), 1));
      return tf.add(fit, tf.mul(driftingLoss(logits, { mask, reduction, window }), alpha));
    });
}
