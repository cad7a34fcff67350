import { checkChoice, checkNumber, checkOptions, type Query } from "@artrip/core";
import {
  type Backbone,
  type CellKind,
  type DataSizes,
  dense,
  dropout,
  embedding,
  type HostTensors,
  lookup,
  type Network,
  pack,
  paddedIds,
  recurrentCell,
  type Tensors,
  UNKNOWN_HOUR,
  unroll,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";

/** The sizes of the RNN. */
export interface RnnOptions {
  /** The default is `"gru"`. */
  cell?: CellKind;
  /** The width of each embedding. The default is 32. */
  embedding?: number;
  /** The width of the hidden state. The default is 64. */
  hidden?: number;
  /** The dropout rate before the head. The default is 0.3. */
  dropout?: number;
}

function build(options: Required<RnnOptions>, weights: Weights, { poiCount, longest }: DataSizes): Network {
  const { cell, embedding: size, hidden, dropout: rate } = options;
  // One more id than there are POIs is what the decoder reads before the first stop.
  const noStop = poiCount;
  const poi = embedding(weights, "poi", poiCount + 1, size);
  const hour = embedding(weights, "hour", UNKNOWN_HOUR + 1, size);
  const stopsLeft = embedding(weights, "stopsLeft", longest, size);
  const encoder = recurrentCell(weights, "encoder", cell, 2 * size, hidden);
  const decoder = recurrentCell(weights, "decoder", cell, 2 * size, hidden);
  const head = dense(weights, "head", hidden, poiCount);

  const queryInputs = (queries: readonly Query[], batch: number): HostTensors => ({
    endPois: paddedIds(
      queries.flatMap((query) => [query.start, query.end]),
      2 * batch,
    ),
    endHours: paddedIds(
      queries.flatMap((query) => [query.startHour ?? UNKNOWN_HOUR, query.endHour ?? UNKNOWN_HOUR]),
      2 * batch,
    ),
  });
  /** Counts past the longest training trip all mean "many". */
  const leftAfter = (position: number, { length }: Query) =>
    Math.min(Math.max(length - 1 - position, 0), longest - 1);
  const stepInputs = (
    queries: readonly Query[],
    previous: number[],
    position: number,
    batch: number,
  ): HostTensors => ({
    previous: paddedIds(previous, batch),
    left: paddedIds(
      queries.map((query) => leftAfter(position, query)),
      batch,
    ),
  });

  /** The encoder's `[batch, stateWidth]` state after it has read the start and the end. */
  function readQuery({ endPois, endHours }: Tensors): tf.Tensor {
    const batch = endPois.size / 2;
    const ends = tf.reshape(encoder.project(tf.concat([poi(endPois), hour(endHours)], 1)), [batch, 2, -1]);
    return tf
      .unstack(ends, 1)
      .reduce((state, end) => encoder.step(end, state), tf.zeros([batch, encoder.stateWidth]));
  }
  const decoderInput = ({ previous, left }: Tensors) =>
    decoder.project(tf.concat([poi(previous), stopsLeft(left)], 1));

  return {
    // Teacher forcing: each position reads the real stop before it.
    inputs(queries, packing, trips = []) {
      const [rows] = packing.slotOfRow.shape;
      return {
        ...queryInputs(queries, packing.mask.shape[0]),
        previous: paddedIds(
          trips.flatMap((stops) => [noStop, ...stops.slice(0, -1)]),
          rows,
        ),
        left: paddedIds(
          trips.flatMap((stops, trip) => stops.map((_, at) => leftAfter(at, queries[trip]))),
          rows,
        ),
      };
    },
    logits(inputs, noise) {
      const states = unroll(decoder, lookup(decoderInput(inputs), inputs.rowOfSlot), readQuery(inputs));
      return head(dropout(decoder.output(pack(states, inputs)), rate, noise));
    },
    stepper: {
      startInputs: (queries, batch) => ({
        ...queryInputs(queries, batch),
        ...stepInputs(
          queries,
          queries.map(() => noStop),
          0,
          batch,
        ),
      }),
      start: (inputs) => decoder.step(decoderInput(inputs), readQuery(inputs)),
      stepInputs: (queries, stops, position, batch) =>
        stepInputs(
          queries,
          stops.map((route) => route[route.length - 1]),
          position,
          batch,
        ),
      step(inputs) {
        const state = decoder.step(decoderInput(inputs), inputs.state);
        return [head(decoder.output(state)), state];
      },
    },
  };
}

/**
 * The paper's second backbone. An encoder reads the query's two ends, and a decoder emits a stop at a time
 * from the stop before it and the number of stops left. Give it to `networkMethod` from `@artrip/nn`.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 * import { networkMethod } from "@artrip/nn";
 *
 * const recommender = await networkMethod(rnn({ cell: "lstm" }), [], { epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function rnn(options: RnnOptions = {}): Backbone {
  checkOptions("rnn", options, ["cell", "embedding", "hidden", "dropout"]);
  const { cell = "gru", embedding = 32, hidden = 64, dropout = 0.3 } = options;
  checkChoice("rnn", "cell", cell, ["gru", "lstm", "elman"]);
  checkNumber("rnn", "embedding", embedding, "a whole number from 1 up");
  checkNumber("rnn", "hidden", hidden, "a whole number from 1 up");
  checkNumber("rnn", "dropout", dropout, "at least 0 and below 1");
  const settings = { cell, embedding, hidden, dropout };
  return { name: "rnn", options: settings, build: (weights, sizes) => build(settings, weights, sizes) };
}
