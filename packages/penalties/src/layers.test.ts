import { createRandom } from "@artrip/core";
import { applyRepeatBias } from "@artrip/penalties";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import * as tf from "@tensorflow/tfjs-core";
import { input, layers, loadLayersModel, model } from "@tensorflow/tfjs-layers";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend, use } from "#test/tensors";

/** Two long rows of ids from -1 to 5, in which id 4 stands only at the very start. */
function mixedIds() {
  const random = createRandom(0);
  const row = () => [4, ...Array.from({ length: 59 }, () => [-1, 0, 1, 1, 2, 2, 3, 5][random.integer(8)])];
  return tf.tensor([row(), row()]);
}

function trainedLayer(options, inputs) {
  const layer = repeatBiasLayer({ from: "logits", ...options });
  layer.apply(inputs);
  layer.setWeights([tf.mul(normal([12]), 0.1)]);
  return layer;
}

onEachBackend("the repeat bias layer", () => {
  test.each([[[2, 60, 5]], [[2, 5]]])("adds what applyRepeatBias adds to logits of shape %j", (shape) => {
    const inputs = [normal(shape), mixedIds()];
    const layer = trainedLayer({ padId: 0 }, inputs);
    expectClose(layer.apply(inputs), applyRepeatBias(...inputs, layer.bias));
  });

  test("gives the probabilities of the biased logits", () => {
    const [logits, ids] = [normal([2, 5]), mixedIds()];
    const layer = trainedLayer({ from: "probabilities" }, [logits, ids]);
    expectClose(layer.apply([tf.softmax(logits), ids]), tf.softmax(applyRepeatBias(logits, ids, layer.bias)));
  });

  test("has the same gradient for the next item as for the last of all positions", () => {
    const [ids, weights] = [mixedIds(), normal([2, 5])];
    const layer = trainedLayer({}, [weights, ids]);
    const gradientOf = (logitsOf) =>
      Object.values(
        tf.variableGrads(() => tf.sum(tf.mul(logitsOf(), weights)), [layer.weights[0].read()]).grads,
      )[0];
    expectClose(
      gradientOf(() => layer.apply([tf.zeros([2, 5]), ids])),
      gradientOf(() => tf.reshape(tf.slice(layer.apply([tf.zeros([2, 60, 5]), ids]), [0, 59]), [2, 5])),
    );
  });

  test("changes no input and leaks nothing", () => {
    const inputs = [normal([2, 5]), mixedIds()];
    const layer = trainedLayer({}, inputs);
    expectTidy(inputs, () => layer.apply(inputs));
  });
});

describe("in a model", () => {
  beforeAll(() => use("cpu"));
  function build(maskZero, activation) {
    const ids = input({ shape: [3] });
    const embedded = layers.embedding({ inputDim: 4, outputDim: 2, maskZero }).apply(ids);
    const outputs = repeatBiasLayer().apply([layers.dense({ units: 4, activation }).apply(embedded), ids]);
    return model({ inputs: ids, outputs });
  }

  test("it finds a final softmax and maskZero by itself", () => {
    expect(build(true, "softmax").layers.at(-1).getConfig()).toMatchObject({
      from: "probabilities",
      padId: 0,
    });
  });

  test("it assumes no padding", () => {
    expect(Object.keys(build(false).layers.at(-1).getConfig())).toEqual(["name", "trainable", "from"]);
  });

  test("it survives saving and loading", async () => {
    const [built, ids] = [build(true, "softmax"), tf.tensor([[0, 1, 1]])];
    built.layers.at(-1).setWeights([normal([12])]);
    const saved = await built.save(tf.io.withSaveHandler(async (artifacts) => artifacts));
    expectClose((await loadLayersModel(tf.io.fromMemory(saved))).predict(ids), built.predict(ids));
  });

  test.each([
    ["the logits alone", () => input({ shape: [3, 4] })],
    ["its inputs in the wrong order", () => [input({ shape: [3] }), input({ shape: [3, 4] })]],
    ["ids of another length", () => [input({ shape: [3, 4] }), input({ shape: [2] })]],
  ])("it refuses %s", (_, inputs) => {
    expect(() => repeatBiasLayer().apply(inputs())).toThrow("apply the layer to [logits, inputIds]");
  });
});
