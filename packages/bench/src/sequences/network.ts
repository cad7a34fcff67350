import { createRandom, type Random } from "@artrip/core";
import {
  compileStep,
  crossEntropy,
  freshWeights,
  lookup,
  type Noise,
  type Tensors,
  train,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { backboneOf, type NetworkName, WIDTH } from "./backbones";
import { type Batch, batchesOf, CANDIDATES, idsOf, POSITIONS, trainingInputs, windowsOf } from "./batches";
import { type Case, type Log, targetsIn } from "./log";

export const LEARNING_RATE = 0.003;
/** The validation loss is checked after each pass over the data, but not more often or more seldom than this many steps. */
const ROUND = { least: 50, most: 500 };
const MOST_ROUNDS = 40;
/** Training ends when this many checks in a row have found no lower loss. */
const PATIENCE = 2;
const MOST_CHECKED_TARGETS = 5000;
const SHARPNESSES = [0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5];
/** A target costs time by its history, so without a limit one very long sequence would cost its length squared. */
export const LONGEST_HISTORY = 5000;
/** The whole catalogue is scored for this many positions at a time. */
const SCORED_AT_ONCE = 64;

export interface Schedule {
  network: NetworkName;
  /** The most items that the network reads. */
  length: number;
  /** The most steps. */
  steps?: number;
  seed: number;
  /** Gets a guess at the share of the training that is done. */
  onProgress?(share: number): void;
}

/** What a mechanism changes in training. Ids are int32 `[batch, length]`, in which -1 is padding. */
export interface Retraining {
  variables?: tf.Variable[];
  reshape?(logits: tf.Tensor, inputs: tf.Tensor): tf.Tensor;
  lossTerm?(logits: tf.Tensor, targets: tf.Tensor, mask: tf.Tensor): tf.Tensor;
  /** Gives the loss of a prediction, as the mechanism's variables now stand. */
  lossMeter?(): (prediction: Prediction) => number;
}

/** What a network made of one target. */
export interface Prediction {
  user: number;
  /** The user's ids before the target. */
  history: number[];
  target: number;
  /** Of every id. */
  logChances: Float32Array;
}

/** Gives a prediction for each target of the cases. */
export type Predict = (cases: Case[]) => Iterable<Prediction>;

/** One table of vectors both embeds the items and scores them. */
function networkOf(weights: Weights, idCount: number, { network, length }: Schedule) {
  const table = weights.add("items", [idCount, WIDTH], (random) => 0.02 * random.normal());
  const offsets = weights.add("offsets", [idCount, 1], () => 0);
  const backbone = backboneOf(network, weights, length);
  // The network reads from left to right, so it may read any id as padding.
  const statesOf = (vectors: tf.Tensor, ids: tf.Tensor, noise?: Noise) =>
    backbone(tf.mul(lookup(vectors, tf.relu(ids)), Math.sqrt(WIDTH)), noise);
  const logitsOf = (states: tf.Tensor, vectors: tf.Tensor, added: tf.Tensor) =>
    tf.add(tf.matMul(states, vectors, false, true), tf.reshape(added, [-1]));
  return {
    /** `[batch, length, candidates]`. */
    candidateLogits({ inputs, candidates, boosts }: Tensors, noise: Noise): tf.Tensor {
      const vectors = lookup(table, candidates);
      const added = tf.add(tf.reshape(lookup(offsets, candidates), [-1]), boosts);
      return tf.reshape(logitsOf(statesOf(vectors, inputs, noise), vectors, added), [...inputs.shape, -1]);
    },
    states: (inputs: tf.Tensor) => statesOf(table, inputs),
    logChances: (states: tf.Tensor, sharpness: tf.Tensor) =>
      tf.logSoftmax(logitsOf(tf.mul(states, sharpness), table, tf.mul(offsets, sharpness))),
  };
}

function predictorOf(network: ReturnType<typeof networkOf>, length: number) {
  const encode = compileStep(({ inputs }) => [network.states(inputs)], { replayable: true });
  const score = compileStep(({ states, sharpness }) => [network.logChances(states, sharpness)], {
    replayable: true,
  });
  const states = { values: new Float32Array(SCORED_AT_ONCE * WIDTH), shape: [SCORED_AT_ONCE, WIDTH] };

  /** `sharpness` multiplies the logits. */
  function* predict(cases: Case[], sharpness = 1): Iterable<Prediction> {
    const waiting: Omit<Prediction, "logChances">[] = [];
    function scored(): Prediction[] {
      const [{ values, shape }] = score({
        states,
        sharpness: { values: Float32Array.of(sharpness), shape: [] },
      });
      const rowAt = (row: number) => values.subarray(row * shape[1], (row + 1) * shape[1]) as Float32Array;
      return waiting.splice(0).map((asked, row) => ({ ...asked, logChances: rowAt(row) }));
    }
    // Windows overlap by half, so that no target is predicted from a short stub of a long history.
    for (const batch of batchesOf(windowsOf(cases, length, Math.ceil(length / 2)), length)) {
      const [{ values }] = encode({ inputs: idsOf(batch) });
      for (const [row, { ids, user, start, first, end }] of batch.windows.entries()) {
        for (let at = first; at <= end; at++) {
          const slot = row * batch.length + at - 1 - start;
          states.values.set(values.subarray(slot * WIDTH, (slot + 1) * WIDTH), waiting.length * WIDTH);
          if (
            waiting.push({
              user,
              history: ids.slice(Math.max(0, at - LONGEST_HISTORY), at),
              target: ids[at],
            }) === SCORED_AT_ONCE
          )
            yield* scored();
        }
      }
    }
    yield* scored();
  }
  return { predict, dispose: () => [encode, score].map((step) => step.dispose()) };
}

function* endlessBatches({ training }: Log, length: number, random: Random): Generator<Batch, never> {
  const windows = windowsOf(training, length, length);
  for (;;) yield* random.shuffled(batchesOf(random.shuffled(windows), length));
}

/**
 * Trains a next-item model until its validation loss stops falling, and lends it to `use` as it was at its best.
 * One seed gives every mechanism the same start and the same batches.
 */
export async function withNetwork<Result>(
  log: Log,
  schedule: Schedule,
  { variables = [], reshape = (logits) => logits, lossTerm, lossMeter }: Retraining,
  use: (predict: Predict) => Promise<Result>,
): Promise<Result> {
  const { length, steps = Infinity } = schedule;
  const random = createRandom(schedule.seed);
  const weights = freshWeights(random.split("weights"));
  const network = networkOf(weights, log.idCount, schedule);
  const { predict, dispose } = predictorOf(network, length);
  const trained = [...weights.variables, ...variables];

  const perPass = Math.ceil(targetsIn(log.training) / POSITIONS);
  const perRound = Math.min(steps, ROUND.most, Math.max(ROUND.least, perPass));
  const rounds = steps === Infinity ? MOST_ROUNDS : Math.floor(steps / perRound);
  const batches = endlessBatches(log, length, random.split("batches"));
  const order = Int32Array.from({ length: log.idCount }, (_, id) => id);
  const every = Math.ceil(targetsIn(log.validation) / MOST_CHECKED_TARGETS);
  const checked = log.validation.filter((_, user) => user % every === 0);
  let best = { loss: Infinity, round: 0, values: [] as tf.TypedArray[] };

  function loss(given: Tensors, noise: Noise): tf.Scalar {
    const logits = reshape(network.candidateLogits(given, noise), given.inputs);
    const mask = tf.cast(tf.greaterEqual(given.targets, 0), "float32");
    // Each target weighs the same, however full its batch is.
    const fit = crossEntropy(logits, tf.relu(given.targets), tf.div(mask, POSITIONS));
    if (!lossTerm) return fit;
    return tf.add(fit, tf.mul(lossTerm(logits, given.targets, mask), tf.div(tf.sum(mask), POSITIONS)));
  }

  function validationLoss(sharpness = 1): number {
    const lossOf = lossMeter?.() ?? (({ logChances, target }: Prediction) => -logChances[target]);
    let total = 0;
    for (const prediction of predict(checked, sharpness)) total += lossOf(prediction);
    return total;
  }

  try {
    await train({
      examples: new Array(perRound).fill(0),
      batchSize: 1,
      epochs: rounds,
      learningRate: LEARNING_RATE,
      replayable: true,
      random: random.split("steps"),
      assemble: (_, draws) => trainingInputs(batches.next().value, order, draws),
      objectives: [{ variables: trained, loss }],
      onEpoch({ epoch: round }) {
        const loss = validationLoss();
        if (loss < best.loss)
          best = { loss, round, values: trained.map((variable) => variable.dataSync().slice()) };
        // Most trainings end long before their last round, so the share nears 1 by ever smaller moves.
        schedule.onProgress?.(Math.max(round / rounds, 1 - 0.85 ** round));
        return round - best.round >= PATIENCE && "stop";
      },
    });
    for (const [at, variable] of trained.entries())
      tf.tidy(() => variable.assign(tf.tensor(best.values[at], variable.shape)));
    // A sample of the ids seldom holds a position's best wrong answers, so the network ends up too sure of those.
    let [sharpness, least] = [1, best.loss];
    for (const tried of log.idCount > CANDIDATES ? SHARPNESSES : []) {
      const triedLoss = validationLoss(tried);
      if (triedLoss >= least) break;
      [sharpness, least] = [tried, triedLoss];
    }
    return await use((cases) => predict(cases, sharpness));
  } finally {
    dispose();
    weights.dispose();
  }
}
