import type { Mechanism } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { driftingLoss } from "./loss";
import { checkDrifting, type DriftingOptions } from "./options";

/**
 * Drifting for a predictor: it adds `alpha` times {@link driftingLoss} to the training loss (Equation 3),
 * $L = L^{Rec} + \alpha L^{Rep}$. The paper's setting is `{ reduction: "sum" }`.
 *
 * @example
 * ```js
 * const logits = tf.tensor3d([[[1, 0], [0, 1]]]);
 * drifting({ alpha: 0.5 }).loss(logits, { mask: tf.ones([1, 2]) }).arraySync(); // => 0.3466
 * ```
 */
export function drifting(options: DriftingOptions = {}): Mechanism {
  checkOptions("drifting", options, ["alpha", "reduction", "window"]);
  checkDrifting("drifting", options);
  const { alpha = 1, reduction = "mean", window } = options;
  return {
    name: "drifting",
    options: { alpha, reduction, ...(window && { window }) },
    replayable: true,
    loss: (logits, { mask }) => tf.mul(driftingLoss(logits, { mask, reduction, window }), alpha),
  };
}
