import { dense, dropout, layerNorm, type Noise, recurrentCell, type Weights } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";

export const WIDTH = 64;
export const DROPOUT = 0.4;

/** The networks of `bench sequences`. */
export type NetworkName = "gru" | "lstm" | "sasrec";
export const NETWORK_TITLES: Record<NetworkName, string> = { gru: "GRU", lstm: "LSTM", sasrec: "SASRec" };

/** Maps `[batch, length, WIDTH]` items to `[batch * length, WIDTH]` states, each of which has seen no later item. */
export type Backbone = (items: tf.Tensor, noise?: Noise) => tf.Tensor;

const asRows = (vectors: tf.Tensor): tf.Tensor => tf.reshape(vectors, [-1, WIDTH]);

function recurrent(weights: Weights, kind: "gru" | "lstm"): Backbone {
  const cell = recurrentCell(weights, "cell", kind, WIDTH, WIDTH);
  const norm = layerNorm(weights, "norm", WIDTH);
  return (items, noise) => {
    const [batch, length] = items.shape;
    const projected = tf.reshape(cell.project(dropout(asRows(items), DROPOUT, noise)), [batch, length, -1]);
    let state: tf.Tensor = tf.zeros([batch, cell.stateWidth]);
    const outputs = tf.unstack(projected, 1).map((input) => {
      state = cell.step(input, state);
      return cell.output(state);
    });
    return dropout(norm(asRows(tf.stack(outputs, 1))), DROPOUT, noise);
  };
}

/** One block of causal self-attention, with one head (Kang and McAuley, 2018). */
function sasrec(weights: Weights, longest: number): Backbone {
  const places = weights.add("places", [longest, WIDTH], (random) => 0.1 * random.normal());
  const [query, key, value, up, down] = ["query", "key", "value", "up", "down"].map((name) =>
    dense(weights, name, WIDTH, WIDTH),
  );
  const [first, second, last] = [0, 1, 2].map((at) => layerNorm(weights, `norm${at}`, WIDTH));
  return (items, noise) => {
    const [batch, length] = items.shape;
    const drop = (x: tf.Tensor) => dropout(x, DROPOUT, noise);
    const asSequences = (rows: tf.Tensor) => tf.reshape(rows, [batch, length, WIDTH]);
    const place = tf.range(0, length);
    const hidden = tf.mul(tf.cast(tf.greater(place, tf.expandDims(place, 1)), "float32"), -1e9);

    const given = drop(asRows(tf.add(items, tf.slice(places, 0, length))));
    const normed = first(given);
    const [queries, keys, values] = [query, key, value].map((layer) => asSequences(layer(normed)));
    const scores = tf.mul(tf.matMul(queries, keys, false, true), WIDTH ** -0.5); // [batch, length, length]
    const mixed = tf.add(given, asRows(tf.matMul(drop(tf.softmax(tf.add(scores, hidden))), values)));
    return last(tf.add(mixed, drop(down(drop(tf.relu(up(second(mixed))))))));
  };
}

export const backboneOf = (name: NetworkName, weights: Weights, longest: number): Backbone =>
  name === "sasrec" ? sasrec(weights, longest) : recurrent(weights, name);
