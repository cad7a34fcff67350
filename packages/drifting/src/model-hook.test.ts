// In a file of its own, so that no loss has been made before.

import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import * as tf from "@tensorflow/tfjs-core";
import { input, LayersModel, layers, model } from "@tensorflow/tfjs-layers";
import { expect, onTestFinished, test } from "vitest";
import { use } from "#test/tensors";

test("the first loss that an app makes, inside the call to compile, takes integer targets", async () => {
  await use("cpu");
  const ids = input({ shape: [2] });
  const network = model({ inputs: ids, outputs: layers.embedding({ inputDim: 3, outputDim: 3 }).apply(ids) });
  network.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting({ alpha: 0 }) });
  expect(await network.trainOnBatch(tf.tensor([[0, 1]]), tf.tensor([[1, 2]]))).toBeCloseTo(Math.log(3), 0.5);
});

test("a version of Layers that lacks an inner method is refused by name", () => {
  const { makeTestFunction } = LayersModel.prototype;
  LayersModel.prototype.makeTestFunction = undefined;
  onTestFinished(() => void Object.assign(LayersModel.prototype, { makeTestFunction }));
  expect(() => crossEntropyWithDrifting()).toThrow("has no LayersModel.makeTestFunction");
});
