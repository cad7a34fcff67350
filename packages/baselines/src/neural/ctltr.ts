import { type Method, type Random, stopsOf, type Trip } from "@artrip/core";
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
  type Tensors,
  tripInputs,
  UNKNOWN_HOUR,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { type Design, type NeuralOptions, neuralMethod, pretrain } from "./course";
import { contrastiveLoss, lengthsOf, realRows, sequenceInputs, subsequence } from "./parts";

/**
 * CTLTR's widths.
 * @expand
 */
export type CtltrWidths = {
  /** Of a POI's vector. The default is 32. */
  embedding: number;
  /** Of each GRU. The default is 48. */
  hidden: number;
};

const HOUR = 8;

/** Half the trips of a batch stand in for one of their subsequences. */
const augmented = (trips: Trip[], random: Random): Trip[] =>
  trips.map((trip) => (random.uniform() < 0.5 ? subsequence(trip, random) : trip));

/** Each trip with one middle stop hidden, and with a run of middle stops hidden. `hidden` is the id that marks a gap. */
function puzzles(trips: Trip[], hidden: number, batch: number, random: Random): HostTensors {
  const routes = trips.map(stopsOf);
  const [lessOne, lessRun, run]: number[][][] = [[], [], []];
  const ones = routes.map((route) => {
    const [one, from] = [0, 0].map(() => 1 + random.integer(route.length - 2));
    const count = 1 + random.integer(route.length - 1 - from);
    lessOne.push(route.with(one, hidden));
    lessRun.push(route.toSpliced(from, count, hidden));
    run.push(route.slice(from, from + count));
    return route[one];
  });
  return {
    ...sequenceInputs({ lessOne, lessRun, run }, packingOf(lengthsOf(routes), batch)),
    one: paddedIds(ones, batch),
    real: realRows(trips.length, batch),
  };
}

const build: Design<CtltrWidths>["build"] = ({ embedding: width, hidden }, weights, sizes) => {
  const table = weights.add("poi", [sizes.poiCount + 1, width], (random) => random.normal());
  const hour = embedding(weights, "hour", UNKNOWN_HOUR + 1, HOUR);
  const length = embedding(weights, "length", sizes.longest, hidden);
  const queryEncoder = recurrentCell(weights, "query", "gru", width + HOUR, hidden);
  const lower = recurrentCell(weights, "lower", "gru", width, hidden);
  const upper = recurrentCell(weights, "upper", "gru", 2 * hidden, hidden);
  const head = dense(weights, "head", hidden, sizes.poiCount);
  const toPoi = dense(weights, "toPoi", hidden, width);
  const toRun = dense(weights, "toRun", hidden, hidden);

  // The state is the lower GRU's, the upper GRU's and the query's vector.
  const decoder = decoderNetwork(sizes, {
    begin({ endPois, endHours, moves }) {
      const query = tf.add(
        finalState(queryEncoder, tf.concat([lookup(table, endPois), hour(endHours)], 2)),
        length(moves),
      );
      return tf.concat([query, tf.zerosLike(query), query], 1);
    },
    read: ({ previous }) => lower.project(lookup(table, previous)),
    step(read, state) {
      const [below, above, query] = tf.split(state, 3, 1);
      const next = lower.step(read, below);
      return tf.concat([next, upper.step(upper.project(tf.concat([next, query], 1)), above), query], 1);
    },
    head: (states) => head(tf.split(states, 3, 1)[1]),
  });

  function pretrainingLoss(inputs: Tensors): tf.Scalar {
    const encode = (name: string) => finalState(lower, lookup(table, inputs[name]), inputs[`${name}Ends`]);
    const poiLevel = meanCrossEntropy(
      tf.matMul(toPoi(encode("lessOne")), table, false, true),
      inputs.one,
      inputs.real,
    );
    return tf.add(poiLevel, contrastiveLoss(toRun(encode("lessRun")), encode("run"), inputs.real));
  }

  async function lastStage(course: Course): Promise<Stage<Trip>> {
    const { examples: trips, batchSize, loss } = course;
    const { variables } = weights;
    await pretrain(course, 0, {
      examples: trips,
      assemble: (batch, random) => puzzles(augmented(batch, random), sizes.poiCount, batchSize, random),
      objectives: [{ variables, loss: pretrainingLoss }],
    });
    return {
      examples: trips,
      assemble: (batch, random) => tripInputs(decoder, augmented(batch, random), batchSize),
      objectives: [{ variables, loss: (inputs) => loss(decoder.logits(inputs), inputs) }],
    };
  }
  return { lastStage, stepper: decoder.stepper };
};

/**
 * A reconstruction of CTLTR (Zhou et al., 2021) from its abstract: a two-level GRU decoder, pre-trained to fill in
 * hidden stops and, contrastively, hidden runs of stops. The default is 20 epochs for each of the two stages.
 *
 * @param options - Its widths, schedule and mechanisms.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 *
 * await useSimdBackend();
 * const recommender = await ctltr({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function ctltr(options: NeuralOptions & Partial<CtltrWidths> = {}): Method {
  const small = { widths: { embedding: 32, hidden: 48 }, epochs: 20 };
  return neuralMethod({ name: "ctltr", sizes: { small }, build }, options);
}
