import { checkLogits, checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient";
import { asLogits } from "./logits";
import { checkedDrifting, PAIR_OPTIONS, type PairOptions } from "./options";
import { pairWeights } from "./pairs";
import { SIMILARITIES } from "./similarities";

/**
 * Options of {@link driftingLoss}.
 * @expand
 */
export interface DriftingLossOptions extends PairOptions {
  /** `[batch, length]`, 1 at real positions and 0 at padding. By default all positions are real. */
  mask?: tf.Tensor;
}

/** The sum of `-weights * log(gaps)`. A gap under `floor` counts as `floor`, and gets no gradient. */
function surprise(gaps: tf.Tensor, weights: tf.Tensor, floor: number): tf.Tensor {
  return withGradient(
    gaps,
    () => {
      const floored = tf.maximum(gaps, floor);
      return { value: tf.sub(0, tf.sum(tf.mul(tf.log(floored), weights))), kept: { floored, weights } };
    },
    (upstream, { floored, weights }) => {
      const isAboveFloor = tf.cast(tf.greater(floored, floor), "float32");
      return tf.mul(tf.div(tf.mul(weights, isAboveFloor), floored), tf.neg(upstream));
    },
  );
}

/** {@link driftingLoss} for values that are known to be logits. */
export function lossOfPairs(
  logits: tf.Tensor,
  mask: tf.Tensor | undefined,
  pairs: ReturnType<typeof checkedDrifting>["pairs"],
): tf.Scalar {
  const shape = checkLogits("driftingLoss", logits, mask);
  if (logits.size === 0) return tf.scalar(0);
  const { gaps, smallestGap, weight } = SIMILARITIES[pairs.similarity];
  return tf.tidy(() => {
    const isReal = mask && tf.cast(tf.reshape(mask, logits.shape.with(-1, 1)), "bool");
    return surprise(gaps(logits, isReal), pairWeights(shape, isReal, weight, pairs), smallestGap());
  }) as tf.Scalar;
}

/**
 * A penalty on positions of one sequence that are about to pick the same id. Add it to your training loss.
 *
 * $$L = -\frac{2.5}{|S|} \sum_{(i, j) \in S} \log\left(1 - \mathrm{Pr}_{ij}\right), \qquad \mathrm{Pr}_{ij} = \mathrm{softmax}(4 h_i) \cdot \mathrm{softmax}(4 h_j)$$
 *
 * $h_i$ holds the logits of position $i$, and $S$ is the set of pairs of real positions. $\mathrm{Pr}_{ij}$ is the chance
 * that two positions draw the same id at temperature 0.25. $L$ is averaged over the sequences of the batch.
 *
 * It depends on the distributions alone, so logits and log-probabilities give the same loss, and so do bans written as
 * -Infinity and as -1e9. Whatever stands in padded positions, NaN included, changes nothing and gets a zero gradient.
 * A softmax's output is recognised by its values, and gets the loss of its logarithm.
 * Memory grows with the logits and with `batch * length * length`.
 *
 * With `similarity: "paper"` it is the paper's Equation 2: $\mathrm{Pr}_{ij} = (\cos(h_i, h_j) + 1) / 2$, with no factor of 2.5.
 *
 * @param logits - `[batch, length, ids]`, or `[length, ids]` for one sequence: the scores before a softmax. A next-item
 * model's `[batch, ids]` is not a sequence. Give that model `repeatBiasLayer` from `@artrip/penalties/layers`.
 * @param options - The padding, and how pairs are compared.
 * @returns A scalar to add to your loss. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * driftingLoss(tf.tensor2d([[1, 0], [0, 1]])).arraySync(); // => 0.0899
 * driftingLoss(tf.tensor2d([[1, 0], [1, 0]])).arraySync(); // => 8.358
 * ```
 */
export function driftingLoss(logits: tf.Tensor, options: DriftingLossOptions = {}): tf.Scalar {
  checkOptions("driftingLoss", options, ["mask", ...PAIR_OPTIONS]);
  const { pairs } = checkedDrifting("driftingLoss", options);
  const { mask } = options;
  checkLogits("driftingLoss", logits, mask);
  return tf.tidy(() => lossOfPairs(asLogits(logits, mask), mask, pairs));
}
