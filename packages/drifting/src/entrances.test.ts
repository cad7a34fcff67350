// Random small models, each run through every way that Layers has of calling a loss.

import { recordTraining } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import { input, layers, model as modelOf, sequential } from "@tensorflow/tfjs-layers";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { expectClose, normal, use } from "#test/tensors";

beforeAll(() => use("simd"));
const [BATCH, LENGTH, IDS, STEPS, RATE] = [3, 4, 5, 4, 0.3];

const TAILS = {
  none: (x) => x,
  reshape: (x) => layers.reshape({ targetShape: [LENGTH, IDS] }).apply(layers.flatten().apply(x)),
  "sub-model": (x) =>
    sequential({ layers: [layers.activation({ activation: "linear", inputShape: [LENGTH, IDS] })] }).apply(x),
};

const designs = fc.record({
  seed: fc.nat(),
  maskZero: fc.boolean(),
  isNested: fc.boolean(),
  hasDropout: fc.boolean(),
  hasSoftmax: fc.boolean(),
  tail: fc.constantFrom(...Object.keys(TAILS)),
  hasTwoOutputs: fc.boolean(),
  isWrapped: fc.boolean(),
  targets: fc.constantFrom("ids", "column", "one-hot"),
});

function build({ seed, maskZero, isNested, hasDropout, hasSoftmax, tail, hasTwoOutputs }) {
  const ids = input({ shape: [LENGTH] });
  const embedding = layers.embedding({ inputDim: IDS, outputDim: 3, inputLength: LENGTH, maskZero });
  let hidden = (isNested ? sequential({ layers: [embedding] }) : embedding).apply(ids);
  if (hasDropout) hidden = layers.dropout({ rate: 0.3, seed: 1 }).apply(hidden);
  const scores = TAILS[tail](
    layers.dense({ units: IDS, activation: hasSoftmax ? "softmax" : "linear" }).apply(hidden),
  );
  const outputs = hasTwoOutputs ? [scores, layers.dense({ units: 1 }).apply(hidden)] : [scores];
  const model = modelOf({ inputs: ids, outputs });
  model.setWeights(model.weights.map(({ shape }, at) => tf.mul(normal(shape, seed + at), 0.5)));
  return model;
}

function dataOf({ seed, maskZero, hasTwoOutputs, targets }) {
  const random = createRandom(seed);
  const lengths = Array.from({ length: BATCH }, (_, row) => 2 + row);
  const padded = (pad) =>
    lengths.map((real) =>
      Array.from({ length: LENGTH }, (_, at) => (at < real ? 1 + random.integer(IDS - 1) : pad)),
    );
  const [xs, ys] = [padded(0), padded(maskZero ? 0 : -1)];
  const forms = {
    ids: () => tf.tensor(ys),
    column: () => tf.expandDims(tf.tensor(ys), -1),
    "one-hot": () => tf.cast(tf.oneHot(ys, IDS), "float32"),
  };
  const batch = () => ({
    xs: tf.tensor(xs),
    ys: [forms[targets](), ...(hasTwoOutputs ? [tf.ones([BATCH, LENGTH, 1])] : [])],
  });
  return { lengths, xs, ys, batch };
}

/** The loss and the accuracy of the first output, one sequence at a time with its padding cut off. */
function reference(scores, { hasSoftmax }, { lengths, ys }) {
  const count = lengths.reduce((a, b) => a + b);
  let [loss, right] = [tf.scalar(0), 0];
  for (const [row, real] of lengths.entries()) {
    const own = tf.reshape(tf.slice(scores, [row, 0, 0], [1, real, IDS]), [real, IDS]);
    const logChances = hasSoftmax ? tf.log(own) : tf.logSoftmax(own);
    const sharp = tf.softmax(tf.mul(logChances, 4));
    const collisions = tf.mul(tf.matMul(sharp, sharp, false, true), tf.sub(1, tf.eye(real)));
    const gaps = tf.maximum(tf.sub(1, collisions), 1e-3);
    loss = loss
      .sub(tf.sum(tf.mul(logChances, tf.oneHot(ys[row].slice(0, real), IDS))).div(count))
      .sub(tf.sum(tf.log(gaps)).mul(2.5 / (real * (real - 1) * BATCH)));
    right += own
      .arraySync()
      .filter((values, at) => values.indexOf(Math.max(...values)) === ys[row][at]).length;
  }
  return { loss, accuracy: right / count };
}

