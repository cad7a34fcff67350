import * as tf from "@tensorflow/tfjs-core";
import { layers, sequential } from "@tensorflow/tfjs-layers";
import { expect, test } from "vitest";
import { useSimdBackend } from "./register";
import { sparseCrossEntropy } from "./sparse-loss";

test("the loss and its gradient are Layers' own, with clipped probabilities and targets out of range", async () => {
  await useSimdBackend();
  const model = sequential({ layers: [layers.activation({ activation: "linear", inputShape: [5] })] });
  model.compile({ optimizer: "sgd", loss: "sparseCategoricalCrossentropy" });
  const probabilities = tf.tensor([
    [0.1, 0.2, 0.3, 0.15, 0.25],
    [0, 0.5, 1e-9, 0.25, 0.25],
    [0, 0.5, 1e-9, 0.25, 0.25],
    [1, 0, 0, 0, 0],
    [3, 0.5, 0.5, 0.1, 0.9],
    [0.2, 0.2, 0.2, 0.2, 0.2],
    [0.2, 0.2, 0.2, 0.2, 0.2],
  ]);
  const targets = tf.tensor([4, 1, 2, 0, 1, -1, 5], [7, 1]);
  const [ours, theirs] = [sparseCrossEntropy, model.model.lossFunctions[0]].map((loss) => {
    const { value, grad } = tf.valueAndGrad((x) => loss(targets, x))(probabilities);
    return [...value.dataSync(), ...grad.dataSync()];
  });
  expect(ours).toEqual(theirs.map((value) => expect.closeTo(value, 5)));
});
