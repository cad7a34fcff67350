import { recordTraining } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import * as tf from "@tensorflow/tfjs-core";

/** An embedding, a recurrent layer and a dense head, as a user would write them. peers/torch_layers.py has the same. */
interface LayersCase {
  cell: "gru" | "lstm";
  ids: number;
  length: number;
  batch: number;
  embedding: number;
  units: number;
  /** How many steps are timed. */
  steps: number;
}

const SMALL = { ids: 300, length: 10, batch: 64, embedding: 32, units: 48, steps: 400 };
const LARGE = { ids: 5000, length: 30, batch: 32, embedding: 64, units: 128, steps: 20 };

export const LAYERS_CASES: Record<string, LayersCase> = {
  "Layers GRU, 300 ids": { cell: "gru", ...SMALL },
  "Layers LSTM, 300 ids": { cell: "lstm", ...SMALL },
  "Layers GRU, 5,000 ids": { cell: "gru", ...LARGE },
};

/** Milliseconds for a step of `model.fit`, after a warm-up of a fifth as many steps. */
export async function timeLayers(name: string, now: () => number): Promise<number> {
  const { cell, ids, length, batch, embedding, units, steps } = LAYERS_CASES[name];
  const { layers, sequential } = await import("@tensorflow/tfjs-layers");
  const model = sequential({
    layers: [
      layers.embedding({ inputDim: ids, outputDim: embedding, inputLength: length }),
      layers[cell]({
        units,
        returnSequences: true,
        recurrentActivation: "sigmoid",
        // The default needs the chained ops of the whole tfjs bundle.
        recurrentInitializer: "glorotUniform",
      }),
      layers.dense({ units: ids, activation: "softmax" }),
    ],
  });
  model.compile({ optimizer: tf.train.adam(0.01), loss: "sparseCategoricalCrossentropy" });
  recordTraining(model);

  const random = createRandom(0);
  const sequences = (count: number, ...more: number[]) =>
    tf.tensor(
      Float32Array.from({ length: count * batch * length }, () => random.integer(ids)),
      [count * batch, length, ...more],
    );
  async function fit(count: number): Promise<number> {
    const [inputs, targets] = [sequences(count), sequences(count, 1)];
    const began = now();
    await model.fit(inputs, targets, { batchSize: batch, verbose: 0 });
    return (now() - began) / count;
  }
  await fit(steps / 5);
  return fit(steps);
}
