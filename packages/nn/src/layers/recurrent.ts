import * as tf from "@tensorflow/tfjs-core";
import { dense } from "./dense";
import { fused } from "./fused";
import { type Layer, lookup } from "./lookup";
import type { Weights } from "./weights";

/** The kinds of recurrent cell. */
export type CellKind = "gru" | "lstm" | "elman";

/** A recurrent cell, split so that the inputs of all positions can be projected in one product. */
export interface Cell {
  /** The state's width: the hidden width, or twice that for an LSTM. */
  stateWidth: number;
  /** Maps `[rows, inputs]` to what `step` takes. */
  project: Layer;
  /** The next `[batch, stateWidth]` state. */
  step(projected: tf.Tensor, state: tf.Tensor): tf.Tensor;
  /** The `[rows, hidden]` output that a state holds. */
  output: Layer;
}

/** The new state from the projected input, the projected output of the last step, and the last state. */
type Gates = (input: tf.Tensor, recurrent: tf.Tensor, state: tf.Tensor) => tf.Tensor;

export const gruGates: Gates = (input, recurrent, state) => {
  const result = fused("GruGates", { input, recurrent, state });
  if (result) return result[0];
  const [inputReset, inputUpdate, inputNew] = tf.split(input, 3, 1);
  const [stateReset, stateUpdate, stateNew] = tf.split(recurrent, 3, 1);
  const reset = tf.sigmoid(tf.add(inputReset, stateReset));
  const update = tf.sigmoid(tf.add(inputUpdate, stateUpdate));
  const candidate = tf.tanh(tf.add(inputNew, tf.mul(reset, stateNew)));
  return tf.add(candidate, tf.mul(update, tf.sub(state, candidate)));
};

/** An LSTM's state is its output followed by its memory. */
export const lstmGates: Gates = (input, recurrent, state) => {
  const gates = tf.add(input, recurrent);
  const result = fused("LstmGates", { gates, state });
  if (result) return result[0];
  const [write, keep, candidate, read] = tf.split(gates, 4, 1);
  const kept = tf.mul(tf.sigmoid(keep), tf.split(state, 2, 1)[1]);
  const memory = tf.add(kept, tf.mul(tf.sigmoid(write), tf.tanh(candidate)));
  return tf.concat([tf.mul(tf.sigmoid(read), tf.tanh(memory)), memory], 1);
};

const KINDS: Record<CellKind, { gates: Gates; gateCount: number; stateCount: number }> = {
  gru: { gates: gruGates, gateCount: 3, stateCount: 1 },
  lstm: { gates: lstmGates, gateCount: 4, stateCount: 2 },
  elman: { gates: (input, recurrent) => tf.tanh(tf.add(input, recurrent)), gateCount: 1, stateCount: 1 },
};

/**
 * A GRU, LSTM or Elman cell. Call its functions inside `tf.tidy`.
 *
 * @param weights - The set that gets its variables.
 * @param name - What their names begin with.
 * @param kind - Which cell.
 * @param inputs - The width of its input.
 * @param hidden - The width of its output.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * const cell = recurrentCell(freshWeights(createRandom(0)), "decoder", "lstm", 4, 8);
 * cell.output(cell.step(cell.project(tf.ones([2, 4])), tf.zeros([2, cell.stateWidth]))).shape; // => [2, 8]
 * ```
 */
export function recurrentCell(
  weights: Weights,
  name: string,
  kind: CellKind,
  inputs: number,
  hidden: number,
): Cell {
  const { gates, gateCount, stateCount } = KINDS[kind];
  const recur = dense(weights, `${name}.recurrent`, hidden, gateCount * hidden);
  const output: Layer = (state) => (stateCount === 1 ? state : tf.slice(state, [0, 0], [-1, hidden]));
  return {
    stateWidth: stateCount * hidden,
    project: dense(weights, `${name}.input`, inputs, gateCount * hidden),
    step: (projected, state) => gates(projected, recur(output(state)), state),
    output,
  };
}

/** The `[batch, length, ·]` states after each of `[batch, length, ·]` projected inputs. */
export function unroll(step: Cell["step"], projected: tf.Tensor, initial: tf.Tensor): tf.Tensor {
  let state = initial;
  const states = tf.unstack(projected, 1).map((input) => {
    state = step(input, state);
    return state;
  });
  return tf.stack(states, 1);
}

/**
 * A cell's `[batch, stateWidth]` state once it has read `[batch, length, inputs]` from a state of zeros.
 * Call it inside `tf.tidy`.
 *
 * @param cell - From {@link recurrentCell}.
 * @param sequences - `[batch, length, inputs]`.
 * @param lastSlots - Int32 `[batch]`: where each sequence ends, as `sequence * length + position`.
 * By default none has padding.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * const cell = recurrentCell(freshWeights(createRandom(0)), "encoder", "elman", 4, 8);
 * finalState(cell, tf.ones([2, 5, 4])).shape; // => [2, 8]
 * ```
 */
export function finalState(cell: Cell, sequences: tf.Tensor, lastSlots?: tf.Tensor): tf.Tensor {
  const [batch, length, width] = sequences.shape;
  const projected = tf.reshape(cell.project(tf.reshape(sequences, [-1, width])), [batch, length, -1]);
  const initial = tf.zeros([batch, cell.stateWidth]);
  if (!lastSlots) return tf.unstack(projected, 1).reduce((state, input) => cell.step(input, state), initial);
  return lookup(tf.reshape(unroll(cell.step, projected, initial), [-1, cell.stateWidth]), lastSlots);
}
