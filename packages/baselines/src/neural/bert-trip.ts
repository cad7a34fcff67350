import { type Method, type Query, queryOf, type Random, stopsOf, type Trip } from "@artrip/core";
import { checkNumber } from "@artrip/core/internal";
import {
  type Backbone,
  type Course,
  type DataSizes,
  dense,
  dropout,
  embedding,
  encoderLayer,
  type HostTensors,
  type Layer,
  layerNorm,
  lookup,
  meanCrossEntropy,
  type NetworkOptions,
  type Noise,
  networkMethod,
  packingOf,
  paddedIds,
  type Stepper,
  type Tensors,
  UNKNOWN_HOUR,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { realRows, subsequence, unitRows } from "./parts";

const [WIDTH, HEADS, FEED_FORWARD, DROPOUT] = [32, 2, 128, 0.1];
/** A sequence is CLS, the two hours, the stops and SEP. */
const FIRST_STOP = 3;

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
    const packing = packingOf(
      sequences.map((sequence) => sequence.length),
      batch,
    );
    const [rows] = packing.slotOfRow.shape;
    const [tokens, places]: number[][] = [[], []];
    for (const sequence of sequences) {
      tokens.push(...sequence);
      places.push(...sequence.map((_, at) => Math.min(at, positions - 1)));
    }
    return { ...packing, tokens: paddedIds(tokens, rows), positions: paddedIds(places, rows) };
  }

  /** A random subsequence with some tokens corrupted. `targets` has the real POI where one was chosen, else -1. */
  function viewOf(trip: Trip, rate: number, random: Random): { tokens: number[]; targets: number[] } {
    const part = subsequence(trip, random);
    const tokens = sequenceOf(queryOf(part), stopsOf(part));
    const targets = tokens.map((token, at) => {
      if (token >= cls || random.uniform() >= rate) return -1;
      const roll = random.uniform();
      if (at < FIRST_STOP) tokens[at] = hourToken(random.integer(UNKNOWN_HOUR));
      else if (roll < 0.9) tokens[at] = roll < 0.8 ? mask : random.integer(poiCount);
      return at < FIRST_STOP ? -1 : token;
    });
    return { tokens, targets };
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

const withoutGradient = (x: tf.Tensor): tf.Tensor =>
  tf.customGrad(() => ({ value: tf.clone(x), gradFunc: () => [] }))();

function build(feedForward: number, weights: Weights, sizes: DataSizes): ReturnType<Backbone["build"]> {
  const vocabulary = vocabularyOf(sizes);
  const table = weights.add("token", [vocabulary.size, WIDTH], (random) => 0.02 * random.normal());
  const position = embedding(weights, "position", vocabulary.positions, WIDTH);
  const inputNorm = layerNorm(weights, "inputNorm", WIDTH);
  const encoder = encoderLayer(weights, "encoder", {
    width: WIDTH,
    heads: HEADS,
    feedForward,
    dropout: DROPOUT,
  });
  const transform = dense(weights, "transform", WIDTH, WIDTH);
  const outputNorm = layerNorm(weights, "outputNorm", WIDTH);
  const bias = weights.add("bias", [sizes.poiCount], () => 0);
  const projector = perceptron(weights, "projector", [WIDTH, WIDTH, WIDTH, WIDTH]);
  const predictor = perceptron(weights, "predictor", [WIDTH, WIDTH / 2, WIDTH]);

  function encode(inputs: Tensors, noise?: Noise): tf.Tensor {
    // Both tables start with a deviation of 0.02.
    const embedded = inputNorm(
      tf.add(lookup(table, inputs.tokens), tf.mul(position(inputs.positions), 0.02)),
    );
    return encoder(dropout(embedded, DROPOUT, noise), inputs.rowOfSlot, inputs, noise);
  }
  const logitsOf = (rows: tf.Tensor) =>
    tf.add(
      tf.matMul(outputNorm(tf.relu(transform(rows))), tf.slice(table, 0, sizes.poiCount), false, true),
      bias,
    );

  /** A batch holds each trip's two views, one after the other. */
  function loss(inputs: Tensors, noise: Noise): tf.Scalar {
    const { mask, real } = inputs;
    const rows = encode(inputs, noise);
    const totals = tf.sum(tf.mul(lookup(rows, inputs.rowOfSlot), tf.expandDims(mask, 2)), 1);
    const projected = projector(tf.div(totals, tf.maximum(tf.sum(mask, 1, true), 1)));
    const [first, second] = tf.unstack(tf.reshape(unitRows(withoutGradient(projected)), [-1, 2, WIDTH]), 1);
    const predicted = tf.reshape(unitRows(predictor(projected)), [-1, 2, WIDTH]);
    const cosines = tf.sum(tf.mul(predicted, tf.stack([second, first], 1)), [1, 2]);
    const siamese = tf.div(tf.sum(tf.mul(cosines, real)), tf.mul(tf.sum(real), -2));
    return tf.add(meanCrossEntropy(logitsOf(rows), inputs.targets, inputs.isTarget), siamese);
  }

  function train({ trips, batchSize, finish }: Course): Promise<void> {
    function assemble(batch: Trip[], random: Random): HostTensors {
      const rates = [0, 0].map(() => 0.15 + 0.35 * random.uniform());
      const views = batch.flatMap((trip) => rates.map((rate) => vocabulary.viewOf(trip, rate, random)));
      const inputs = vocabulary.inputsOf(
        views.map((view) => view.tokens),
        2 * batchSize,
      );
      const { shape } = inputs.slotOfRow;
      const chosen = views.flatMap((view) => view.targets);
      const isTarget = new Float32Array(shape[0]);
      isTarget.set(chosen.map((target) => +(target >= 0)));
      const targets = paddedIds(
        chosen.map((target) => Math.max(0, target)),
        shape[0],
      );
      return {
        ...inputs,
        targets,
        isTarget: { values: isTarget, shape },
        real: realRows(batch.length, batchSize),
      };
    }
    return finish({
      examples: [...trips, ...trips],
      assemble,
      objectives: [{ variables: weights.variables, loss }],
    });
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
  return { train, stepper };
}

/**
 * BERT-Trip (Kuo et al., 2023): a masked language model of trips, with a Siamese term between two views of each.
 * It fills in the stops from left to right. The default is 50 epochs, each of which shows every trip twice.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await bertTrip({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function bertTrip(
  options: NetworkOptions & {
    /** The feed-forward width. The default is 128. */
    feedForward?: number;
  } = {},
): Method {
  const { feedForward = FEED_FORWARD, ...schedule } = options;
  checkNumber("bertTrip", "feedForward", feedForward, "a whole number from 1 up");
  const backbone = { name: "bert-trip", options: { feedForward }, build: build.bind(undefined, feedForward) };
  return networkMethod(backbone, [], schedule);
}
