import * as tf from "@tensorflow/tfjs-core";

/**
 * Layers' `sparseCategoricalCrossentropy`, with the same roundings. The original divides, clips and takes the logarithm
 * of every class's probability before it picks the target's. Here one kernel clips them and gives the target's share of
 * their sum, and the rest is done on one number for each row.
 *
 * @param targets - `[..., 1]` class numbers. One that is out of range adds no loss.
 * @param probabilities - `[..., classes]`.
 */
export function sparseCrossEntropy(targets: tf.Tensor, probabilities: tf.Tensor): tf.Tensor {
  return tf.tidy(() => {
    const [rows, classes] = [probabilities.shape.slice(0, -1), probabilities.shape.at(-1) as number];
    const least = tf.backend().epsilon();
    const most = 1 - least;
    const ids = tf.reshape(tf.cast(tf.floor(targets), "int32"), rows);
    const inputs = { x: probabilities, targets: ids };
    const [share] = tf.engine().runKernel<tf.Tensor[]>("TargetShare", inputs, { least, most });
    const isClass = tf.logicalAnd(tf.greaterEqual(ids, 0), tf.less(ids, classes));
    return tf.neg(tf.mul(tf.cast(isClass, "float32"), tf.log(tf.clipByValue(share, least, most))));
  });
}
