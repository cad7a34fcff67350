import { mechanismContract } from "@artrip/core/testing";
import { penalizeRepeats, repetitionPenalty, unlikelihood, unlikelihoodLoss } from "@artrip/penalties";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend } from "#test/tensors";

const ids = (values) => tf.tensor(values, undefined, "int32");

onEachBackend("penalties", () => {
  test("unlikelihood counts each earlier target once, and never the position's own", () => {
    const logits = normal([4, 3]);
    const candidates = tf.tensor([
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [1, 1, 0],
    ]);
    const expected = tf.valueAndGrad((x) =>
      tf.div(tf.sum(tf.mul(tf.log(tf.sub(1, tf.softmax(x))), candidates)), -4),
    )(logits);
    const actual = tf.valueAndGrad((x) => unlikelihoodLoss(x, ids([0, 1, 0, 2])))(logits);
    expectClose(actual.value, expected.value);
    expectClose(actual.grad, expected.grad);
  });

  test("unlikelihood stays finite when sure of a repeat, and ignores padding", () => {
    const logits = tf.tensor([
      [0, 0],
      [90, -Infinity],
      [Number.NaN, 1],
    ]);
    const { value, grad } = tf.valueAndGrad((x) =>
      unlikelihoodLoss(x, ids([0, 1, 0]), { mask: tf.tensor([1, 1, 0]) }),
    )(logits);
    expectClose(value, -Math.log(1e-6) / 2);
    expect([...grad.dataSync()].every(Number.isFinite)).toBe(true);
  });

  test.each([-5, 0, 5])("the repetition penalty divides the odds at offset %d", (offset) => {
    expectClose(
      tf.softmax(penalizeRepeats(tf.tensor([offset, offset]), [0, 0], { penalty: 3 })),
      [0.25, 0.75],
    );
  });

  test("the repetition penalty takes a window and exempt ids, row by row", () => {
    const penalized = penalizeRepeats(tf.zeros([2, 3]), [[0, 1, 2], [0]], {
      penalty: Math.E,
      window: 2,
      exempt: [2],
    });
    expectClose(penalized, [0, -1, 0, -1, 0, 0]);
  });

  test("changes no input and leaks nothing", () => {
    const [logits, targets] = [normal([2, 3]), ids([0, 1])];
    expectTidy([logits, targets], () => [
      unlikelihoodLoss(logits, targets),
      penalizeRepeats(logits, [[0], []]),
    ]);
  });

  test("names what is wrong", () => {
    expect(() => unlikelihoodLoss(tf.ones([2, 3]), tf.ones([2]))).toThrow(
      /targets must be an int32 tensor of shape \[2\]/,
    );
    expect(() => unlikelihoodLoss(tf.softmax(normal([2, 3])), ids([0, 1]))).toThrow("but got probabilities");
    expect(() => penalizeRepeats(tf.ones([2, 3]), [0, 1])).toThrow(/history must be 2 arrays of ids/);
    expect(() => repetitionPenalty({ penalty: 0.5 })).toThrow(/penalty must be .* from 1 up, but got 0.5/);
  });

  for (const mechanism of [unlikelihood({ alpha: 2 }), repetitionPenalty({ window: 2 })]) {
    for (const { name, run } of mechanismContract(mechanism, { unlikelihood, repetitionPenalty }))
      test(`${mechanism.name} ${name}`, run);
  }
});
