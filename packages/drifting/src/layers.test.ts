import { driftingLoss } from "@artrip/drifting";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend } from "#test/tensors";

onEachBackend("the Layers loss", () => {
  test.each([
    [-1, {}],
    [0, { padId: 0 }],
  ])("takes %d as padding with %j", (pad, options) => {
    const real = normal([1, 2, 4]);
    const expected = tf.valueAndGrad((x) =>
      tf.add(tf.losses.softmaxCrossEntropy(tf.oneHot([[1, 3]], 4), x), tf.mul(driftingLoss(x), 0.5)),
    )(real);
    const [targets, padded] = [
      tf.oneHot([[1, 3, pad]], 4),
      tf.concat([real, tf.fill([1, 1, 4], Number.NaN)], 1),
    ];
    const loss = crossEntropyWithDrifting({ alpha: 0.5, ...options });
    const { value, grad } = tf.valueAndGrad((x) => loss(targets, x))(padded);
    expectClose(value, expected.value);
    expectClose(grad, tf.concat([expected.grad, tf.zeros([1, 1, 4])], 1));
    expectTidy([targets, padded], () => loss(targets, padded));
  });

  test("refuses probabilities, and targets that are ids", () => {
    expect(() => crossEntropyWithDrifting()(tf.zeros([1, 2, 4]), tf.softmax(normal([1, 2, 4])))).toThrow(
      "Remove the last softmax",
    );
    expect(() => crossEntropyWithDrifting()(tf.zeros([1, 2]), tf.zeros([1, 2, 4]))).toThrow(
      "targets must be one-hot, of shape [1, 2, 4]",
    );
  });
});
