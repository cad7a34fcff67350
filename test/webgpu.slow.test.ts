// Needs a WebGPU adapter. .ci/run provides one in software, whose times mean nothing.

import { join } from "node:path";
import { adaptingSample, adaptingStep } from "@artrip/adapting";
import { recordTraining } from "@artrip/backend-simd";
import { useWebGpuBackend } from "@artrip/backend-simd/webgpu";
import { createRandom } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { drifting, driftingLoss } from "@artrip/drifting";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { guiding } from "@artrip/guiding";
import { rnn } from "@artrip/models-rnn";
import { transformer } from "@artrip/models-transformer";
import { compileStep, networkMethod } from "@artrip/nn";
import { applyRepeatBias, fitRepeatBias } from "@artrip/penalties";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import { loadMethod } from "@artrip/recommenders";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import { input, layers, model as modelOf } from "@tensorflow/tfjs-layers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { ARTRIP, scratch } from "#test/files";
import { run } from "#test/processes";
import { expectClose, normal, use } from "#test/tensors";

const found = await useWebGpuBackend().catch((error) => {
  if (process.env.VK_ICD_FILENAMES) throw error;
  console.warn(`The WebGPU tests are skipped. ${error.message}`);
});

async function onBoth(compute) {
  const results = [];
  for (const backend of ["simd", "webgpu"]) {
    await use(backend);
    results.push(await compute());
  }
  return results;
}

/** Values that are on the GPU alone. Small tensors stay in JavaScript, which hides a synchronous read. */
const onGpu = (...shape) => tf.mul(normal(shape), 2);

