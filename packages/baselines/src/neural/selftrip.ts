import { type Mechanism, type Method, type Random, stopsOf, type Trip } from "@artrip/core";
import { withBans } from "@artrip/core/internal";
import {
  type Course,
  decoderNetwork,
  dense,
  embedding,
  finalState,
  type HostTensors,
  lookup,
  meanCrossEntropy,
  packingOf,
  paddedIds,
  recurrentCell,
  type Stage,
  slotIds,
  type Tensors,
  tripInputs,
  UNKNOWN_HOUR,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { checkCatalogue } from "../plain-method";
import { type Design, type NeuralOptions, neuralMethod, pretrain } from "./course";
import { contrastiveLoss, lengthsOf, realRows, sequenceInputs, withVariables } from "./parts";
import { walkExamples } from "./random-walks";

/**
 * SelfTrip's widths.
 * @expand
 */
export type SelfTripWidths = {
  /** Of a POI's vector. The default is 32, and the original 250. */
  embedding: number;
  /** Of an hour's vector. The default is 8, and the original 24. */
  hourEmbedding: number;
  /** Of the GRU. The default is 48, and the original 256. */
  hidden: number;
};

/** One of four augmentations of a batch: zero some stops, shuffle them, zero some features, or zero some entries. */
function view(name: string, trips: Trip[], batch: number, width: number, random: Random): HostTensors {
  const kind = random.integer(4);
  const routes = trips.map((trip) => (kind === 1 ? random.shuffled(stopsOf(trip)) : stopsOf(trip)));
  const packing = packingOf(lengthsOf(routes), batch);
  const { shape, values: slots } = packing.mask;
  const kept = new Float32Array(slots.length * width).fill(1);
  const draws = (count: number) => Array.from({ length: count }, () => +(random.uniform() >= 0.2));
  const [stops, features] = [draws(slots.length), draws(width)];
  for (let at = 0; at < kept.length; at++) {
    if (kind === 0) kept[at] = stops[Math.floor(at / width)];
    if (kind === 2) kept[at] = features[at % width];
    if (kind === 3) kept[at] = +(random.uniform() >= 0.39);
  }
  return {
    ...sequenceInputs({ [name]: routes }, packing),
    [`${name}Kept`]: { values: kept, shape: [...shape, width] },
  };
}

const build: Design<SelfTripWidths>["build"] = (widths, weights, sizes) => {
  const { embedding: width, hourEmbedding: hourWidth, hidden } = widths;
  checkCatalogue("selftrip", sizes.poiCount);
  const [[table, endTable], walkVariables] = withVariables(weights, () =>
    ["poi", "end"].map((name) =>
      weights.add(name, [sizes.poiCount + 1, width], (random) => 0.3 * random.normal()),
    ),
  );
  const [{ hour, joint, fromStart, fromEnd, initial, context, cell, head, destination }, variables] =
    withVariables(weights, () => ({
      hour: embedding(weights, "hour", UNKNOWN_HOUR + 1, hourWidth),
      joint: dense(weights, "joint", 2 * (width + hourWidth), hidden),
      fromStart: dense(weights, "fromStart", width + hourWidth, hidden),
      fromEnd: dense(weights, "fromEnd", width + hourWidth, hidden),
      initial: dense(weights, "initial", hidden, hidden),
      context: dense(weights, "context", hidden, 3 * hidden),
      cell: recurrentCell(weights, "decoder", "gru", width, hidden),
      head: dense(weights, "head", hidden, sizes.poiCount),
      destination: dense(weights, "destination", hidden, sizes.poiCount),
    }));

  // The state is the GRU's, followed by what the query adds to its gates at every step.
  const parts = (state: tf.Tensor) => tf.split(state, [hidden, 3 * hidden], 1);
  function begin({ endPois, endHours }: Tensors): tf.Tensor {
    const [start, end] = tf.unstack(tf.concat([lookup(table, endPois), hour(endHours)], 2), 1);
    const bilinear = tf.mul(fromStart(start), fromEnd(end));
    const query = tf.leakyRelu(tf.add(joint(tf.concat([start, end], 1)), bilinear), 0.2);
    return tf.concat([tf.relu(initial(query)), context(query)], 1);
  }
  const decoder = decoderNetwork(sizes, {
    begin,
    read: ({ previous }) => cell.project(lookup(table, previous)),
    step(read, state) {
      const [own, query] = parts(state);
      return tf.concat([cell.step(tf.add(read, query), own), query], 1);
    },
    head: (states) => head(parts(states)[0]),
  });

  function walkLoss({ starts, ends, stops, real }: Tensors): tf.Scalar {
    const query = tf.mul(tf.add(lookup(endTable, starts), lookup(endTable, ends)), 0.5);
    return meanCrossEntropy(tf.matMul(query, table, false, true), stops, real);
  }
  function viewLoss(inputs: Tensors): tf.Scalar {
    const encode = (name: string) =>
      finalState(cell, tf.mul(lookup(table, inputs[name]), inputs[`${name}Kept`]), inputs[`${name}Ends`]);
    return contrastiveLoss(encode("first"), encode("second"), inputs.real);
  }
  function supervisedLoss(inputs: Tensors, course: Course): tf.Scalar {
    const [states] = parts(decoder.statesFrom(begin(inputs), inputs));
    const guesses = lookup(destination(states), inputs.rowOfSlot);
    return tf.add(course.loss(head(states), inputs), meanCrossEntropy(guesses, inputs.ends, inputs.mask));
  }

  async function lastStage(course: Course): Promise<Stage<Trip>> {
    const { examples: trips, batchSize } = course;
    await pretrain(course, 0, {
      examples: walkExamples(course),
      assemble(batch) {
        const column = (at: number) => batch.map((example) => example[at]);
        const [starts, ends, stops] = [0, 1, 2].map((at) => paddedIds(column(at), batchSize));
        return { starts, ends, stops, real: realRows(batch.length, batchSize) };
      },
      objectives: [{ variables: walkVariables, loss: walkLoss }],
    });
    await pretrain(course, 1, {
      examples: trips,
      assemble: (batch, random) => ({
        ...view("first", batch, batchSize, width, random),
        ...view("second", batch, batchSize, width, random),
        real: realRows(batch.length, batchSize),
      }),
      objectives: [{ variables, loss: viewLoss }],
    });
    return {
      examples: trips,
      assemble(batch) {
        const inputs = tripInputs(decoder, batch, batchSize);
        const ends = batch.map(stopsOf).map((stops) => stops.fill(stops[stops.length - 1]));
        return { ...inputs, ends: slotIds(ends, inputs) };
      },
      objectives: [{ variables, loss: (inputs) => supervisedLoss(inputs, course) }],
    };
  }
  return { lastStage, stepper: decoder.stepper };
};

const withoutEnds = (): Mechanism => ({
  name: "withoutEnds",
  rescore: (scores, { query }) => withBans(scores, [query.start, query.end]),
});

/**
 * SelfTrip (Gao et al., 2022): POI vectors from random walks, a GRU pre-trained to match two views of a trip, and
 * then trained to predict the next stop and the destination. The defaults are 20 epochs for each of the three
 * stages and a learning rate of 0.003.
 *
 * @param options - Its widths, schedule and mechanisms.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 *
 * await useSimdBackend();
 * const recommender = await selfTrip({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function selfTrip(options: NeuralOptions & Partial<SelfTripWidths> = {}): Method {
  const schedule = { epochs: 20, learningRate: 0.003 };
  const small = { widths: { embedding: 32, hourEmbedding: 8, hidden: 48 }, ...schedule };
  const original = { widths: { embedding: 250, hourEmbedding: 24, hidden: 256 }, ...schedule };
  const mechanisms = [withoutEnds(), ...(options.mechanisms ?? [])];
  const method = neuralMethod(
    { name: "selftrip", sizes: { small, original }, build },
    { ...options, mechanisms },
  );
  return { ...method, restore: (data, factories) => method.restore(data, { ...factories, withoutEnds }) };
}
