import { adapting, adaptingProbabilities, adaptingSample, positionConfidence } from "@artrip/adapting";
import { mechanismContract } from "@artrip/core/testing";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, expectTidy, golden, normal, onEachBackend } from "#test/tensors";

const repeated = (row, times) => tf.tensor(new Array(times).fill([row]));
let drawsOnFirstBackend;

onEachBackend("adapting", () => {
  test.each(golden.adapting)(
    "matches the golden values at $confidence, $topP",
    ({ logits, confidence, topP, probabilities }) => {
      expectClose(adaptingProbabilities(tf.tensor([logits]), confidence, { topP }), probabilities);
      expectClose(
        adaptingProbabilities(tf.tensor([[logits]]), tf.tensor1d([confidence]), { topP }),
        probabilities,
      );
    },
  );

  test("learns the golden confidence, which is 1 past the matrix", () => {
    const { matrix, confidence, trips, poiCount } = golden.guiding;
    expectClose(positionConfidence(tf.tensor(matrix)), confidence);
    expectClose(adapting({ confidence: "paper" }).fit({ trips, poiCount }), confidence);
    expectClose(
      adaptingProbabilities(
        tf.tensor([
          [0, 1],
          [0, 1],
        ]),
        [0],
        { topP: 1 },
      ),
      [0.5, 0.5, 0.26894, 0.73106],
    );
  });

  test.each([
    [1, 1, [0, 1, 2]],
    [1, 1e-9, [1]],
    [0, 1, [0, 1, 2]],
  ])("at confidence %d and topP %d draws %j, and never a banned id", (confidence, topP, ids) => {
    const draws = adaptingSample(repeated([1, 3, 2, -Infinity], 300), confidence, { topP, seed: 0 });
    expect([...new Set(draws.dataSync())].sort()).toEqual(ids);
  });

  test("draws rows independently, and alike on every backend", () => {
    const draw = (seed) => [
      ...adaptingSample(repeated([0, Math.log(4)], 2000), 1, { topP: 1, seed }).dataSync(),
    ];
    expect(Math.abs(draw(0).filter(Boolean).length / 2000 - 0.8)).toBeLessThan(0.04);
    drawsOnFirstBackend ??= draw(0);
    expect(draw(0)).toEqual(drawsOnFirstBackend);
    expect(draw(1)).not.toEqual(draw(0));
    expect(draw(undefined)).not.toEqual(draw(undefined));
  });

  test("distinct draws never repeat", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), (seed, length) => {
        const ids = adaptingSample(normal([3, length, 6], seed), 1, { seed, distinct: true });
        expect([ids.dtype, ...ids.arraySync().map((row) => new Set(row).size)]).toEqual([
          "int32",
          length,
          length,
          length,
        ]);
      }),
      { numRuns: 20 },
    );
    expect(() => adaptingSample(tf.ones([4, 3]), 1, { distinct: true })).toThrow(
      "4 distinct ids were asked for, but only 3 exist",
    );
  });

  test("ignores padding, and does not overflow", () => {
    const [logits, mask] = [
      tf.tensor([
        [3e38, -3e38],
        [Number.NaN, 0],
      ]),
      tf.tensor([1, 0]),
    ];
    expectClose(adaptingProbabilities(logits, 2, { mask }), [1, 0, 0, 0]);
    expectClose(adaptingSample(logits, 2, { mask }), [0, -1]);
  });

  test("has a softmax's gradient", () => {
    const [logits, slope] = [normal([2, 3, 4]), normal([2, 3, 4], 1)];
    const expected = tf.grad((x) => tf.softmax(tf.mul(x, 0.5)))(logits, slope);
    expectClose(tf.grad((x) => adaptingProbabilities(x, 0.5, { topP: 1 }))(logits, slope), expected);
  });

  test("changes no input and leaks nothing", () => {
    const inputs = [normal([2, 3, 4]), tf.tensor([0.5, 1])];
    expectTidy(inputs, () => [
      adaptingProbabilities(...inputs),
      adaptingSample(...inputs, { distinct: true }),
    ]);
  });

  test("names what is wrong", () => {
    expect(() => adaptingSample(tf.tensor([[0, Number.NaN]]), 1)).toThrow(
      /adaptingSample: logits \(sequence 0, position 0, id 1\).*NaN/,
    );
    expect(() => adaptingSample(tf.tensor([[-Infinity]]), 1)).toThrow(/nothing is left to pick/);
    expect(() => adaptingSample(tf.ones([1, 2]), tf.ones([1, 2]))).toThrow(
      /confidence.* got a tensor of shape \[1, 2\]/,
    );
    expect(() => adaptingProbabilities(tf.ones([1, 2]), -1)).toThrow(/confidence must be .* got -1/);
    expect(() => adapting({ topP: 0 })).toThrow("adapting: topP must be above 0 and at most 1, but got 0.");
    expect(() => adapting({ topp: 0.5 })).toThrow('adapting: unknown option "topp". Did you mean "topP"?');
  });

  for (const options of [{}, { confidence: "paper", distinct: false }]) {
    for (const { name, run } of mechanismContract(adapting(options), { adapting })) test(name, run);
  }
});
