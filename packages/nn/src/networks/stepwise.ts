import type { Query } from "@artrip/core";
import type * as tf from "@tensorflow/tfjs-core";
import type { Noise } from "../layers/dropout";
import { lookup } from "../layers/lookup";
import { pack, paddedIds } from "../layers/packing";
import { unroll } from "../layers/recurrent";
import type { HostTensors, Tensors } from "../training/step";
import { type DataSizes, type Network, type Stepper, UNKNOWN_HOUR } from "./backbone";

/** The parts of a network that emits a stop at a time. */
export interface StepwiseParts {
  /** The first `[batch, ·]` state, from `endPois` and `endHours`, both `[batch, 2]`, and `moves`, `[batch]`. */
  begin(query: Tensors): tf.Tensor;
  /**
   * What `step` takes, from `previous` and `left`, both `[rows]`: the stop before, which is `poiCount` at the
   * start, and the number of stops after this one. Like `moves`, that is at most `longest - 1`.
   */
  read(rows: Tensors): tf.Tensor;
  /** The next state. */
  step(read: tf.Tensor, state: tf.Tensor): tf.Tensor;
  /** `[rows, pois]` logits from `[rows, ·]` states. */
  head(states: tf.Tensor, noise?: Noise): tf.Tensor;
}

/** A network made from {@link StepwiseParts}. */
export interface DecoderNetwork extends Network {
  /** Always present. */
  stepper: Stepper;
  /** The packed `[rows, ·]` states of a training batch, from a first state of your choice. */
  statesFrom(first: tf.Tensor, inputs: Tensors): tf.Tensor;
}

/**
 * Trains a decoder by teacher forcing, and decodes by feeding it the stops that were really picked.
 *
 * @param sizes - What the backbone's `build` was given.
 * @param parts - The network's four functions.
 * @example
 * ```js
 * // Each stop's logits depend on the stop before it alone.
 * const network = decoderNetwork({ poiCount: 3, longest: 5 }, {
 *   begin: ({ moves }) => tf.zeros([moves.size, 3]),
 *   read: ({ previous }) => lookup(tf.ones([4, 3]), previous),
 *   step: (read) => read,
 *   head: (states) => states,
 * });
 * Object.keys(network.stepper.stepInputs([{ start: 0, end: 1, length: 3 }], [[0]], 1, 1)); // => ["previous", "left"]
 * ```
 */
export function decoderNetwork(sizes: DataSizes, parts: StepwiseParts): DecoderNetwork {
  const { poiCount, longest } = sizes;
  const leftAfter = (position: number, { length }: Query) =>
    Math.min(Math.max(length - 1 - position, 0), longest - 1);

  function queryInputs(queries: readonly Query[], batch: number): HostTensors {
    const [pois, hours] = [new Int32Array(2 * batch), new Int32Array(2 * batch)];
    queries.forEach(({ start, end, startHour = UNKNOWN_HOUR, endHour = UNKNOWN_HOUR }, index) => {
      [pois[2 * index], pois[2 * index + 1]] = [start, end];
      [hours[2 * index], hours[2 * index + 1]] = [startHour, endHour];
    });
    return {
      endPois: { values: pois, shape: [batch, 2] },
      endHours: { values: hours, shape: [batch, 2] },
      moves: paddedIds(
        queries.map((query) => leftAfter(0, query)),
        batch,
      ),
    };
  }

  const stepInputs: Stepper["stepInputs"] = (queries, stops, position, batch) => ({
    previous: paddedIds(
      queries.map((_, index) => stops[index]?.at(-1) ?? poiCount),
      batch,
    ),
    left: paddedIds(
      queries.map((query) => leftAfter(position, query)),
      batch,
    ),
  });

  const statesFrom = (first: tf.Tensor, inputs: Tensors) =>
    pack(unroll(parts.step, lookup(parts.read(inputs), inputs.rowOfSlot), first), inputs);

  return {
    inputs(queries, packing, trips = []) {
      const [previous, left]: number[][] = [[], []];
      trips.forEach((stops, trip) => {
        for (let position = 0; position < stops.length; position++) {
          previous.push(position === 0 ? poiCount : stops[position - 1]);
          left.push(leftAfter(position, queries[trip]));
        }
      });
      const [rows] = packing.slotOfRow.shape;
      return {
        ...queryInputs(queries, packing.mask.shape[0]),
        previous: paddedIds(previous, rows),
        left: paddedIds(left, rows),
      };
    },
    logits: (inputs, noise) => parts.head(statesFrom(parts.begin(inputs), inputs), noise),
    statesFrom,
    stepper: {
      startInputs: (queries, batch) => ({
        ...queryInputs(queries, batch),
        ...stepInputs(queries, [], 0, batch),
      }),
      start: (inputs) => parts.step(parts.read(inputs), parts.begin(inputs)),
      stepInputs,
      step(inputs) {
        const state = parts.step(parts.read(inputs), inputs.state);
        return [parts.head(state), state];
      },
    },
  };
}
