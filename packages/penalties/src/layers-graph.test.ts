import { createRandom } from "@artrip/core";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import * as tf from "@tensorflow/tfjs-core";
import { input, layers, model, sequential } from "@tensorflow/tfjs-layers";
import { beforeAll, expect, test } from "vitest";
import { expectClose, normal, use } from "#test/tensors";

beforeAll(() => use("cpu"));

const IDS = 8;
const dense = (activation, settings) => layers.dense({ units: IDS, activation, ...settings });
const softmax = (state) => dense("softmax").apply(state);
const embed = (ids, maskZero) => layers.embedding({ inputDim: IDS, outputDim: 4, maskZero }).apply(ids);

class OwnSoftmax extends layers.Layer {
  static className = "OwnSoftmax";
  call = (inputs) => tf.softmax([inputs].flat()[0]);
}
/** It passes for a dropout layer by its name. */
class SoftmaxDropout extends layers.dropout({ rate: 0 }).constructor {
  call = (inputs) => tf.softmax([inputs].flat()[0]);
}

function inSubModel(given, outputsOf) {
  const inner = input({ shape: given.shape.slice(1) });
  return model({ inputs: inner, outputs: outputsOf(inner) }).apply(given);
}

function biased(tail, options) {
  const ids = input({ shape: [3] });
  const [scores, layer] = [tail(layers.flatten().apply(embed(ids))), repeatBiasLayer(options)];
  return { layer, network: model({ inputs: ids, outputs: layer.apply([scores, ids]) }) };
}

test.each([
  ["a softmax", softmax],
  ["an average of two softmaxes", (state) => layers.average().apply([softmax(state), softmax(state)])],
  ["a reshape after a softmax", (state) => layers.reshape({ targetShape: [IDS] }).apply(softmax(state))],
  ["dropout after a softmax", (state) => layers.dropout({ rate: 0.9 }).apply(softmax(state))],
  [
    "a sub-model's second output",
    (state) => inSubModel(state, (inner) => [layers.dense({ units: 1 }).apply(inner), softmax(inner)])[1],
  ],
])("after %s, it trains and gives probabilities", async (_, tail) => {
  const random = createRandom(0);
  const rows = Array.from({ length: 32 }, () => random.shuffled([0, 1, 2, 3, 4, 5, 6, 7]));
  const columns = (start, end) => tf.tensor(rows.map((row) => row.slice(start, end)));
  const [inputs, targets] = [columns(0, 3), columns(3, 4)];
  const { network } = biased(tail);
  network.compile({ optimizer: tf.train.adam(0.02), loss: "sparseCategoricalCrossentropy" });
  await network.fit(inputs, targets, { epochs: 3, verbose: 0 });
  const chances = network.predict(inputs);
  expect(tf.min(chances).arraySync()).toBeGreaterThanOrEqual(0);
  expectClose(tf.sum(chances, -1), tf.ones([32]));
});

test("a sub-model's logits are logits, though its first output is a softmax", () => {
  const { layer } = biased(
    (state) => inSubModel(state, (inner) => [softmax(inner), dense().apply(inner)])[1],
  );
  expect(layer.getConfig().from).toBe("logits");
});

test.each([
  ["a layer of the user's", (state) => new OwnSoftmax({}).apply(dense().apply(state))],
  ["a subclass of a known layer", (state) => new SoftmaxDropout({ rate: 0 }).apply(dense().apply(state))],
  ["a sigmoid", (state) => dense("sigmoid").apply(state)],
  ["a mix of both kinds", (state) => layers.average().apply([softmax(state), dense().apply(state)])],
  ["fixed weights on probabilities", (state) => dense("linear", { trainable: false }).apply(softmax(state))],
])("after %s, it asks for from, and then takes the answer", (_, tail) => {
  expect(() => biased(tail)).toThrow('Pass { from: "probabilities" }');
  expect(biased(tail, { from: "probabilities" }).layer.getConfig().from).toBe("probabilities");
});

test("on plain tensors, it asks for from", () => {
  expect(() => repeatBiasLayer().apply([tf.zeros([1, 2]), tf.zeros([1, 1])])).toThrow("cannot tell");
});

test("it refuses a from that the model contradicts", () => {
  expect(() => biased(softmax, { from: "logits" })).toThrow("the layers before it give probabilities");
});

test.each([
  [0, 0],
  [1, undefined],
])("maskZero on a sub-model's first input gives input %d the padId %s", (index, padId) => {
  const [outer, inner] = [0, 1].map(() => [input({ shape: [3] }), input({ shape: [3] })]);
  const outputs = dense().apply(layers.add().apply([embed(inner[0], true), embed(inner[1])]));
  const layer = repeatBiasLayer();
  layer.apply([model({ inputs: inner, outputs }).apply(outer), outer[index]]);
  expect(layer.getConfig().padId).toBe(padId);
});

test("after any tail, it takes the scores for what their values show, or asks", () => {
  const random = createRandom(0);
  const pick = (choices) => choices[random.integer(choices.length)];
  const reshaped = (x, targetShape) => layers.reshape({ targetShape }).apply(x);
  const SINGLE = [
    (settings) => dense(pick(["linear", "softmax", "softmax", "tanh", "sigmoid", "logSoftmax"]), settings),
    (settings) => layers.activation({ activation: pick(["linear", "softmax", "relu"]), ...settings }),
    (settings) => layers.softmax({ axis: -1, ...settings }),
    (settings) => layers.dropout({ rate: 0.5, ...settings }),
    (settings) => layers.layerNormalization({ ...settings }),
    (settings) => new OwnSoftmax({ ...settings }),
  ];
  const STEPS = [
    (x) => pick(SINGLE)().apply(x),
    (x) => sequential({ layers: [pick(SINGLE)({ inputShape: [IDS] }), pick(SINGLE)()] }).apply(x),
    (x) =>
      layers.flatten().apply(layers.timeDistributed({ layer: pick(SINGLE)() }).apply(reshaped(x, [1, IDS]))),
    (x) => layers.flatten().apply(layers.softmax({ axis: -1 }).apply(reshaped(x, [2, IDS / 2]))),
    (x) => layers.globalAveragePooling1d({}).apply(layers.repeatVector({ n: 2 }).apply(x)),
    (x, next) => layers[pick(["average", "average", "add", "maximum"])]().apply([next(x), next(x)]),
    (x, next) => inSubModel(x, (inner) => [next(inner), next(inner)])[random.integer(2)],
    (x, next) => next(next(x)),
  ];
  const grown = (x, depth) => (depth === 0 ? STEPS[0] : pick(STEPS))(x, (below) => grown(below, depth - 1));

  const seen = { logits: 0, probabilities: 0, asked: 0 };
  for (let trial = 0; trial < 150; trial++) {
    const [state, ids] = [input({ shape: [IDS] }), input({ shape: [3] })];
    const scores = grown(dense(pick(["linear", "softmax"])).apply(state), 2);
    const layer = repeatBiasLayer();
    try {
      layer.apply([scores, ids]);
    } catch (error) {
      expect(error.field).toBe("from");
      seen.asked++;
      continue;
    }
    const network = model({ inputs: state, outputs: scores });
    network.setWeights(network.getWeights().map(({ shape }, at) => normal(shape, at)));
    const isDistribution = (row) => Math.min(...row) >= 0 && Math.abs(row.reduce((a, b) => a + b) - 1) < 1e-4;
    const rows = network.predict(normal([4, IDS])).arraySync();
    const kind = rows.every(isDistribution) ? "probabilities" : "logits";
    expect([trial, layer.getConfig().from]).toEqual([trial, kind]);
    seen[kind]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
