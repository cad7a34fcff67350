import { adaptingProbabilities, adaptingStep } from "@artrip/adapting";
import { adaptingProcessor } from "@artrip/adapting/transformers";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { logitsOf } from "#test/logits";
import { expectClose, expectTidy, normal, onEachBackend } from "#test/tensors";

onEachBackend("one step of adapting", () => {
  test.each([
    [{}, 0],
    [{ distinct: true }, 2],
    [{ distinct: true, window: 1 }, 0],
    [{ distinct: true, exempt: [1] }, 1],
  ])("with %j draws %d after 0 and 1", (options, id) => {
    expect(adaptingStep(tf.tensor([30, 20, 10, 0]), [0, 1], options).arraySync()).toBe(id);
  });

  test("one seed varies from step to step, and each row has its own history", () => {
    const draws = Array.from({ length: 20 }, (_, length) =>
      adaptingStep(tf.zeros([9]), new Array(length).fill(0), { seed: 0 }).arraySync(),
    );
    expect(new Set(draws).size).toBeGreaterThan(4);
    const logits = tf.zeros([2, 2]);
    expect(adaptingStep(logits, [[0], [1]], { distinct: true }).arraySync()).toEqual([1, 0]);
    expectTidy([logits], () => adaptingStep(logits, [[], []]));
  });

  test("the processor gives the probabilities of the tensor function, in a copy", () => {
    const rows = normal([2, 6]).arraySync();
    const logits = logitsOf(rows);
    const { data } = adaptingProcessor({ confidence: [9, 0.5] })([[3n], [3n]], logits);
    expectClose(data.map(Math.exp), adaptingProbabilities(tf.tensor(rows), 0.5));
    expectClose(logits.data, rows);
  });

  test("names what is wrong", () => {
    expect(() => adaptingStep(tf.zeros([2]), [0, 1], { distinct: true })).toThrow(
      "nothing is left to pick (position 2)",
    );
    expect(() => adaptingStep(tf.zeros([2]), [], { window: 3 })).toThrow(
      "exempt and window do nothing without distinct",
    );
    expect(() => adaptingStep(tf.zeros([2]), [2])).toThrow(
      "each item of history must be an id from 0 to 1, but got 2",
    );
  });
});
