// Each fused kernel of the simd backend against the ordinary code that defines it, run on the cpu backend.

import { adam, crossEntropy, lookup } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { test } from "vitest";
import { checkParity, tensorOf } from "#test/parity";
import { affine } from "./dense";
import { dropAt, noiseFrom, siteOf } from "./dropout";
import { attention, feedForward } from "./encoder";
import { normalize } from "./layer-norm";
import { gruGates, lstmGates } from "./recurrent";

const size = fc.constantFrom(1, 2, 3, 5, 8, 13, 27);
const rate = fc.constantFrom(0, 0.3);
const site = (dropped) => siteOf(noiseFrom(tf.tensor1d([-12345], "int32")), dropped);
const cases = (sizes, shapesOf, finite) =>
  fc
    .tuple(...sizes)
    .chain((chosen) =>
      fc.tuple(fc.tuple(...shapesOf(...chosen).map((shape) => tensorOf(shape, { finite }))), rate),
    );

/** The value, and the gradients of a sum whose terms have uneven weights. */
function withGradients(inputs, compute) {
  const value = compute(...inputs);
  const slope = tf.reshape(tf.sin(tf.range(1, value.size + 1)), value.shape);
  return [value, ...tf.grads(compute)(inputs, slope)];
}

const maskOf = (qkv) => {
  const [batch, length] = qkv.shape;
  return tf.tensor(
    Array.from({ length: batch * length }, (_, at) => +(at % length === 0 || at % 4 !== 2)),
    [batch, length],
  );
};
const idsBelow = (count, limit) =>
  tf.tensor1d(
    Array.from({ length: count }, (_, at) => (7 * at) % limit),
    "int32",
  );
const few = fc.constantFrom(1, 2, 3);

/** Sizes, the shapes that they make, the function, and whether a non-finite input has one right answer. */
const KERNELS = {
  affine: [[size, size, size], (m, k, n) => [[m, k], [k, n], [n]], () => affine, true],
  dropout: [[size, size], (m, n) => [[m, n]], (dropped) => (x) => tf.mul(dropAt(x, site(dropped)), 1), true],
  layerNorm: [[size, size], (m, n) => [[m, n + 2], [n + 2], [n + 2]], () => normalize, true],
  gru: [
    [few, size],
    (m, n) => [
      [m, 3 * n],
      [m, 3 * n],
      [m, n],
    ],
    () => gruGates,
    true,
  ],
  lstm: [
    [few, size],
    (m, n) => [
      [m, 4 * n],
      [m, 4 * n],
      [m, 2 * n],
    ],
    () => lstmGates,
    true,
  ],
  lookup: [
    [size, size],
    (m, n) => [[m, n]],
    () => (table) => lookup(table, idsBelow(9, table.shape[0])),
    true,
  ],
  crossEntropy: [
    [size, size],
    (m, n) => [[m, n]],
    () => (logits) =>
      crossEntropy(logits, idsBelow(...logits.shape), tf.cast(idsBelow(logits.shape[0], 3), "float32")),
    true,
  ],
  // These skip padding and zeros, where the ordinary code would multiply an infinity by 0.
  attention: [
    [few, fc.constantFrom(1, 2, 5, 9), fc.constantFrom(1, 3, 4, 6)],
    (batch, length, width) => [[batch, length, 6 * width]],
    (dropped) => (qkv) => attention(qkv, maskOf(qkv), 2, site(dropped)),
    false,
  ],
  "attention at some positions": [
    [few, fc.constantFrom(2, 5, 9), fc.constantFrom(1, 6)],
    (batch, length, width) => [[batch, length, 6 * width]],
    (dropped) => (qkv) => {
      const wanted = tf.mul(maskOf(qkv), tf.mod(tf.range(0, qkv.shape[1]), 2));
      return attention(qkv, maskOf(qkv), 2, site(dropped), wanted);
    },
    false,
  ],
  feedForward: [
    [few, size, fc.constantFrom(1, 5, 70)],
    (m, n, hidden) => [[m, n], [hidden, n], [hidden], [hidden, n], [n]],
    (dropped) => (x, up, upBias, down, downBias) =>
      feedForward(x, { up, upBias, down, downBias }, site(dropped)),
    false,
  ],
};

for (const [name, [sizes, shapesOf, layerAt, takesAnyValue]] of Object.entries(KERNELS)) {
  test(`${name} and its gradients`, () =>
    checkParity(
      cases(sizes, shapesOf, true),
      (...args) => withGradients(args.slice(0, -1), layerAt(args.at(-1))),
      { tolerance: 1e-3 },
    ));

  if (name !== "lookup") {
    const noRows = cases([fc.constant(0), ...sizes.slice(1)], shapesOf, true);
    test(`${name} on no rows`, () =>
      checkParity(noRows, (...args) => layerAt(args.at(-1))(...args.slice(0, -1)), { numRuns: 3 }));
  }

  if (takesAnyValue) {
    test(`${name} on NaN and infinities`, () =>
      checkParity(cases(sizes, shapesOf, false), (...args) => layerAt(args.at(-1))(...args.slice(0, -1)), {
        tolerance: 1e-4,
      }));
  } else {
    test(`${name} passes on a NaN in its input`, () =>
      checkParity(cases(sizes, shapesOf, true), (x, ...args) =>
        tf.any(tf.isNaN(layerAt(0)(tf.mul(x, Number.NaN), ...args.slice(0, -1)))),
      ));
  }
}

test("Adam", () =>
  checkParity(
    cases([fc.oneof(size, fc.constant(0))], (n) => [[n], [n], [n]], false),
    (start, first, second) => {
      const variable = tf.variable(tf.clone(start));
      const optimizer = adam([variable], 0.1);
      for (const gradient of [first, second])
        optimizer.update({ [variable.name]: gradient }, tf.tensor(optimizer.nextRates().values));
      const result = tf.clone(variable);
      optimizer.dispose();
      variable.dispose();
      return result;
    },
  ));
