import { recordTraining } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import { pauser } from "@artrip/core/internal";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import * as tf from "@tensorflow/tfjs-core";
import {
  initializers,
  input,
  type LayersModel,
  layers,
  model,
  type SymbolicTensor,
} from "@tensorflow/tfjs-layers";
import type { Windows } from "./windows";

export const NETWORK = { embedding: 32, units: 48, batchSize: 64, learningRate: 0.01 };

/** What a mechanism may change in training. */
export interface Training {
  /** Of int32 `[batch, length]` targets, in which -1 is padding, and the logits. */
  loss(targets: tf.Tensor, logits: tf.Tensor): tf.Scalar;
  hasRepeatBias?: boolean;
}

export interface Schedule {
  cell: "gru" | "lstm";
  steps: number;
  seed: number;
}

/** Rows of ids as an int32 `[rows, length]`, filled up at the end. */
export function padded(rows: readonly number[][], length: number, filler: number): tf.Tensor2D {
  const ids = new Int32Array(rows.length * length).fill(filler);
  for (const [index, row] of rows.entries()) ids.set(row.slice(0, length), index * length);
  return tf.tensor2d(ids, [rows.length, length], "int32");
}

export const longestOf = (rows: readonly number[][]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

/** The inputs and targets of some windows. The network reads from left to right, so it may read any id as padding. */
export function examplesOf(
  windows: readonly number[][],
  length = longestOf(windows),
): [tf.Tensor2D, tf.Tensor2D] {
  const targets = windows.map((window) => window.slice(1));
  return [padded(windows, length - 1, 0), padded(targets, length - 1, -1)];
}

function build(idCount: number, { cell, seed }: Schedule, hasRepeatBias?: boolean): LayersModel {
  const random = createRandom(seed).split("weights");
  // Layers takes a seed of 0 for none.
  const seeded = () => ({ seed: 1 + random.integer(2 ** 30) });
  const ids = input({ shape: [null], dtype: "int32" });
  const logits = [
    layers.embedding({
      inputDim: idCount,
      outputDim: NETWORK.embedding,
      embeddingsInitializer: initializers.randomUniform({ minval: -0.05, maxval: 0.05, ...seeded() }),
    }),
    layers[cell]({
      units: NETWORK.units,
      returnSequences: true,
      kernelInitializer: initializers.glorotNormal(seeded()),
      recurrentInitializer: initializers.glorotNormal(seeded()),
    }),
    layers.dense({ units: idCount, kernelInitializer: initializers.glorotNormal(seeded()) }),
  ].reduce((below, layer) => layer.apply(below) as SymbolicTensor, ids);
  const outputs = hasRepeatBias ? (repeatBiasLayer().apply([logits, ids]) as SymbolicTensor) : logits;
  return model({ inputs: ids, outputs });
}

/** Trains an ordinary next-item model, and lends it to `use`. One seed gives every mechanism the same start and batches. */
export async function withNetwork<Result>(
  { idCount, training }: Windows,
  schedule: Schedule,
  { loss, hasRepeatBias }: Training,
  use: (network: LayersModel) => Promise<Result>,
): Promise<Result> {
  const network = build(idCount, schedule, hasRepeatBias);
  const optimizer = tf.train.adam(NETWORK.learningRate);
  try {
    network.compile({ optimizer, loss });
    // Layers demands one-hot targets for a loss that it does not know, unless their shape is left open.
    Object.assign(network, { feedOutputShapes: [null] });
    recordTraining(network);
    const random = createRandom(schedule.seed).split("batches");
    const length = longestOf(training);
    const pause = pauser();
    for (let step = 0; step < schedule.steps; step++) {
      await pause();
      const batch = Array.from(
        { length: NETWORK.batchSize },
        () => training[random.integer(training.length)],
      );
      const examples = examplesOf(batch, length);
      await network.trainOnBatch(...examples).finally(() => tf.dispose(examples));
    }
    return await use(network);
  } finally {
    network.dispose();
    optimizer.dispose();
  }
}
