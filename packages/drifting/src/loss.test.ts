import { mechanismContract } from "@artrip/core/testing";
import { drifting, driftingLoss } from "@artrip/drifting";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, expectTidy, golden, normal, onEachBackend } from "#test/tensors";

const lossAndGradient = (logits, options) =>
  tf.valueAndGrad((x) => driftingLoss(x, { similarity: "paper", ...options }))(
    logits instanceof tf.Tensor ? logits : tf.tensor(logits),
  );

onEachBackend("Equation 2", () => {
  test.each(golden.drifting)("matches the golden values for $lengths, $reduction", (example) => {
    const mask = tf.tensor(example.lengths.map((length) => example.logits[0].map((_, at) => +(at < length))));
    const { value, grad } = lossAndGradient(example.logits, {
      mask,
      reduction: example.reduction,
      window: example.window ?? undefined,
    });
    expectClose(value, example.loss);
    expectClose(grad, example.gradient);
  });

  test.each([
    [
      "equal rows",
      [
        [1, 1, 4],
        [1, 1, 4],
      ],
      13.8155,
    ],
    [
      "two zero rows",
      [
        [0, 0],
        [0, 0],
      ],
      Math.LN2,
    ],
    [
      "one zero row",
      [
        [0, 0],
        [3, 4],
      ],
      Math.LN2,
    ],
    ["a single row", [[3, 4]], 0],
    [
      "opposite rows",
      [
        [1, 2],
        [-1, -2],
      ],
      0,
    ],
    [
      "banned ids",
      [
        [1, -Infinity],
        [-Infinity, 1],
      ],
      Math.LN2,
    ],
    [
      "huge logits",
      [
        [3e38, 0],
        [0, 1e25],
      ],
      Math.LN2,
    ],
  ])("is right and has finite gradients for %s", (_, logits, expected) => {
    const { value, grad } = lossAndGradient(logits);
    expectClose(value, expected, 1e-4);
    expect([...grad.dataSync()].every(Number.isFinite)).toBe(true);
  });

  test.each([9, Number.NaN, Infinity])(
    "ignores padding that holds %d, and sequences of padding alone",
    (junk) => {
      const filler = [junk, junk];
      const logits = [
        [[1, 0], [0, 1], filler, filler],
        [filler, filler, filler, filler],
      ];
      const { value, grad } = lossAndGradient(logits, {
        mask: tf.tensor(
          [
            [1, 1, 0, 0],
            [0, 0, 0, 0],
          ],
          [2, 4],
          "bool",
        ),
      });
      expectClose(value, Math.LN2);
      expectClose(grad, [0, 1, 1, 0, ...new Array(12).fill(0)]);
    },
  );

  test("ignores the scale of the logits, and a window as long as the sequence", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 2, max: 6 }),
        fc.constantFrom(0.01, 7, 1e20),
        (seed, length, scale) => {
          const logits = normal([2, length, 5], seed);
          expectClose(
            lossAndGradient(tf.mul(logits, scale), { window: length }).value,
            lossAndGradient(logits).value,
            1e-4,
          );
        },
      ),
      { numRuns: 20 },
    );
  });

  test("changes no input and leaks nothing", () => {
    const [logits, mask] = [normal([2, 3, 4]), tf.ones([2, 3])];
    expectTidy([logits, mask], () => [driftingLoss(logits, { mask }), lossAndGradient(logits, { mask })]);
  });

  test("names what is wrong", () => {
    const logits = tf.ones([2, 3, 4]);
    expect(() => driftingLoss(tf.ones([4]))).toThrow(
      /driftingLoss: logits must be .* got a tensor of shape \[4\]/,
    );
    expect(() => driftingLoss(logits, { mask: tf.ones([3, 2]) })).toThrow(
      /mask must be .*\[2, 3\], but got .*\[3, 2\]/,
    );
    expect(() => driftingLoss(logits, tf.ones([2, 3]))).toThrow(/options must be an object such as \{ mask/);
    expect(() => driftingLoss(logits, { reduction: "max" })).toThrow(
      'reduction must be "mean" or "sum", but got "max"',
    );
    expect(() => driftingLoss(logits, { window: 0 })).toThrow(/window must be .* got 0/);
    expect(() => drifting({ alpha: -1 })).toThrow(/drifting: alpha must be .* got -1/);
  });

  for (const { name, run } of mechanismContract(drifting({ alpha: 2, window: 2 }), { drifting }))
    test(name, run);
});
