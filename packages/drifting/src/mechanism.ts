import type { Mechanism } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { lossOfPairs } from "./loss";
import { checkedDrifting, type DriftingOptions, PAIR_OPTIONS } from "./options";

/**
 * Drifting for a predictor (Equation 3): $L = L^{Rec} + \alpha L^{Rep}$, where $L^{Rec}$ is the cross-entropy and
 * $L^{Rep}$ is {@link driftingLoss}.
 *
 * @param options - The paper's setting is `{ reduction: "sum" }`.
 * @example
 * ```js
 * const logits = tf.tensor3d([[[1, 0], [0, 1]]]);
 * drifting({ alpha: 2 }).loss(logits, { mask: tf.ones([1, 2]) }).arraySync(); // => 0.1798
 * ```
 */
export function drifting(options: DriftingOptions = {}): Mechanism {
  checkOptions("drifting", options, ["alpha", ...PAIR_OPTIONS]);
  const { alpha, pairs } = checkedDrifting("drifting", options);
  return {
    name: "drifting",
    options: { alpha, ...pairs },
    replayable: true,
    loss: (logits, { mask }) => tf.mul(lossOfPairs(logits, mask, pairs), alpha),
  };
}
