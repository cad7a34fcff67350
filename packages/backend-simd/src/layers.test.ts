import { recordTraining } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import { model as functional, input, layers, regularizers, sequential } from "@tensorflow/tfjs-layers";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));
afterEach(() => vi.restoreAllMocks());

const [IDS, LENGTH, WIDTH] = [11, 3, 6];
const embedding = (more = {}) =>
  layers.embedding({ inputDim: IDS, outputDim: WIDTH, inputLength: LENGTH, ...more });
const head = () => layers.dense({ units: IDS, activation: "softmax" });
const around = (...middle) => sequential({ layers: [embedding(), ...middle, head()] });
const recurrent = { units: 5, returnSequences: true };

function attention() {
  const ids = input({ shape: [LENGTH] });
  const x = embedding().apply(ids);
  const [query, key, value] = [0, 1, 2].map(() => layers.dense({ units: WIDTH }).apply(x));
  const weights = layers.softmax({ axis: -1 }).apply(layers.dot({ axes: [2, 2] }).apply([query, key]));
  const mixed = layers.add().apply([x, layers.dot({ axes: [2, 1] }).apply([weights, value])]);
  const hidden = layers
    .dense({ units: 7, activation: "gelu" })
    .apply(layers.layerNormalization().apply(mixed));
  return functional({ inputs: ids, outputs: head().apply(hidden) });
}

function compiled(model, settings = {}) {
  model.compile({ optimizer: tf.train.adam(0.01), loss: "sparseCategoricalCrossentropy", ...settings });
  return model;
}

function batchOf(seed, size = 4) {
  const random = createRandom(seed);
  const ids = () => Array.from({ length: size * LENGTH }, () => Math.floor(random.uniform() * IDS));
  // A target of -1 is padding.
  return [tf.tensor(ids(), [size, LENGTH]), tf.tensor(ids().with(1, -1), [size, LENGTH, 1])];
}

async function scoresOf(model, steps, beforeStep = (_model, _step) => {}) {
  const scores = [];
  for (let step = 0; step < steps; step++) {
    beforeStep(model, step);
    const batch = batchOf(step, step % 5 === 4 ? 3 : 4);
    scores.push(await model.trainOnBatch(...batch));
    tf.dispose(batch);
  }
  return scores;
}

/** Trains one model twice from the same start and the same `Math.random`, and returns the recorded run's status. */
async function expectAgreement(build, steps, beforeStep?) {
  const runs = [];
  let status;
  for (const isRecorded of [false, true]) {
    const { random } = Math;
    Math.random = createRandom(0).uniform;
    const model = build();
    const recording = isRecorded ? recordTraining(model) : undefined;
    const scores = await scoresOf(model, steps, beforeStep).finally(() => Object.assign(Math, { random }));
    runs.push({ scores, weights: model.getWeights().map((weight) => weight.arraySync()) });
    status = recording?.status();
  }
  expect(runs[1]).toEqual(runs[0]);
  return status;
}

const REPLAYED = { replayed: true, cpuOps: [] };

test.each(["gru", "lstm"])("recorded and unrecorded training of a %s agree over 100 steps", async (kind) => {
  expect(await expectAgreement(() => compiled(around(layers[kind](recurrent))), 100)).toEqual(REPLAYED);
});

const MODELS = {
  dropout: () => around(layers.dropout({ rate: 0.5 })),
  "seeded dropout": () => around(layers.dropout({ rate: 0.5, seed: 3 })),
  "recurrent dropout": () => around(layers.gru({ ...recurrent, dropout: 0.2, recurrentDropout: 0.3 })),
  maskZero: () => sequential({ layers: [embedding({ maskZero: true }), layers.lstm(recurrent), head()] }),
  masking: () =>
    sequential({
      layers: [
        layers.reshape({ inputShape: [LENGTH], targetShape: [LENGTH, 1] }),
        layers.masking(),
        layers.simpleRNN(recurrent),
        head(),
      ],
    }),
  bidirectional: () => around(layers.bidirectional({ layer: layers.gru(recurrent) })),
  "batch norm": () => around(layers.batchNormalization()),
  regularizer: () =>
    around(layers.dense({ units: 3, activation: "elu", kernelRegularizer: regularizers.l1l2() })),
  attention,
};
test.each(Object.keys(MODELS))("%s replays on our own kernels", async (name) => {
  const build = () => compiled(MODELS[name](), { metrics: ["accuracy"] });
  expect(await expectAgreement(build, 9)).toEqual(REPLAYED);
});

