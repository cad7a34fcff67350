import * as tf from "@tensorflow/tfjs-core";

/** A batch's targets. */
export interface Targets {
  /** One-hot rows, or int32 `[batch, length]`. */
  targets: tf.Tensor;
  /** Boolean `[batch, length]`, false at padding. */
  mask: tf.Tensor;
}

/** Reads one-hot rows or ids for outputs of this shape. It gives `undefined` if they are neither. */
export function readTargets(given: tf.Tensor, shape: number[], padId: number): Targets | undefined {
  const [batch, length, ids] = shape;
  const hasShape = (...axes: number[]) => tf.util.arraysEqual(given?.shape, axes);
  if (hasShape(...shape)) {
    const rows = tf.cast(given, "float32");
    const isCounted = Float32Array.from({ length: ids }, (_, id) => +(id !== padId));
    const targets = tf.mul(rows, isCounted);
    // With smoothed labels, a row of padding has a little of every other id too.
    const padding = padId < 0 ? 0 : tf.reshape(tf.slice(rows, [0, 0, padId], [-1, -1, 1]), [batch, length]);
    return { targets, mask: tf.greater(tf.max(targets, -1), padding) };
  }
  if (!hasShape(batch, length) && !hasShape(batch, length, 1)) return undefined;
  const values = tf.reshape(tf.cast(given, "float32"), [batch, length]);
  const mask = tf.logicalAnd(tf.greaterEqual(values, 0), tf.notEqual(values, padId));
  return { targets: tf.cast(values, "int32"), mask };
}
