// The repeat bias in tensor operations, so that its steps get a gradient and a training step can be recorded.
// `s` numbers the places of the input, and `t` the places that have logits: all of them, or only the last.

import * as tf from "@tensorflow/tfjs-core";
import { COUNTS, DISTANCES } from "./bias";

const asFloat = (condition: tf.Tensor): tf.Tensor => tf.cast(condition, "float32");

/** For each of `values`, the sum of the `[bands]` steps whose start it reaches. */
function sumOfSteps(values: tf.Tensor, starts: number[], steps: tf.Tensor): tf.Tensor {
  const reached = asFloat(tf.greaterEqual(tf.reshape(values, [-1, 1]), starts));
  return tf.reshape(tf.matMul(reached, tf.reshape(steps, [-1, 1])), values.shape);
}

/** `[batch, t, s]`: the bias that the id at `s` has at `t`, and 0 unless `s` is that id's latest place by then. */
function biasByPlace(ids: tf.Tensor2D, real: tf.Tensor, steps: tf.Tensor, outputs: number): tf.Tensor {
  const [batch, length] = ids.shape;
  const s = tf.range(0, length);
  const t = tf.reshape(tf.range(length - outputs, length), [outputs, 1]);
  const asRow = (values: tf.Tensor) => tf.reshape(values, [batch, 1, length]);

  // These two are [batch, s, another place] and [s, another place].
  const isSameId = asFloat(tf.equal(tf.expandDims(ids, 2), asRow(ids)));
  const isLater = asFloat(tf.greater(s, tf.expandDims(s, 1)));
  const isUpToHere = tf.sub(1, isLater);
  const count = tf.sum(tf.mul(isSameId, isUpToHere), 2);
  const nextPlace = tf.sub(length, tf.max(tf.mul(isSameId, tf.mul(isLater, tf.sub(length, s))), 2));
  const isLatest = asFloat(tf.logicalAnd(tf.lessEqual(s, t), tf.less(t, asRow(nextPlace))));

  const realSoFar = tf.matMul(real, isUpToHere, false, true);
  const now = tf.expandDims(tf.slice(realSoFar, [0, length - outputs]), 2);
  const distance = tf.sub(tf.add(now, 1), asRow(realSoFar));

  const [recency, frequency] = tf.split(steps, [DISTANCES.length, COUNTS.length]);
  const bias = tf.add(sumOfSteps(distance, DISTANCES, recency), asRow(sumOfSteps(count, COUNTS, frequency)));
  return tf.mul(bias, tf.mul(isLatest, asRow(real)));
}

/** Adds `[batch, s]` values up by id, into `[batch, idCount]`. A one-hot product would take `length` times that memory. */
function scatterById(values: tf.Tensor, ids: tf.Tensor2D, idCount: number): tf.Tensor {
  const [batch, length] = ids.shape;
  const rows = tf.tile(tf.reshape(tf.range(0, batch), [batch, 1]), [1, length]);
  const indices = tf.cast(tf.reshape(tf.stack([rows, ids], 2), [-1, 2]), "int32");
  return tf.customGrad((updates, save) => {
    (save as tf.GradSaveFunc)([indices]);
    return {
      value: tf.scatterND(indices, updates as tf.Tensor, [batch, idCount]),
      gradFunc: (upstream, [saved]) => tf.gatherND(upstream, saved),
    };
  })(tf.reshape(values, [-1]));
}

/** What to add to logits of the given shape, `[batch, length, ids]` or `[batch, ids]`. Call it inside `tf.tidy`. */
export function biasOffsets(shape: number[], inputIds: tf.Tensor, steps: tf.Tensor, padId = -1): tf.Tensor {
  const idCount = shape[shape.length - 1];
  const ids = asFloat(inputIds) as tf.Tensor2D;
  const hasLogit = tf.logicalAnd(tf.greaterEqual(ids, 0), tf.less(ids, idCount));
  const real = asFloat(tf.logicalAnd(hasLogit, tf.notEqual(ids, padId)));
  if (shape.length === 2) return scatterById(biasByPlace(ids, real, steps, 1), tf.mul(ids, real), idCount);
  const oneHot = asFloat(tf.equal(tf.expandDims(ids, 2), tf.range(0, idCount)));
  return tf.matMul(biasByPlace(ids, real, steps, shape[1]), oneHot);
}