test.each(["sgd", "rmsprop", "adamax"])("%s replays", async (optimizer) => {
  expect(await expectAgreement(() => compiled(around(), { optimizer }), 9)).toEqual(REPLAYED);
});

test("the learning rate may change at every step", async () => {
  const decay = (model, step) => Object.assign(model.optimizer, { learningRate: 0.1 / (1 + step) });
  expect(await expectAgreement(() => compiled(around()), 9, decay)).toEqual(REPLAYED);
});

test("dropout draws a new mask at each replay", async () => {
  const model = compiled(around(layers.dropout({ rate: 0.5 })), { optimizer: tf.train.sgd(0) });
  recordTraining(model);
  const losses = new Set();
  for (let step = 0; step < 8; step++) losses.add(await model.trainOnBatch(...batchOf(0)));
  expect(losses.size).toBe(8);
});

const lossWith = (change) => (_targets, outputs) => tf.mean(tf.square(change(outputs)));

test("an op with no kernel here is replayed on the cpu backend, and named", async () => {
  const build = () => compiled(around(), { loss: lossWith(tf.atan) });
  const model = build();
  const recording = recordTraining(model);
  for (let step = 0; step < 3; step++) await model.trainOnBatch(batchOf(step)[0], tf.zeros([4, LENGTH, IDS]));
  expect(recording.status()).toEqual({ replayed: true, cpuOps: ["Atan"] });
});

async function statusWith(change, steps = 6) {
  const model = compiled(around(), { loss: lossWith(change) });
  const recording = recordTraining(model);
  const batch = [batchOf(0)[0], tf.zeros([4, LENGTH, IDS])];
  for (let step = 0; step < steps; step++) await model.trainOnBatch(...batch);
  return recording.status();
}

let calls = 0;
test.each([
  [/randomNormal draws random numbers/, (x) => tf.add(x, tf.randomNormal(x.shape))],
  [/Unique returns depends on the values/, (x) => tf.add(x, tf.unique(tf.reshape(x, [-1])).values.size)],
  [/layers\.test\.ts.* reads a tensor's values/, (x) => tf.mul(x, x.dataSync()[0])],
  [/differs from one call to the next/, (x) => tf.mul(x, ++calls)],
])("a step that cannot be replayed says %s", async (reason, change) => {
  expect(await statusWith(change)).toMatchObject({ replayed: false, reason: expect.stringMatching(reason) });
});

test("a number that changes after the recording ends the replays, with a warning", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  let seen = 0;
  expect((await statusWith((x) => tf.mul(x, ++seen > 2 ? 2 : 1), 140)).replayed).toBe(false);
  expect(warn).toHaveBeenCalledOnce();
});

/** A layer of a user's own. */
const custom = (call, fields = {}) =>
  Object.assign(
    new (class extends layers.Layer {
      static className = "Own";
      call([x]) {
        return call(x, this);
      }
    })({}),
    fields,
  );

test("a layer that skips itself at random is not replayed", async () => {
  const build = () => compiled(around(custom((x) => tf.mul(x, Math.random() < 0.2 ? 0 : 1))));
  expect(await expectAgreement(build, 20)).toMatchObject({
    replayed: false,
    reason: expect.stringMatching("Math.random"),
  });
});

test("a layer that counts its calls is not replayed", async () => {
  const build = () =>
    compiled(around(custom((x, layer) => tf.mul(x, ++layer.calls > 6 ? 2 : 1), { calls: 0 })));
  expect((await expectAgreement(build, 12)).reason).toMatch("changes a number of its own");
});

