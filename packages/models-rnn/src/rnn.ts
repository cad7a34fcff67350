import { checkChoice, checkNumber, checkOptions } from "@artrip/core/internal";
import {
  type Backbone,
  type CellKind,
  type DataSizes,
  decoderNetwork,
  dense,
  dropout,
  embedding,
  finalState,
  type Network,
  recurrentCell,
  UNKNOWN_HOUR,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";

/**
 * The sizes of the RNN.
 * @expand
 */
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

function build(options: Required<RnnOptions>, weights: Weights, sizes: DataSizes): Network {
  const { cell, embedding: size, hidden, dropout: rate } = options;
  const poi = embedding(weights, "poi", sizes.poiCount + 1, size);
  const hour = embedding(weights, "hour", UNKNOWN_HOUR + 1, size);
  const stopsLeft = embedding(weights, "stopsLeft", sizes.longest, size);
  const encoder = recurrentCell(weights, "encoder", cell, 2 * size, hidden);
  const decoder = recurrentCell(weights, "decoder", cell, 2 * size, hidden);
  const head = dense(weights, "head", hidden, sizes.poiCount);
  return decoderNetwork(sizes, {
    begin: ({ endPois, endHours }) => finalState(encoder, tf.concat([poi(endPois), hour(endHours)], 2)),
    read: ({ previous, left }) => decoder.project(tf.concat([poi(previous), stopsLeft(left)], 1)),
    step: decoder.step,
    head: (states, noise) => head(dropout(decoder.output(states), rate, noise)),
  });
}

/**
 * The paper's second backbone. An encoder reads the query's two ends, and a decoder emits a stop at a time
 * from the stop before it and the number of stops left. Give it to `networkMethod` from `@artrip/nn`.
 *
 * @param options - Its cell and sizes.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 * import { networkMethod } from "@artrip/nn";
 *
 * await useSimdBackend();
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