describe.skipIf(!found)("on WebGPU", () => {
  beforeEach(() => use("webgpu"));
  afterEach(() => vi.restoreAllMocks());

  const town = syntheticTown({ trips: 4 });
  const query = { start: 0, end: 1, length: 5 };
  async function trained(method) {
    const losses = [];
    const recommender = await method.fit(town, { seed: 0, onEpoch: ({ loss }) => void losses.push(loss) });
    const result = { losses, stops: recommender.recommend([query])[0].stops, data: recommender.toData() };
    recommender.dispose();
    return result;
  }

  test.each([
    ["the Transformer", transformer(), true],
    ["the Transformer", transformer(), false],
    ["the GRU", rnn(), true],
    ["the LSTM", rnn({ cell: "lstm" }), true],
    ["the Elman cell", rnn({ cell: "elman" }), false],
  ])("%s has simd's losses over 20 steps (%#)", async (_, backbone, replayable) => {
    const mechanisms = [{ ...guiding(), replayable }, drifting({ reduction: "sum" })];
    const method = networkMethod(backbone, mechanisms, { epochs: 20, batchSize: 64 });
    const before = tf.memory().numTensors;
    const [expected, actual] = await onBoth(() => trained(method));
    expectClose(actual.losses, expected.losses, 1e-4);
    expect(actual.stops).toEqual(expected.stops);
    expect(tf.memory().numTensors).toBe(before);
    const restored = method.restore(actual.data, { guiding, drifting });
    expect(restored.recommend([query])[0].stops).toEqual(expected.stops);
    restored.dispose();
  });

  test.each(["deeptrip", "ctltr", "selftrip", "bert-trip"])("%s has simd's losses", async (name) => {
    const method = await loadMethod(name, { epochs: 2, batchSize: 64 });
    const [expected, actual] = await onBoth(() => trained(method));
    expectClose(actual.losses, expected.losses, 1e-3);
  });

  test("a replayed step of the paper's model takes at most 200 dispatches, and may answer between epochs", async () => {
    const dispatch = vi.spyOn(GPUComputePassEncoder.prototype, "dispatchWorkgroups");
    const counts = [];
    function onEpoch({ epoch }, recommender) {
      counts.push(dispatch.mock.calls.length);
      if (epoch > 3) expect(recommender.recommend([query])[0].stops).toHaveLength(5);
    }
    const method = await loadMethod("ar-trip", { epochs: 5, batchSize: 64 });
    (await method.fit(town, { seed: 0, onEpoch })).dispose();
    expect(counts[2] - counts[1]).toBeLessThanOrEqual(200);
  });

  function layersModel({ optimizer, hasBias }) {
    const ids = input({ shape: [4] });
    const stack = [
      layers.embedding({ inputDim: 40, outputDim: 6, maskZero: !hasBias }),
      layers.gru({ units: 5, returnSequences: true, recurrentInitializer: "glorotUniform" }),
      layers.dropout({ rate: 0.2, name: "dropout" }),
      ...(hasBias ? [layers.batchNormalization()] : []),
      layers.dense({ units: 40, activation: "softmax" }),
    ];
    const chances = stack.reduce((x, layer) => layer.apply(x), ids);
    const model = modelOf({
      inputs: ids,
      outputs: hasBias ? repeatBiasLayer().apply([chances, ids]) : chances,
    });
    const loss = hasBias
      ? "sparseCategoricalCrossentropy"
      : crossEntropyWithDrifting({ from: "probabilities" });
    model.compile({ optimizer, loss, metrics: ["accuracy"] });
    return model;
  }

  test.each([
    [{ optimizer: "adam", hasBias: false }, true],
    [{ optimizer: "adam", hasBias: false }, false],
    [{ optimizer: "sgd", hasBias: true }, true],
  ])("a Layers model with %j has simd's losses over 20 steps (recorded: %s)", async (design, isRecorded) => {
    const { random } = Math;
    const [expected, actual] = await onBoth(async () => {
      Math.random = createRandom(0).uniform;
      const model = layersModel(design);
      const recording = isRecorded && recordTraining(model);
      const ids = (...shape) => tf.floor(tf.randomUniform(shape, 0, 40));
      const onEpochBegin = (epoch) => epoch === 6 && Object.assign(model.getLayer("dropout"), { rate: 0.5 });
      const settings = { epochs: 10, batchSize: 8, verbose: 0, callbacks: { onEpochBegin } };
      const { history } = await model.fit(ids(16, 4), ids(16, 4, 1), settings);
      if (recording) expect(recording.status()).toMatchObject({ replayed: true });
      model.dispose();
      return [history.loss, history.acc];
    }).finally(() => Object.assign(Math, { random }));
    expectClose(actual, expected, 1e-4);
  });

  test("the losses read nothing back, and still never take the wrong thing in silence", async () => {
    const logits = onGpu(8, 5, 40);
    expectClose(await driftingLoss(tf.softmax(logits)).array(), await driftingLoss(logits).array(), 1e-4);
    expect(await crossEntropyWithDrifting()(tf.fill([8, 5], 40), logits).array()).toBeNaN();
  });

  test("the repeat bias is fitted and applied", async () => {
    const histories = Array.from({ length: 30 }, (_, row) => [row, (row + 7) % 40]);
    const [expected, actual] = await onBoth(async () => {
      const targets = tf.mul(tf.tensor(histories.map(([first], row) => (row % 3 ? 39 : first))), 1);
      const bias = await fitRepeatBias(onGpu(30, 40), histories, targets);
      return applyRepeatBias(onGpu(30, 40), histories, bias).array();
    });
    expectClose(actual, expected, 1e-3);
  });

  test.each([
    ["adaptingSample", (logits) => adaptingSample(logits, 1)],
    ["adaptingStep", (logits) => adaptingStep(logits, Array(30).fill([]))],
  ])("%s says to await its input, and then works", async (_, draw) => {
    const logits = onGpu(30, 40);
    expect(() => draw(logits)).toThrow("Call await logits.data() first");
    await logits.data();
    expect(draw(logits).shape).toEqual([30]);
  });

  test("memory does not add up over many shapes of batch", async () => {
    const create = vi.spyOn(GPUDevice.prototype, "createBuffer");
    const destroy = vi.spyOn(GPUBuffer.prototype, "destroy");
    const step = compileStep(({ x }) => [tf.sum(tf.exp(tf.neg(tf.square(x))))], { replayable: true });
    for (let rows = 100; rows < 160; rows++) {
      for (const value of [1, 0]) {
        const [total] = step.tensors({
          x: { values: new Float32Array(256 * rows).fill(value), shape: [rows, 256] },
        });
        expectClose(await total.array(), 256 * rows * Math.exp(-value), 1e-4);
        total.dispose();
      }
    }
    const gone = new Set(destroy.mock.contexts);
    const bytes = create.mock.results.reduce((sum, { value }) => sum + (gone.has(value) ? 0 : value.size), 0);
    expect(bytes).toBeLessThan(8 * 4 * 256 * 160);
    expect(step.status().replayed).toBe(true);
    step.dispose();
  });

  test("a failure on the device is thrown by the next read", async () => {
    tf.backend().device.createShaderModule({ code: "not WGSL" });
    await expect(onGpu(30, 40).data()).rejects.toThrow("WebGPU failed");
    await expect(onGpu(30, 40).data()).resolves.toHaveLength(1200);
  });

  test("the commands name the adapter, and a model trained there answers anywhere", () => {
    const cwd = scratch();
    const artrip = (...args) => run(process.execPath, [ARTRIP, ...args], { cwd });
    const flags = [...SAMPLE_FLAGS, ..."--backend webgpu --epochs 2 --batch-size 64".split(" ")];
    const { stderr } = artrip("train", ...flags, "--method", "gd", "--out", join(cwd, "city.model"));
    expect(stderr).toContain(
      `WebGPU runs on ${found.adapter}.${found.isSoftware ? " That is software" : ""}`,
    );
    expect(
      artrip("recommend", ..."--model city.model --start p01 --end p03 --length 4".split(" ")).stdout,
    ).toContain("4. ");
    expect(artrip("bench", ...flags, ..."--methods gd --seeds 1 --folds 2".split(" ")).stdout).toContain(
      "webgpu backend",
    );
  });
});