function trainedByHand(design, data) {
  const [model, scores] = [build(design), []];
  const run = (training) => [model.apply(tf.tensor(data.xs), { training })].flat();
  for (let step = 0; step < STEPS; step++) {
    const lossOf = () => {
      const [first, second] = run(true);
      const { loss, accuracy } = reference(first, design, data);
      scores.push([loss.arraySync(), accuracy]);
      return second ? loss.add(tf.mean(tf.square(second.sub(1)))) : loss;
    };
    tf.train.sgd(RATE).minimize(
      lossOf,
      false,
      model.trainableWeights.map((weight) => weight.read()),
    );
  }
  const { loss, accuracy } = reference(run(false)[0], design, data);
  return { scores, weights: valuesOf(model), final: [loss.arraySync(), accuracy] };
}

const valuesOf = (model) => model.getWeights().map((weight) => weight.arraySync());
const datasetOf = ({ batch }, steps) => ({
  async iterator() {
    let left = steps;
    return { next: async () => (left-- > 0 ? { value: batch(), done: false } : { value: null, done: true }) };
  },
});

/** Each calls `onBatchEnd` with the logs of every step. */
const ENTRANCES = {
  fit(model, data, onBatchEnd) {
    const { xs, ys } = data.batch();
    return model.fit(xs, ys, { epochs: STEPS, shuffle: false, verbose: 0, callbacks: { onBatchEnd } });
  },
  fitDataset: (model, data, onBatchEnd) =>
    model.fitDataset(datasetOf(data, STEPS), { epochs: 1, verbose: 0, callbacks: { onBatchEnd } }),
  async trainOnBatch(model, data, onBatchEnd) {
    for (let step = 0; step < STEPS; step++) {
      const values = await model.trainOnBatch(...Object.values(data.batch()));
      onBatchEnd(step, Object.fromEntries(model.metricsNames.map((name, at) => [name, values[at]])));
    }
  },
};

function compiled(design, from = design.hasSoftmax ? "probabilities" : "logits") {
  const [model, ours] = [build(design), crossEntropyWithDrifting({ from })];
  const loss = design.isWrapped ? (targets, outputs) => ours(targets, outputs) : ours;
  const metrics = { [model.outputNames[0]]: "accuracy" };
  model.compile({
    optimizer: tf.train.sgd(RATE),
    loss: design.hasTwoOutputs ? [loss, "meanSquaredError"] : loss,
    metrics,
  });
  return model;
}

test("every entrance gives the losses, accuracies and weights of a plain loop, recorded or not", async () => {
  const agrees = async (design) => {
    const data = dataOf(design);
    const expected = trainedByHand(design, data);
    for (const [train, isRecorded] of Object.values(ENTRANCES).flatMap((train) => [
      [train, false],
      [train, true],
    ])) {
      const [model, scores] = [compiled(design), []];
      const recording = isRecorded && recordTraining(model);
      const names = [model.metricsNames[+design.hasTwoOutputs], model.metricsNames.at(-1)];
      await train(model, data, (_, logs) => void scores.push(names.map((name) => logs[name])));
      expectClose([scores, valuesOf(model)], [expected.scores, expected.weights], 1e-3);
      if (recording) expect(recording.status()).toEqual({ replayed: true, cpuOps: [] });
      for (const results of [
        model.evaluate(...Object.values(data.batch())),
        await model.evaluateDataset(datasetOf(data, 2)),
      ])
        expectClose([results[0].arraySync(), results.at(-1).arraySync()], expected.final, 1e-3);
    }
  };
  await fc.assert(fc.asyncProperty(designs, agrees), { numRuns: 12, endOnFailure: true });
});

test("every entrance refuses the wrong `from` at the first batch", async () => {
  const refuses = async (design) => {
    for (const train of Object.values(ENTRANCES)) {
      const model = compiled(design, design.hasSoftmax ? "logits" : "probabilities");
      await expect(train(model, dataOf(design), expect.unreachable)).rejects.toThrow(
        '{ from: "probabilities" }',
      );
    }
  };
  await fc.assert(fc.asyncProperty(designs, refuses), { numRuns: 10, endOnFailure: true });
});
