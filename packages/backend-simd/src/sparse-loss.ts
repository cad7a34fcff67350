import * as tf from "@tensorflow/tfjs-core";

/**
 * Layers' `sparseCategoricalCrossentropy`, with the same roundings. The original divides, clips and takes the logarithm
 * of every class's probability before it picks the target's. Picking first saves half the passes.
 *
 * @param targets - `[..., 1]` class numbers. One that is out of range adds no loss.
 * @param probabilities - `[..., classes]`.
 */
export function sparseCrossEntropy(targets: tf.Tensor, probabilities: tf.Tensor): tf.Tensor {
  return tf.tidy(() => {
    const [rows, classes] = [probabilities.shape.slice(0, -1), probabilities.shape.at(-1) as number];
    const epsilon = tf.backend().epsilon();
    const clip = (x: tf.Tensor) => tf.clipByValue(x, epsilon, 1 - epsilon);
    const ids = tf.reshape(tf.cast(tf.floor(targets), "int32"), rows);
    const clipped = clip(probabilities);
    const picked = tf.sum(tf.mul(clipped, tf.oneHot(ids, classes, 1, 0, "float32")), -1);
    const isClass = tf.logicalAnd(tf.greaterEqual(ids, 0), tf.less(ids, classes));
    const share = clip(tf.div(picked, tf.sum(clipped, -1)));
    return tf.neg(tf.mul(tf.cast(isClass, "float32"), tf.log(share)));
  });
}
