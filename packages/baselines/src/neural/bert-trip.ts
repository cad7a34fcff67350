import { type Method, type Query, queryOf, type Random, stopsOf, type Trip } from "@artrip/core";
import { reject } from "@artrip/core/internal";
import {
  type Course,
  type DataSizes,
  dense,
  dropout,
  embedding,
  encoder,
  type HostTensor,
  type HostTensors,
  type Layer,
  layerNorm,
  lookup,
  type Noise,
  packingOf,
  paddedIds,
  type Stage,
  type Stepper,
  sequencesOf,
  slotIds,
  type Tensors,
  UNKNOWN_HOUR,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { type Design, type NeuralOptions, neuralMethod } from "./course";
import { lengthsOf, realRows, subsequence, unitRows } from "./parts";

/**
 * BERT-Trip's sizes.
 * @expand
 */
export type BertTripWidths = {
  /** Of the encoder. The default is 32, and the original 768. */
  width: number;
  /** Encoder layers. The default is 1, and the original 8. */
  layers: number;
  /** Attention heads, which must divide the width. The default is 2, and the original 8. */
  heads: number;
  /** The feed-forward width. The default is 128, and the original 3072. */
  feedForward: number;
};

const DROPOUT = 0.1;
/** A sequence is CLS, the two hours, the stops and SEP. */
const FIRST_STOP = 3;

type View = { tokens: number[]; stops: number[]; isTarget: number[] };

/** The views' stops without the other tokens, `[batch, length]`, which is how mechanisms expect them. */
function stopInputs(views: View[], { rowOfSlot: { values, shape } }: HostTensors): HostTensors {
  const [batch, slots] = shape;
  const packing = { mask: { values, shape: [batch, slots - FIRST_STOP - 1] } };
  const laidOut = (ofView: (view: View, index: number) => number[]) => slotIds(views.map(ofView), packing);
  const asFloats = (ids: HostTensor) => ({ ...ids, values: Float32Array.from(ids.values) });
  return {
    stops: laidOut((view) => view.stops),
    rowOfStop: laidOut((view, index) => view.stops.map((_, at) => values[index * slots + FIRST_STOP + at])),
    isStop: asFloats(laidOut((view) => view.stops.map(() => 1))),
    isTarget: asFloats(laidOut((view) => view.isTarget)),
  };
}

/** One vocabulary: the POIs, the hours, and three special tokens. */
function vocabularyOf({ poiCount, longest }: DataSizes) {
  const [cls, sep, mask] = [1, 2, 3].map((offset) => poiCount + UNKNOWN_HOUR + offset);
  const hourToken = (hour = UNKNOWN_HOUR) => poiCount + hour;
  const sequenceOf = (query: Query, stops: number[]) => [
    cls,
    hourToken(query.startHour),
    hourToken(query.endHour),
    ...stops,
    sep,
  ];
  const positions = FIRST_STOP + longest + 1;

  function inputsOf(sequences: number[][], batch: number): HostTensors {
    const packing = packingOf(lengthsOf(sequences), batch);
    const [rows] = packing.slotOfRow.shape;
    const [tokens, places]: number[][] = [[], []];
    for (const sequence of sequences) {
      tokens.push(...sequence);
      places.push(...sequence.map((_, at) => Math.min(at, positions - 1)));
    }
    return { ...packing, tokens: paddedIds(tokens, rows), positions: paddedIds(places, rows) };
  }

  /** A random subsequence with some tokens corrupted. `isTarget` is 1 for each stop that was chosen. */
  function viewOf(trip: Trip, rate: number, random: Random): View {
    const part = subsequence(trip, random);
    const stops = stopsOf(part);
    const tokens = sequenceOf(queryOf(part), stops);
    const chosen = tokens.map((token, at) => {
      if (token >= cls || random.uniform() >= rate) return 0;
      const roll = random.uniform();
      if (at < FIRST_STOP) tokens[at] = hourToken(random.integer(UNKNOWN_HOUR));
      else if (roll < 0.9) tokens[at] = roll < 0.8 ? mask : random.integer(poiCount);
      return 1;
    });
    return { tokens, stops, isTarget: chosen.slice(FIRST_STOP, -1) };
  }
  return { size: mask + 1, positions, mask, sequenceOf, inputsOf, viewOf };
}

/** Linear, layer norm and ReLU for each width but the first, with no ReLU after the last. */
function perceptron(weights: Weights, name: string, widths: number[]): Layer {
  const layers = widths
    .slice(1)
    .map((width, at) => [
      dense(weights, `${name}${at}`, widths[at], width),
      layerNorm(weights, `${name}${at}.norm`, width),
    ]);
  return (x) =>
    layers.reduce((value, [linear, norm], at) => norm(linear(at > 0 ? tf.relu(value) : value)), x);
}

function check({ width, heads }: BertTripWidths): void {
  if (width % heads !== 0) reject("bert-trip", "heads", `a divisor of the width, ${width}`, heads);
}

const withoutGradient = (x: tf.Tensor): tf.Tensor =>
  tf.customGrad(() => ({ value: tf.clone(x), gradFunc: () => [] }))();

const build: Design<BertTripWidths>["build"] = ({ width, layers, heads, feedForward }, weights, sizes) => {
  const vocabulary = vocabularyOf(sizes);
  const table = weights.add("token", [vocabulary.size, width], (random) => 0.02 * random.normal());
  const position = embedding(weights, "position", vocabulary.positions, width);
  const inputNorm = layerNorm(weights, "inputNorm", width);
  const stack = encoder(weights, layers, { width, heads, feedForward, dropout: DROPOUT });
  const transform = dense(weights, "transform", width, width);
  const outputNorm = layerNorm(weights, "outputNorm", width);
  const bias = weights.add("bias", [sizes.poiCount], () => 0);
  const projector = perceptron(weights, "projector", [width, width, width, width]);
  const guesser = perceptron(weights, "predictor", [width, Math.ceil(width / 2), width]);

  function encode(inputs: Tensors, noise?: Noise): tf.Tensor {
    // Both tables start with a deviation of 0.02.
    const embedded = inputNorm(
      tf.add(lookup(table, inputs.tokens), tf.mul(position(inputs.positions), 0.02)),
    );
    return stack(sequencesOf(dropout(embedded, DROPOUT, noise), inputs), noise);
  }
  const logitsOf = (rows: tf.Tensor) =>
    tf.add(
      tf.matMul(outputNorm(tf.relu(transform(rows))), tf.slice(table, 0, sizes.poiCount), false, true),
      bias,
    );

  /** A batch holds each trip's two views, one after the other. */
  function loss(inputs: Tensors, noise: Noise, course: Course): tf.Scalar {
    const { mask, real } = inputs;
    const rows = encode(inputs, noise);
    const totals = tf.sum(tf.mul(lookup(rows, inputs.rowOfSlot), tf.expandDims(mask, 2)), 1);
    const projected = projector(tf.div(totals, tf.maximum(tf.sum(mask, 1, true), 1)));
    const [first, second] = tf.unstack(tf.reshape(unitRows(withoutGradient(projected)), [-1, 2, width]), 1);
    const predicted = tf.reshape(unitRows(guesser(projected)), [-1, 2, width]);
    const cosines = tf.sum(tf.mul(predicted, tf.stack([second, first], 1)), [1, 2]);
    const siamese = tf.div(tf.sum(tf.mul(cosines, real)), tf.mul(tf.sum(real), -2));
    const stops = { rowOfSlot: inputs.rowOfStop, mask: inputs.isStop, targets: inputs.stops };
    return tf.add(course.loss(logitsOf(rows), stops, inputs.isTarget), siamese);
  }

  function lastStage(course: Course): Stage<Trip> {
    const { examples: trips, batchSize } = course;
    function assemble(batch: Trip[], random: Random): HostTensors {
      const rates = [0, 0].map(() => 0.15 + 0.35 * random.uniform());
      const views = batch.flatMap((trip) => rates.map((rate) => vocabulary.viewOf(trip, rate, random)));
      const inputs = vocabulary.inputsOf(
        views.map((view) => view.tokens),
        2 * batchSize,
      );
      return { ...inputs, ...stopInputs(views, inputs), real: realRows(batch.length, batchSize) };
    }
    return {
      examples: [...trips, ...trips],
      assemble,
      objectives: [{ variables: weights.variables, loss: (inputs, noise) => loss(inputs, noise, course) }],
    };
  }

  // Each position takes a whole forward pass, with the stops so far filled in, so no state is carried.
  const stepper: Stepper = {
    startInputs: () => ({}),
    start: () => tf.zeros([1]),
    stepInputs(queries, stops, position, batch) {
      const sequences = queries.map((query, index) => {
        const middle = Array.from(
          { length: query.length - 1 },
          (_, at) => stops[index][at] ?? vocabulary.mask,
        );
        return vocabulary.sequenceOf(query, [...middle, query.end]);
      });
      const inputs = vocabulary.inputsOf(sequences, batch);
      const { values, shape } = inputs.rowOfSlot;
      return {
        ...inputs,
        wanted: paddedIds(
          queries.map((_, index) => values[index * shape[1] + FIRST_STOP + position]),
          batch,
        ),
      };
    },
    step: (inputs) => [logitsOf(lookup(encode(inputs), inputs.wanted)), inputs.state],
  };
  return { lastStage, stepper };
};

/**
 * BERT-Trip (Kuo et al., 2023): a masked language model of trips, with a Siamese term between two views of each.
 * It fills in the stops from left to right. The default is 50 epochs, each of which shows every trip twice.
 * At the original size, the learning rate is its authors' 0.00005 by default.
 *
 * @param options - Its widths, schedule and mechanisms.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 *
 * await useSimdBackend();
 * const recommender = await bertTrip({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function bertTrip(options: NeuralOptions & Partial<BertTripWidths> = {}): Method {
  const small = { widths: { width: 32, layers: 1, heads: 2, feedForward: 128 } };
  const original = { widths: { width: 768, layers: 8, heads: 8, feedForward: 3072 }, learningRate: 5e-5 };
  return neuralMethod({ name: "bert-trip", sizes: { small, original }, check, build }, options);
}