const CHANGES = {
  "a frozen layer": ({ layers }) => Object.assign(layers[0], { trainable: false }),
  "a frozen sub-model": ({ layers }) => Object.assign(layers[3], { trainable: false }),
  "a frozen weight": ({ weights }) => Object.assign(weights.at(-1), { trainable: false }),
  "a dropout rate": ({ layers }) => Object.assign(layers[1], { rate: 0.1 }),
  "a dropout seed": ({ layers }) => Object.assign(layers[1], { seed: 5 }),
  "a regularizer": ({ layers }) => Object.assign(layers[3].layers[0].kernelRegularizer, { l2: 0.5 }),
  "a layer's own setting": ({ layers }) => Object.assign(layers[2].options, { scale: 3 }),
};
test.each(Object.keys(CHANGES))("%s takes effect at the very step, and replays go on", async (name) => {
  const dense = () =>
    layers.dense({ units: 4, inputShape: [LENGTH, WIDTH], kernelRegularizer: regularizers.l2() });
  const scaling = () => custom((x, { options }) => tf.mul(x, options.scale), { options: { scale: 1 } });
  const build = () =>
    compiled(around(layers.dropout({ rate: 0.5 }), scaling(), sequential({ layers: [dense()] })));
  expect(await expectAgreement(build, 24, (model, step) => step === 12 && CHANGES[name](model))).toEqual(
    REPLAYED,
  );
});

test.each([
  [1, 9],
  [9, 1],
])("a number that changes between epochs is never stale, in %d fits of %d epochs", async (fits, epochs) => {
  const [inputs, targets] = [batchOf(0, 14)[0], tf.zeros([14, LENGTH, IDS])];
  const start = around().getWeights();
  const runs = [];
  for (const isRecorded of [false, true]) {
    const factors = [1, 1, 1, 1, 1, 2, 2, 3, 4];
    const model = compiled(around(), { loss: lossWith((x) => tf.mul(x, factors[0])) });
    model.setWeights(start);
    if (isRecorded) recordTraining(model);
    const callbacks = { onEpochEnd: () => void factors.shift() };
    for (let fit = 0; fit < fits; fit++)
      await model.fit(inputs, targets, { epochs, batchSize: 4, shuffle: false, callbacks, verbose: 0 });
    runs.push(model.getWeights().map((weight) => weight.arraySync()));
  }
  expect(runs[1]).toEqual(runs[0]);
});

test("a model of stock layers is not run again at each epoch", async () => {
  const model = compiled(around(layers.lstm({ ...recurrent, dropout: 0.1 })), { metrics: ["accuracy"] });
  recordTraining(model);
  const realSteps = vi.spyOn(model.model, "calculateLosses");
  await model.fit(...batchOf(0, 8), { epochs: 2, batchSize: 4, verbose: 0 });
  await model.fit(...batchOf(0, 8), { epochs: 5, batchSize: 4, verbose: 0 });
  expect(realSteps).toHaveBeenCalledTimes(2);
});

test("training spares tensors that were given to setWeights", async () => {
  const model = compiled(around());
  recordTraining(model);
  await scoresOf(model, 3);
  const saved = model.getWeights().map((weight) => tf.onesLike(weight));
  model.setWeights(saved);
  await scoresOf(model, 3);
  expect(saved.map((weight) => tf.mean(weight).arraySync())).toEqual([1, 1, 1]);
});

test("fit records again after another compile", async () => {
  const model = compiled(around());
  const recording = recordTraining(model);
  compiled(model, { optimizer: "sgd" });
  await model.fit(...batchOf(0, 16), { batchSize: 4, verbose: 0 });
  expect(recording.status()).toEqual(REPLAYED);
});

test("dispose frees all that recording took", async () => {
  const model = compiled(around(layers.gru(recurrent)));
  await scoresOf(model, 5);
  const before = tf.memory();
  const recording = recordTraining(model);
  await scoresOf(model, 10);
  recording.dispose();
  expect(tf.memory()).toMatchObject({ numTensors: before.numTensors, heapBytesInUse: before.heapBytesInUse });
});

test("a model that is not compiled is refused", () => {
  expect(() => recordTraining(around())).toThrow("Call model.compile first");
});

test("on another backend the model trains, and the status says why it is not replayed", async () => {
  await use("cpu");
  const status = await expectAgreement(() => compiled(around()), 2).finally(() => use("simd"));
  expect(status.reason).toMatch("cpu is active");
});
