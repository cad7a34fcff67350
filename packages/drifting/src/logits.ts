import { isDistribution, realRows, sumTolerance } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient";
import { hasHalfFloats } from "./similarities";

/** The logarithm of `[..., ids]` values where the boolean `[..., 1]` says so. A value of 0 keeps a finite gradient. */
export function logarithmWhere(isChance: tf.Tensor, values: tf.Tensor): tf.Tensor {
  return withGradient(
    values,
    () => {
      const raised = tf.add(values, hasHalfFloats() ? 1e-4 : 1e-20);
      return { value: tf.where(isChance, tf.log(raised), values), kept: { isChance, raised } };
    },
    (upstream, { isChance, raised }) => tf.where(isChance, tf.div(upstream, raised), upstream),
  );
}

/** The test of core's `areProbabilities` as a boolean scalar, so that nothing has to be read back. */
function areProbabilities(scores: tf.Tensor, isReal: tf.Tensor): tf.Tensor {
  const ids = scores.shape[scores.rank - 1];
  const addsUp = tf.lessEqual(tf.abs(tf.sub(tf.sum(scores, -1, true), 1)), sumTolerance(ids));
  const isRowOfChances = tf.logicalAnd(addsUp, tf.greaterEqual(tf.min(scores, -1, true), 0));
  const hasFraction = tf.greater(tf.max(tf.mul(scores, tf.sub(1, scores)), -1, true), 0);
  return tf.logicalAnd(
    tf.all(tf.logicalOr(isRowOfChances, tf.logicalNot(isReal))),
    tf.any(tf.logicalAnd(hasFraction, isReal)),
  );
}

/** `[..., ids]` scores as they are, or their logarithm if they are a softmax's output. Call it inside `tf.tidy`. */
export function asLogits(scores: tf.Tensor, mask?: tf.Tensor): tf.Tensor {
  if (scores.size === 0 || realRows(tf.engine(), scores, mask)?.some((row) => !isDistribution(row)))
    return scores;
  const column = scores.shape.with(-1, 1);
  // The tape must not follow this test, whose ops have no gradients.
  const isChance = tf.customGrad(() => {
    const isReal = tf.cast(mask ? tf.reshape(mask, column) : tf.ones(column), "bool");
    return { value: tf.logicalAnd(areProbabilities(scores, isReal), isReal), gradFunc: () => [] };
  })();
  return logarithmWhere(isChance, scores);
}
