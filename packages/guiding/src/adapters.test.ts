import { guideLogProbs } from "@artrip/guiding";
import { guidingLayer } from "@artrip/guiding/layers";
import { guidingProcessor } from "@artrip/guiding/transformers";
import * as tf from "@tensorflow/tfjs-core";
import { layers, loadLayersModel, sequential } from "@tensorflow/tfjs-layers";
import { beforeAll, expect, test } from "vitest";
import { expectClose, golden, use } from "#test/tensors";

const { trips, matrix, logits, guided } = golden.guiding;
beforeAll(() => use("cpu"));

test("the layer outlives its matrix, is not trained, and survives saving", async () => {
  const ids = ["aB", "a_b", "É", "1", "__proto__", ""];
  const layer = tf.tidy(() => guidingLayer(tf.tensor(matrix), { ids }));
  const model = sequential({ layers: [layers.inputLayer({ inputShape: [4, 6] }), layer] });
  expect(model.trainableWeights).toEqual([]);
  const saved = await model.save(tf.io.withSaveHandler(async (artifacts) => artifacts));
  const loaded = await loadLayersModel(tf.io.fromMemory(saved));
  expectClose(loaded.predict(tf.tensor(logits)), guided);
  expect(loaded.layers.at(-1).ids).toEqual(ids);
});

test.each([0, 2, 7])("the processor equals guideLogProbs at position %d", (position) => {
  const copy = () => ({ dims: [1, 6], data: Float32Array.from(logits[0][0]), clone: copy });
  const { data } = guidingProcessor(trips, { strength: 2 })([new Array(position).fill(0n)], copy());
  expectClose(data, guideLogProbs(tf.tensor(logits[0][0]), tf.tensor(matrix), { position, strength: 2 }));
});
