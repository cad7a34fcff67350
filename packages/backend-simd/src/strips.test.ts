import { compileStep, crossEntropy } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, expect, test } from "vitest";
import { normal, use } from "#test/tensors";

beforeAll(() => use("simd"));

// Large enough for strips, with rows that end inside a vector.
const SHAPE = [24, 5, 1101];
const targets = () => tf.reshape(tf.range(0, 120, 1, "int32"), [24, 5]);

const LOSSES = {
  "a softmax and one-hot targets": (x) =>
    tf.mean(tf.mul(tf.log(tf.softmax(x)), tf.oneHot(targets(), SHAPE[2]))),
  "the fused cross-entropy": (x) => crossEntropy(tf.mul(x, 2), targets(), tf.ones([24, 5])),
  "a product within each sequence": (x) => tf.sum(tf.square(tf.matMul(tf.tanh(x), x, false, true))),
  "a factor that the batch shares": (x) => tf.sum(tf.exp(tf.mul(x, tf.mean(x, 0)))),
  "a total that every strip needs": (x) => tf.sum(tf.square(tf.div(tf.abs(x), tf.sum(tf.abs(x))))),
  "a padded copy": (x) =>
    tf.sum(
      tf.square(
        tf.sigmoid(
          tf.pad(tf.neg(x), [
            [0, 0],
            [1, 0],
            [0, 2],
          ]),
        ),
      ),
    ),
};

test.each(Object.keys(LOSSES))("a replay in strips gives the very same numbers for %s", (name) => {
  const step = ({ x }) => Object.values(tf.valueAndGrad(LOSSES[name])(x));
  const [replayed, plain] = [true, false].map((replayable) => compileStep(step, { replayable }));
  const inputs = (seed) => ({ x: { values: tf.tidy(() => normal(SHAPE, seed).dataSync()), shape: SHAPE } });
  replayed(inputs(0));
  const [actual, expected] = [replayed, plain].map((run) =>
    run(inputs(1)).map(({ values }) => Buffer.from(values.buffer)),
  );
  expect(actual.map((bytes, at) => bytes.equals(expected[at]))).toEqual([true, true]);
  replayed.dispose();
});
