import type { Mechanism } from "@artrip/core";
import {
  checkLogits,
  checkNumber,
  checkOptions,
  realRows,
  refuseProbabilities,
  reject,
} from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/** The floor on 1 - p, which keeps the loss finite when the model is sure of a repeat. */
const SMALLEST_GAP = 1e-6;

/** `[batch, length, pois]`, 1 where an id is an earlier target and not this position's own. */
function negativeCandidates(targets: tf.Tensor, real: tf.Tensor, [batch, length, pois]: number[]): tf.Tensor {
  // The wasm backend's oneHot is wrong when asked for floats.
  const isTarget = tf.mul(tf.cast(tf.oneHot(targets, pois), "float32"), real);
  const isEarlier = Float32Array.from(
    { length: length * length },
    (_, at) => +(at % length < Math.floor(at / length)),
  );
  const timesSeen = tf.matMul(tf.tile(tf.tensor(isEarlier, [1, length, length]), [batch, 1, 1]), isTarget);
  return tf.mul(tf.minimum(timesSeen, 1), tf.sub(real, isTarget));
}

/**
 * Token-level unlikelihood (Welleck et al., 2020): $-\sum_{c \in C_t} \log(1 - p_t(c))$, averaged over the real
 * positions $t$. $C_t$ holds the targets before $t$, less the target at $t$, and $p_t$ is the softmax of its logits.
 * Padding changes nothing.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`.
 * @param targets - The real ids, as int32 `[batch, length]` or `[length]`.
 * @returns A scalar to add to your loss. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * unlikelihoodLoss(tf.zeros([2, 2]), tf.tensor1d([0, 1], "int32")).arraySync(); // => 0.3466
 * ```
 */
export function unlikelihoodLoss(
  logits: tf.Tensor,
  targets: tf.Tensor,
  options: {
    /** `[batch, length]`, 1 at real positions and 0 at padding. By default all positions are real. */
    mask?: tf.Tensor;
  } = {},
): tf.Scalar {
  checkOptions("unlikelihoodLoss", options, ["mask"]);
  const { mask } = options;
  const shape = checkLogits("unlikelihoodLoss", logits, mask);
  const [batch, length, pois] = shape;
  if (targets?.dtype !== "int32" || targets.shape.join() !== logits.shape.slice(0, -1).join()) {
    reject(
      "unlikelihoodLoss",
      "targets",
      `an int32 tensor of shape [${logits.shape.slice(0, -1).join(", ")}]`,
      targets,
    );
  }
  refuseProbabilities("unlikelihoodLoss", realRows(tf.engine(), logits, mask) ?? []);
  // With one id there is nothing else to prefer.
  if (logits.size === 0 || pois === 1) return tf.scalar(0);

  return tf.customGrad<tf.Scalar>((_, save) => {
    const isReal = tf.cast(tf.reshape(mask ?? tf.ones(targets.shape), [batch, length, 1]), "bool");
    const real = tf.cast(isReal, "float32");
    const values = tf.reshape(logits, shape);
    const probabilities = tf.softmax(tf.where(isReal, values, tf.zerosLike(values)));
    const gaps = tf.maximum(tf.sub(1, probabilities), SMALLEST_GAP);
    const candidates = negativeCandidates(tf.reshape(targets, [batch, length]), real, shape);
    const weights = tf.div(candidates, tf.maximum(tf.sum(real), 1));
    (save as tf.GradSaveFunc)([probabilities, tf.div(tf.mul(weights, probabilities), gaps)]);
    return {
      value: tf.sub(0, tf.sum(tf.mul(tf.log(gaps), weights))),
      gradFunc: (dy, [p, odds]) =>
        tf.reshape(tf.mul(tf.sub(odds, tf.mul(p, tf.sum(odds, 2, true))), dy), logits.shape),
    };
  })(logits);
}

/**
 * {@link unlikelihoodLoss} for a predictor: it adds `alpha` times that to the training loss.
 *
 * @example
 * ```js
 * const batch = { targets: tf.tensor2d([[0, 1]], [1, 2], "int32"), mask: tf.ones([1, 2]) };
 * unlikelihood({ alpha: 2 }).loss(tf.zeros([1, 2, 2]), batch).arraySync(); // => 0.6931
 * ```
 */
export function unlikelihood(
  options: {
    /** The term's weight beside the cross-entropy. The default is 1, and 0 turns it off. */
    alpha?: number;
  } = {},
): Mechanism {
  checkOptions("unlikelihood", options, ["alpha"]);
  const { alpha = 1 } = options;
  checkNumber("unlikelihood", "alpha", alpha, "a finite number from 0 up");
  return {
    name: "unlikelihood",
    options: { alpha },
    replayable: true,
    loss: (logits, { targets, mask }) => tf.mul(unlikelihoodLoss(logits, targets, { mask }), alpha),
  };
}
