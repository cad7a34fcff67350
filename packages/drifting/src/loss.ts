import { checkLogits, checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { checkDrifting, type PairOptions } from "./options";

/**
 * Options of {@link driftingLoss}.
 * @expand
 */
export interface DriftingLossOptions extends PairOptions {
  /** `[batch, length]`, 1 at real positions and 0 at padding. By default all positions are real. */
  mask?: tf.Tensor;
}

/** The floor on 1 - Pr. A much smaller one would be lost to float32 rounding next to 1. */
const SMALLEST_GAP = 1e-6;
const EPSILON = 1e-12;

/** Each pair's share of the loss, `[batch, length, length]`. A pair stands there in both orders. */
function pairWeights(real: tf.Tensor2D, { reduction = "mean", window = Infinity }: PairOptions): tf.Tensor {
  const length = real.shape[1];
  const inReach = Float32Array.from({ length: length * length }, (_, index) => {
    const shift = Math.abs(Math.floor(index / length) - (index % length));
    return shift >= 1 && shift <= window ? 1 : 0;
  });
  const pairs = tf.mul(
    tf.mul(tf.expandDims(real, 2), tf.expandDims(real, 1)),
    tf.tensor2d(inReach, [length, length]),
  );
  const divisor = reduction === "mean" ? tf.maximum(tf.sum(pairs, [1, 2], true), 1) : 2;
  // A row with no real position only fills up the batch, so it does not count in the average.
  const sequences = tf.maximum(tf.sum(tf.max(real, 1)), 1);
  return tf.div(pairs, tf.mul(divisor, sequences));
}

/** The rows of `values` with padding and banned ids at 0, scaled to length 1, and the factor that did it. */
function unitRows(values: tf.Tensor3D, counts: tf.Tensor): [tf.Tensor, tf.Tensor] {
  const cleaned = tf.tidy(() => tf.where(counts, values, tf.zerosLike(values)));
  // A cosine ignores scale, and the squares of large logits would overflow.
  const peak = tf.tidy(() => tf.maximum(tf.max(tf.abs(cleaned), 2, true), 1));
  const scaled = tf.div(cleaned, peak);
  cleaned.dispose();
  const inverseNorm = tf.tidy(() => tf.rsqrt(tf.add(tf.sum(tf.square(scaled), 2, true), EPSILON)));
  return [tf.mul(scaled, inverseNorm), tf.div(inverseNorm, peak)];
}

/**
 * Equation 2: a penalty on positions whose logits point the same way, and so tend to pick the same id.
 *
 * $$L = -\sum_{\omega=1}^{m-1} \sum_{i=1}^{m-\omega} \log\left(1 - \frac{\cos(h_i, h_{i+\omega}) + 1}{2}\right)$$
 *
 * It is averaged over the sequences of the batch. A logit of -Infinity counts as 0. Whatever stands in padded
 * positions, NaN included, changes nothing and gets a zero gradient.
 * Memory grows with the logits and with `batch * length * length`.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`.
 * @returns A scalar to add to your loss. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * driftingLoss(tf.tensor2d([[1, 0], [0, 1]])).arraySync(); // => 0.6931
 * ```
 */
export function driftingLoss(logits: tf.Tensor, options: DriftingLossOptions = {}): tf.Scalar {
  checkOptions("driftingLoss", options, ["mask", "reduction", "window"]);
  checkDrifting("driftingLoss", options);
  const { mask } = options;
  const shape = checkLogits("driftingLoss", logits, mask);
  const [batch, length] = shape;
  if (logits.size === 0) return tf.scalar(0);

  // A written-out gradient keeps two tensors of the logits' size, where the tape would keep each step's.
  return tf.customGrad<tf.Scalar>((...args) => {
    const [input, save] = args as [tf.Tensor, tf.GradSaveFunc];
    const values = tf.reshape<tf.Rank.R3>(input, shape);
    const isReal = mask
      ? tf.cast(tf.reshape(mask, [batch, length]), "bool")
      : tf.ones([batch, length], "bool");
    const counts = tf.logicalAnd(tf.expandDims(isReal, 2), tf.notEqual(values, -Infinity));
    const [unit, scale] = tf.tidy(() => unitRows(values, counts));
    const cosines = tf.matMul(unit, unit, false, true);
    const gaps = tf.maximum(tf.mul(tf.sub(1, cosines), 0.5), SMALLEST_GAP);
    const weights = pairWeights(tf.cast(isReal as tf.Tensor2D, "float32"), options);
    save([unit, scale, counts, cosines, gaps, weights]);
    return {
      value: tf.sub<tf.Scalar>(0, tf.sum(tf.mul(tf.log(gaps), weights))),
      gradFunc: (dy, saved) => tf.reshape(gradient(dy, saved), logits.shape),
    };
  })(logits);
}

function gradient(dy: tf.Tensor, [unit, scale, counts, cosines, gaps, weights]: tf.Tensor[]): tf.Tensor {
  // The slope in a cosine is weight / (2 gap), and a row meets each of its cosines twice. At the floor it is 0.
  const aboveFloor = tf.cast(tf.greater(gaps, SMALLEST_GAP), "float32");
  const slopes = tf.mul(tf.div(tf.mul(weights, aboveFloor), gaps), dy);
  // Normalising removes the part along the row itself, which a diagonal term subtracts in the same product.
  const alongRow = tf.mul(tf.sum(tf.mul(slopes, cosines), 2, true), tf.eye(cosines.shape[1] as number));
  const mixing = tf.mul(tf.sub(slopes, alongRow), scale);
  return tf.mul(tf.matMul(mixing, unit), tf.cast(counts, "float32"));
}
