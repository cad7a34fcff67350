import { mechanismContract } from "@artrip/core/testing";
import { guidanceMatrix, guide, guideLogProbs, guiding } from "@artrip/guiding";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { expectClose, expectTidy, golden, normal, onEachBackend } from "#test/tensors";

const { trips, poiCount, matrix, logits, guided } = golden.guiding;

onEachBackend("guiding", () => {
  test("matches the golden values, with and without a batch", () => {
    expectClose(guidanceMatrix(trips, { poiCount }), matrix);
    expectClose(guide(tf.tensor(logits), tf.tensor(matrix)), guided);
    expectClose(guide(tf.tensor(logits[1]), tf.tensor(matrix)), guided[1]);
    expectClose(guiding().reshape(tf.tensor(logits), 0, guiding().fit({ trips, poiCount })), guided);
  });

  test("has the gradient 1 + P", () => {
    const expected = guided.flat(2).map((value, at) => value / logits.flat(2)[at]);
    expectClose(tf.grad((x) => guide(x, tf.tensor(matrix)))(tf.tensor(logits)), expected);
    expectClose(
      tf.grad((x) => guideLogProbs(x, tf.tensor(matrix)))(tf.tensor(logits)),
      expected.map(() => 1),
    );
  });

  test("guides one position as it does the whole sequence", () => {
    const at2 = (batch) => batch.map((trip) => trip[2]);
    expectClose(guide(tf.tensor(at2(logits)), tf.tensor(matrix), { position: 2 }), at2(guided));
    expectClose(guide(tf.tensor(logits[0][2]), tf.tensor(matrix), { position: 2 }), guided[0][2]);
    expectClose(guide(tf.tensor(logits[0][2]), tf.tensor(matrix), { position: 9 }), logits[0][2]);
  });

  test("leaves positions past the matrix alone", () => {
    const long = normal([7, poiCount]);
    expectClose(guide(long, tf.tensor(matrix)).arraySync().slice(5), long.arraySync().slice(5));
    expectClose(guide(long, guidanceMatrix([], { poiCount })), long);
  });

  test("Equation 1 lowers a negative logit, and guideLogProbs never does", () => {
    const favoursFirst = tf.tensor([[1], [0]]);
    expectClose(guide(tf.tensor([[-1, -1.5]]), favoursFirst), [-2, -1.5]);
    for (const row of [
      [-1, -1.5],
      [2, 1.5],
    ]) {
      expectClose(tf.softmax(guideLogProbs(tf.tensor([row]), favoursFirst)), [0.7673, 0.2327], 1e-4);
      expectClose(guideLogProbs(tf.tensor([row]), favoursFirst, { strength: 0 }), row);
    }
  });

  test("keeps bans, and does not overflow", () => {
    const awkward = tf.tensor([[-Infinity, -Infinity, 3e38, -3e38]]);
    const shares = tf.tensor([[0], [1], [1], [1]]);
    expectClose(guide(awkward, shares), awkward);
    expectClose(guideLogProbs(awkward, shares), awkward);
    expect(
      [
        ...tf
          .grad((x) => guide(x, shares))(awkward)
          .dataSync(),
      ].every(Number.isFinite),
    ).toBe(true);
  });

  test("a POI seen only in a held-out trip has a row of zeros", () => {
    expect(
      guidanceMatrix(
        [
          [0, 1, 3],
          [0, 1, 3],
        ],
        { poiCount: 4 },
      ).arraySync()[2],
    ).toEqual([0, 0, 0]);
  });

  test("changes no input and leaks nothing", () => {
    const inputs = [tf.tensor(logits), tf.tensor(matrix)];
    for (const apply of [guide, guideLogProbs]) {
      expectTidy(inputs, () => [apply(...inputs), tf.grad((x) => apply(x, inputs[1]))(inputs[0])]);
    }
  });

  test("names what is wrong", () => {
    expect(() => guide(tf.ones([2, 3]), tf.tensor(matrix))).toThrow(
      /guide: matrix must be of shape \[3, longest\].*shape \[6, 5\]/,
    );
    expect(() => guide(tf.ones([6]), tf.tensor(matrix))).toThrow(
      /guide: logits must be .*\[length, pois\], but got .*\[6\]/,
    );
    expect(() => guidanceMatrix([[0, 6]], { poiCount })).toThrow(
      "guidanceMatrix: trips[0][1] must be an id from 0 to 5, but got 6.",
    );
    expect(() => guideLogProbs(tf.ones([2, 6]), tf.tensor(matrix), { strength: -1 })).toThrow(
      /strength must be .* got -1/,
    );
  });

  test("the mechanism refuses logits of other ids than it was fitted on", () => {
    expect(() => guiding().reshape(tf.ones([1, 2, 7]), 0, guiding().fit({ trips, poiCount }))).toThrow(
      "guiding: matrix must be of shape [7, longest]",
    );
  });

  for (const { name, run } of mechanismContract(guiding(), { guiding })) test(name, run);
});
