import { recordTraining } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import { applyRepeatBias } from "@artrip/penalties";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import * as tf from "@tensorflow/tfjs-core";
import { input, layers, loadLayersModel, model } from "@tensorflow/tfjs-layers";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend, use } from "#test/tensors";
import released from "../../../test/golden/released/repeat-bias.json";

/** Two long rows of ids from -1 to 5, in which id 4 stands only at the very start. */
function mixedIds() {
  const random = createRandom(0);
  const row = () => [4, ...Array.from({ length: 59 }, () => [-1, 0, 1, 1, 2, 2, 3, 5][random.integer(8)])];
  return tf.tensor([row(), row()]);
}

function trainedLayer(options, inputs) {
  const layer = repeatBiasLayer({ from: "logits", ...options });
  layer.apply(inputs);
  layer.setWeights([tf.mul(normal([16]), 0.1)]);
  return layer;
}

onEachBackend("the repeat bias layer", () => {
  test.each([[[2, 60, 5]], [[2, 5]]])("adds what applyRepeatBias adds to logits of shape %j", (shape) => {
    const inputs = [normal(shape), mixedIds()];
    const layer = trainedLayer({ padId: 0 }, inputs);
    expectClose(layer.apply(inputs), applyRepeatBias(...inputs, layer.bias), 1e-4);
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

  test("finds each id's band at the last place, whatever stands before", () => {
    // Row d has id 1 at every distance from d on.
    const ids = tf.tensor(
      Array.from({ length: 40 }, (_, d) => Array.from({ length: 40 }, (_, at) => +(at < 40 - d))),
    );
    const inputs = [normal([40, 2]), ids];
    const layer = trainedLayer({}, inputs);
    expectClose(layer.apply(inputs), applyRepeatBias(...inputs, layer.bias), 1e-4);
  });

  describe.each([
    ["logits", [2, 7, 5]],
    ["logits", [2, 5]],
    ["probabilities", [2, 7, 5]],
    ["probabilities", [2, 5]],
  ])("on %s of shape %j", (from, shape) => {
    const ids = () => tf.slice(mixedIds(), [0, 0], [2, 7]);
    const scoresOf = (logits) => (from === "logits" ? logits : tf.softmax(logits));

    test("its gradients are the slopes of its values", () => {
      const logits = tf.variable(normal(shape));
      const layer = trainedLayer({ from }, [logits, ids()]);
      const loss = () => tf.sum(tf.mul(layer.apply([scoresOf(logits), ids()]), normal(shape, 1)));
      const weights = layer.weights[0].read();
      const { grads } = tf.variableGrads(loss, [logits, weights]);
      // The weights are scaled up, and their gradients are not.
      const gains = [...new Array(12).fill(10), 2, 2, 2, 2];
      for (const [variable, gain] of [
        [logits, 1],
        [weights, gains],
      ]) {
        const [start, direction] = [tf.clone(variable), normal(variable.shape, 2)];
        const [behind, ahead] = [-0.01, 0.01, 0].map((step) => {
          variable.assign(tf.add(start, tf.div(tf.mul(direction, step), gain)));
          return loss().arraySync();
        });
        expectClose(tf.sum(tf.mul(grads[variable.name], direction)), (ahead - behind) / 0.02, 3e-3);
      }
    });

    test("a banned id stays banned, and the gradients stay finite", () => {
      const logits = tf.variable(normal(shape));
      const banned = () => scoresOf(tf.add(logits, [0, 0, 0, 0, -Infinity]));
      const layer = trainedLayer({ from }, [logits, ids()]);
      layer.setWeights([tf.tensor([...new Array(12).fill(0), -0.6, 0, 0, 0])]);
      const chances = () => {
        const biased = layer.apply([banned(), ids()]);
        return from === "logits" ? tf.softmax(biased) : biased;
      };
      const { grads } = tf.variableGrads(
        () => tf.sum(tf.square(chances())),
        [logits, layer.weights[0].read()],
      );
      expectClose(tf.max(tf.gather(chances(), [4], shape.length - 1)), 0);
      expect(
        Object.values(grads)
          .flatMap((grad) => [...grad.dataSync()])
          .every(Number.isFinite),
      ).toBe(true);
    });
  });

  test("changes no input and leaks nothing", () => {
    const inputs = [normal([2, 5]), mixedIds()];
    const layer = trainedLayer({}, inputs);
    expectTidy(inputs, () => layer.apply(inputs));
  });
});

describe("at scale", () => {
  beforeAll(() => use("simd"));

  test.each([
    [[4, 300], 4 * 300],
    [[4, 100, 300], 4 * 100 * 300],
  ])("for scores of shape %j, no tensor is much larger than they are", async (shape, size) => {
    const inputs = [normal(shape), tf.ones([4, 100])];
    const layer = trainedLayer({}, inputs);
    const { kernels } = await tf.profile(() =>
      tf.variableGrads(() => tf.sum(layer.apply(inputs)), [layer.weights[0].read()]),
    );
    const sizes = kernels.flatMap(({ outputShapes }) => outputShapes.map(tf.util.sizeFromShape));
    expect(Math.max(...sizes)).toBeLessThan(3 * size);
  });

  test.each([
    [false, "softmax"],
    [true, "softmax"],
    [true, "linear"],
  ])(
    "a recorded model trains as an unrecorded one (every position: %s, %s)",
    async (returnSequences, activation) => {
      async function trained(isRecorded) {
        const ids = input({ shape: [16] });
        const embedded = layers.embedding({ inputDim: 600, outputDim: 2 }).apply(ids);
        const state = returnSequences ? embedded : layers.flatten().apply(embedded);
        const scores = layers.dense({ units: 600, activation }).apply(state);
        const network = model({ inputs: ids, outputs: repeatBiasLayer().apply([scores, ids]) });
        network.setWeights(network.getWeights().map(({ shape }) => tf.mul(normal(shape), 0.05)));
        network.compile({ optimizer: "adam", loss: (_, outputs) => tf.mean(tf.square(tf.sub(outputs, 1))) });
        const recording = isRecorded && recordTraining(network);
        for (let step = 0; step < 5; step++) {
          const given = tf.floor(tf.mul(tf.abs(normal([16, 16], step)), 4));
          await network.trainOnBatch(given, tf.zeros([16, ...network.outputs[0].shape.slice(1)]));
        }
        if (recording) expect(recording.status()).toEqual({ replayed: true, cpuOps: [] });
        return network.getWeights().at(-1);
      }
      expectClose(await trained(true), await trained(false));
    },
  );
});

onEachBackend("a model that was saved with twelve weights", () => {
  test.each(Object.entries(released.models))(
    "gives the %s that it gave, also once saved again",
    async (_, saved) => {
      const weightData = Uint8Array.from(Buffer.from(saved.weights, "base64")).buffer;
      const loaded = await loadLayersModel(tf.io.fromMemory({ ...saved, weightData }));
      const again = await loadLayersModel(
        tf.io.fromMemory(await loaded.save(tf.io.withSaveHandler(async (files) => files))),
      );
      for (const network of [loaded, again]) {
        expectClose(network.predict(tf.tensor(saved.inputs)), saved.result);
        expect(network.layers.at(-1).bias).toEqual(saved.bias);
      }
    },
  );
}, ["cpu", "simd"]);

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
    expect(Object.keys(build(false).layers.at(-1).getConfig())).toEqual([
      "name",
      "trainable",
      "hasSlopes",
      "from",
    ]);
  });

  test("it survives saving and loading", async () => {
    const [built, ids] = [build(true, "softmax"), tf.tensor([[0, 1, 1]])];
    built.layers.at(-1).setWeights([normal([16])]);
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
