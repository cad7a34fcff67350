// Reading and changing a few ids' scores. `ids` is int32 `[batch, 1, s]`, and serves every `t` of its sequence.

import type { ScoreKind } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { LEAST_LIFT } from "./bias";

/** The row and the id of each of `[batch, times, s]` values. */
function indicesOf(ids: tf.Tensor, times: number): tf.Tensor {
  const [batch, , places] = ids.shape;
  if (batch * times === 1) return tf.reshape(ids, [-1, 1]);
  const rows = tf.tile(tf.reshape(tf.range(0, batch * times, 1, "int32"), [-1, 1]), [1, places as number]);
  return tf.stack([tf.reshape(rows, [-1]), tf.reshape(tf.tile(ids, [1, times, 1]), [-1])], 1);
}

const flatShape = (rows: number, idCount: number): number[] => (rows === 1 ? [idCount] : [rows, idCount]);

function gathered(scores: tf.Tensor, ids: tf.Tensor): tf.Tensor {
  const [batch, times, idCount] = scores.shape;
  const values = tf.gatherND(tf.reshape(scores, flatShape(batch * times, idCount)), indicesOf(ids, times));
  return tf.reshape(values, [batch, times, -1]);
}

function scattered(values: tf.Tensor, ids: tf.Tensor, idCount: number): tf.Tensor {
  const [batch, times] = values.shape;
  // WebGL's scatter compares every value with every output, which costs far more than this product.
  if (times > 1 && tf.getBackend() === "webgl") {
    const oneHot = tf.equal(tf.reshape(ids, [batch, -1, 1]), tf.range(0, idCount, 1, "int32"));
    return tf.matMul(values, tf.cast(oneHot, "float32"));
  }
  const sums = tf.scatterND(
    indicesOf(ids, times),
    tf.reshape(values, [-1]),
    flatShape(batch * times, idCount),
  );
  return tf.reshape(sums, [batch, times, idCount]);
}

type Move = (x: tf.Tensor, ids: tf.Tensor) => tf.Tensor;

/** TensorFlow.js has a gradient for neither move. Each is the other's. */
function moved(x: tf.Tensor, ids: tf.Tensor, forward: Move, backward: Move): tf.Tensor {
  return tf.customGrad((_, save) => {
    (save as tf.GradSaveFunc)([ids]);
    return { value: forward(x, ids), gradFunc: (upstream, [saved]) => backward(upstream, saved) };
  })(x);
}

/** From `[batch, t, idCount]` to the `[batch, t, s]` values at `ids`. */
export const take = (scores: tf.Tensor, ids: tf.Tensor): tf.Tensor =>
  moved(scores, ids, gathered, (upstream, saved) => scattered(upstream, saved, scores.shape[2] as number));

/** Adds `[batch, t, s]` values up by id, into `[batch, t, idCount]`. */
export const scatter = (values: tf.Tensor, ids: tf.Tensor, idCount: number): tf.Tensor =>
  moved(values, ids, (x, given) => scattered(x, given, idCount), gathered);

/** For each of `values`, that entry of a `[size]` table, or its first or last. */
export function entriesOf(table: tf.Tensor, values: tf.Tensor): tf.Tensor {
  const places = tf.cast(tf.clipByValue(tf.reshape(values, [1, 1, -1]), 0, table.size - 1), "int32");
  return tf.reshape(take(tf.reshape(table, [1, 1, -1]), places), values.shape);
}

/**
 * When each place acts, with every tensor `[batch, 1, s]`. From time `first` to time `last`, it adds its `share` of a change
 * to its id's logit. The change is `table[now - mark] + byPlace + byTime + slope * log(lift)`.
 */
export type Places = Record<"ids" | "share" | "first" | "last" | "mark", tf.Tensor>;
/** `byPlace` is `[batch, 1, s]`, `byTime` and `now` are `[batch, t, 1]`, and `slope` is a scalar. */
type Terms = Record<"table" | "now" | "byPlace" | "byTime" | "slope", tf.Tensor>;

/** Changes `[batch, t, idCount]` logits, or probabilities as if through their logits. */
export function biasedAt(scores: tf.Tensor, from: ScoreKind, places: Places, terms: Terms): tf.Tensor {
  const { share, first, last, mark } = places;
  const [batch, times, idCount] = scores.shape;
  const isLogits = from === "logits";
  if (tf.getKernel("BiasAtIds", tf.getBackend())) {
    const joined = tf.reshape(tf.stack([places.ids, share, first, last, mark], 3), [batch, -1, 5]);
    const inputs = { ...terms, x: scores, places: joined };
    return tf.engine().runKernel<tf.Tensor[]>("BiasAtIds", inputs, { least: LEAST_LIFT, isLogits })[0];
  }
  const { table, now, byPlace, byTime, slope } = terms;
  const [ids, t] = [tf.cast(places.ids, "int32"), tf.expandDims(tf.range(0, times), 1)];
  const shares = tf.mul(
    share,
    tf.cast(tf.logicalAnd(tf.lessEqual(first, t), tf.lessEqual(t, last)), "float32"),
  );
  const offsets = tf.add(tf.add(entriesOf(table, tf.sub(now, mark)), byPlace), byTime);
  const chances = take(isLogits ? tf.softmax(scores) : scores, ids);
  const logLifts = tf.log(tf.maximum(tf.mul(chances, idCount), LEAST_LIFT));
  const added = scatter(tf.mul(shares, tf.add(offsets, tf.mul(slope, logLifts))), ids, idCount);
  if (isLogits) return tf.add(scores, added);
  const odds = tf.mul(scores, tf.exp(added));
  // Dropout or a mask can leave a row of zeros.
  return tf.div(odds, tf.maximum(tf.sum(odds, -1, true), 1e-12));
}
