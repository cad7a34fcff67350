import { drifting, driftingLoss } from "@artrip/drifting";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend } from "#test/tensors";

function differentiated(lossOf, logits) {
  const { value, grad } = tf.valueAndGrad(lossOf)(logits);
  return [value, grad];
}
const lossAndGradient = (logits, options) => differentiated((x) => driftingLoss(x, options), logits);
const valuesOf = (tensors) => tensors.map((tensor) => tensor.arraySync());
const expectSame = (actual, expected, tolerance) =>
  expectClose(valuesOf(actual), valuesOf(expected), tolerance);

onEachBackend("the default drifting", () => {
  test("is 2.5 ln 2 for two coin tosses", () => {
    expectClose(driftingLoss(tf.zeros([2, 2])), 2.5 * Math.LN2);
  });

  test("has the value and gradient of its equation", () => {
    const logits = tf.mul(normal([2, 4, 5]), 0.5);
    const equation = (x) => {
      const chances = tf.softmax(tf.mul(x, 4));
      const collisions = tf.mul(tf.matMul(chances, chances, false, true), tf.sub(1, tf.eye(4)));
      return tf.mul(tf.sum(tf.log(tf.sub(1, collisions))), -2.5 / (2 * 12));
    };
    expectSame(lossAndGradient(logits), differentiated(equation, logits));
  });

  test("is the same for logits and log-probabilities", () => {
    const logits = normal([2, 4, 9]);
    expectSame(lossAndGradient(tf.logSoftmax(logits)), lossAndGradient(logits), 1e-4);
  });

  test("gives a softmax's output the loss of its logits, whatever the padding holds", () => {
    const [logits, mask] = [normal([2, 4, 9]), tf.tensor([0, 1, 1, 1, 1, 1, 1, 0], [2, 4])];
    const junk = tf.expandDims(tf.mul(tf.sub(1, mask), -7), -1);
    const ofChances = differentiated((x) => driftingLoss(tf.add(tf.softmax(x), junk), { mask }), logits);
    expectSame(ofChances, lossAndGradient(logits, { mask }), 1e-4);
  });

  test.each([-1e9, -3.4e38, -Infinity])("treats an id banned with %d as absent", (ban) => {
    const logits = normal([2, 3, 4]);
    const [value, gradient] = lossAndGradient(logits);
    expectSame(lossAndGradient(tf.concat([logits, tf.fill([2, 3, 1], ban)], 2)), [
      value,
      tf.concat([gradient, tf.zeros([2, 3, 1])], 2),
    ]);
  });

  test.each([
    ["a certain repeat", [90, 0, 90, 0]],
    ["huge logits", [3e38, -3e38, 0, 1e25]],
    ["a row of bans", [-Infinity, -Infinity, 1, 0]],
  ])("stays finite for %s", (_, values) => {
    const results = valuesOf(lossAndGradient(tf.tensor(values, [2, 2]))).flat(2);
    expect(results.filter((value) => !Number.isFinite(value))).toEqual([]);
  });

  test.each([9, Number.NaN, Infinity])("ignores padding that holds %d", (junk) => {
    const logits = normal([3, 4]);
    const [value, gradient] = lossAndGradient(logits, { window: 1 });
    const padded = tf.concat([logits, tf.fill([2, 4], junk)]);
    expectSame(lossAndGradient(padded, { window: 1, mask: tf.tensor([1, 1, 1, 0, 0]) }), [
      value,
      tf.concat([gradient, tf.zeros([2, 4])]),
    ]);
  });

  test("gives way to the paper's similarity when the pairs are summed, unless it is named", () => {
    expect(drifting({ reduction: "sum" }).options.similarity).toBe("paper");
    expectClose(
      driftingLoss(tf.zeros([3, 2]), { reduction: "sum", similarity: "collision" }),
      7.5 * Math.LN2,
    );
  });

  test("changes no input and leaks nothing", () => {
    const [logits, mask] = [normal([2, 3, 4]), tf.ones([2, 3])];
    expectTidy([logits, mask], () => [driftingLoss(logits), lossAndGradient(logits, { mask })]);
  });
});
