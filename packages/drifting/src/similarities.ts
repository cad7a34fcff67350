import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient";

/** One meaning of Pr, the chance that two positions pick the same id. */
interface Similarity {
  /**
   * 1 - Pr for every pair of positions, `[batch, length, length]`, from `[batch, length, ids]` logits and a boolean
   * `[batch, length, 1]` that is false at padding. One sequence may lack the batch axis.
   * The gradient counts on both orders of a pair weighing the same.
   */
  gaps(logits: tf.Tensor, isReal?: tf.Tensor): tf.Tensor;
  /** The floor on 1 - Pr, which keeps its logarithm finite. */
  smallestGap(): number;
  /** The weight of the whole loss, such that an `alpha` of 1 is a good start. */
  weight: number;
}

/**
 * On some phones WebGL has 16-bit floats, which reach only 65,504 and have three digits.
 * The backend's own `floatPrecision` cannot tell: it says 16 on 32-bit WebGL too.
 */
export const hasHalfFloats = (): boolean =>
  tf.getBackend() === "webgl" && !tf.env().getBool("WEBGL_RENDER_FLOAT32_ENABLED");

/** A draw at this temperature is nearly the greedy pick, so the loss leaves the rest of the ranking alone. */
const TEMPERATURE = 0.25;

const collision: Similarity = {
  weight: 2.5,
  smallestGap: () => 1e-3,
  gaps: (logits, isReal) =>
    withGradient(
      logits,
      () => {
        const chances = tf.tidy(() => {
          const real = isReal ? tf.where(isReal, logits, tf.zerosLike(logits)) : logits;
          // Makes -Infinity and -1e9 the same ban, and keeps the division from overflowing.
          const limit = hasHalfFloats() ? 8e3 : 1e9;
          return tf.softmax(tf.mul(tf.clipByValue(real, -limit, limit), 1 / TEMPERATURE));
        });
        const collisions = tf.matMul(chances, chances, false, true);
        return { value: tf.sub(1, collisions), kept: { chances, collisions } };
      },
      (upstream, { chances, collisions }) => {
        // A position meets each of its pairs twice. The softmax then takes away the mean slope of its ids.
        const slopes = tf.mul(upstream, -2 / TEMPERATURE);
        const meanSlope = tf.sum(tf.mul(slopes, collisions), -1, true);
        return tf.mul(chances, tf.sub(tf.matMul(slopes, chances), meanSlope));
      },
    ),
};

/** The rows of `logits`, with 0 for what is not counted, scaled to length 1, and the factor that did it. */
function unitRows(
  logits: tf.Tensor,
  isReal?: tf.Tensor,
): [unit: tf.Tensor, scale: tf.Tensor, isCounted: tf.Tensor] {
  const epsilon = hasHalfFloats() ? 1e-4 : 1e-12;
  // The simd backend does the same in one kernel, which skips the padding.
  if (tf.getKernel("UnitRows", tf.getBackend()))
    return tf.engine().runKernel("UnitRows", { logits, ...(isReal && { isReal }) }, { epsilon });
  const isAllowed = tf.notEqual(logits, -Infinity);
  const isCounted = isReal ? tf.logicalAnd(isReal, isAllowed) : isAllowed;
  const cleaned = tf.tidy(() => tf.where(isCounted, logits, tf.zerosLike(logits)));
  // A cosine ignores scale, and the squares of large logits would overflow.
  const peak = tf.tidy(() => tf.maximum(tf.max(tf.abs(cleaned), -1, true), 1));
  const scaled = tf.div(cleaned, peak);
  cleaned.dispose();
  const inverseNorm = tf.tidy(() => tf.rsqrt(tf.add(tf.sum(tf.square(scaled), -1, true), epsilon)));
  return [tf.mul(scaled, inverseNorm), tf.div(inverseNorm, peak), isCounted];
}

/** Equation 2: Pr is (cos + 1) / 2. A logit of -Infinity counts as 0. */
const paper: Similarity = {
  weight: 1,
  // A much smaller floor would be lost to rounding next to 1.
  smallestGap: () => (hasHalfFloats() ? 1e-3 : 1e-6),
  gaps: (logits, isReal) =>
    withGradient(
      logits,
      () => {
        const [unit, scale, isCounted] = tf.tidy(() => unitRows(logits, isReal));
        const cosines = tf.matMul(unit, unit, false, true);
        return { value: tf.mul(tf.sub(1, cosines), 0.5), kept: { unit, scale, cosines, isCounted } };
      },
      (upstream, { unit, scale, cosines, isCounted }) => {
        // A gap falls at half the rate of its cosine, and a position meets each of its pairs twice.
        const slopes = tf.neg(upstream);
        // Normalising removes the part along the row itself, which a diagonal term subtracts in the same product.
        const alongRow = tf.mul(
          tf.sum(tf.mul(slopes, cosines), -1, true),
          tf.eye(cosines.shape[1] as number),
        );
        const mixing = tf.mul(tf.sub(slopes, alongRow), scale);
        return tf.mul(tf.matMul(mixing, unit), tf.cast(isCounted, "float32"));
      },
    ),
};

export const SIMILARITIES = { collision, paper };
