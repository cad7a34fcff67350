import { createRandom } from "@artrip/core";
import { mechanismContract } from "@artrip/core/testing";
import { applyRepeatBias, fitRepeatBias, repeatBias } from "@artrip/penalties";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, expectTidy, normal, use } from "#test/tensors";

beforeAll(() => use("cpu"));
const BIAS = { recency: [1, 2, 3, 4, 5, 6, 7, 8], frequency: [10, 20, 30, 40] };

describe("applyRepeatBias", () => {
  test("adds an id's latest distance and its count", () => {
    expectClose(applyRepeatBias(tf.zeros([4]), [2, 0, 0, 0, 1, 1], BIAS), [23, 11, 5, 0]);
  });

  test("shows each position only the ids up to it", () => {
    expectClose(applyRepeatBias(tf.zeros([1, 3, 2]), tf.tensor([[0, 1, 0]]), BIAS), [1, 0, 2, 1, 11, 2]);
  });

  test("passes over padding and ids that have no logit, and takes bigints", () => {
    const history = [1n, -1, 0, 7, 2n, 0];
    expectClose(applyRepeatBias(tf.zeros([3]), history, { ...BIAS, padId: 0 }), [0, 2, 1]);
  });

  test("takes histories of any length, and keeps a ban", () => {
    const logits = tf.tensor([0, 0, -Infinity, 0], [2, 2]);
    expectClose(applyRepeatBias(logits, [[], [0, 1]], BIAS), [0, 0, -Infinity, 1]);
  });

  test("changes no input and leaks nothing", () => {
    const [logits, ids] = [normal([2, 3]), tf.ones([2, 4], "int32")];
    expectTidy([logits, ids], () => applyRepeatBias(logits, ids, BIAS));
  });

  test.each([
    ["probabilities", () => [tf.softmax(normal([1, 3])), [[0]], BIAS], "got probabilities"],
    ["ids of another length", () => [tf.zeros([1, 2, 3]), [[0]], BIAS], "inputIds must be of shape [1, 2]"],
    ["a fit that was not awaited", () => [tf.zeros([3]), [0], Promise.resolve(BIAS)], "await fitRepeatBias"],
  ])("refuses %s", (_, argumentsOf, message) => {
    expect(() => applyRepeatBias(...argumentsOf())).toThrow(message);
  });
});

describe("fitRepeatBias", () => {
  /** Histories of four ids out of six, each followed by a draw from the model's logits under `bias`. */
  function sample(bias, count) {
    const random = createRandom(0);
    const ids = Array.from({ length: count }, () => Array.from({ length: 4 }, () => random.integer(6)));
    const logits = normal([count, 6]);
    const noise = Float32Array.from({ length: logits.size }, () => -Math.log(-Math.log(random.uniform())));
    const targets = tf.argMax(tf.add(applyRepeatBias(logits, ids, bias), tf.tensor(noise, logits.shape)), 1);
    return [logits, ids, targets];
  }
  const TRUE = { recency: [-2, -1, 0.5, 1, 1, 1, 1, 1], frequency: [1, 1, 1, 1] };

  test("finds the bias that made the data, and carries it on to bands that the data lacks", async () => {
    const { recency, frequency } = await fitRepeatBias(...sample(TRUE, 6000));
    expectClose([recency, frequency], [TRUE.recency, TRUE.frequency], 0.2);
  });

  test("stays finite where no id ever recurs", async () => {
    const never = { recency: new Array(8).fill(-99), frequency: [0, 0, 0, 0] };
    const { recency } = await fitRepeatBias(...sample(never, 500));
    expect(recency.filter((value) => !(value < -4 && value > -20))).toEqual([]);
  });

  test("takes one-hot targets", async () => {
    const [logits, ids, targets] = sample(TRUE, 50);
    expect(await fitRepeatBias(logits, ids, tf.oneHot(targets, 6))).toEqual(
      await fitRepeatBias(logits, ids, targets),
    );
  });

  test.each([
    [-1, () => ({})],
    [0, () => ({ padId: 0 })],
    [1, () => ({ mask: tf.tensor([[1, 1, 0]]) })],
  ])("ignores a padded target of %d", async (pad, options) => {
    const logits = normal([1, 2, 4]);
    const padded = tf.concat([logits, tf.fill([1, 1, 4], Number.NaN)], 1);
    const { recency } = await fitRepeatBias(padded, [[1, 2, 1]], [[2, 1, pad]], options());
    expect(recency).toEqual((await fitRepeatBias(logits, [[1, 2]], [[2, 1]])).recency);
  });

  test.each([
    ["probabilities", () => [tf.softmax(normal([1, 3])), [[0]], [1]], "got probabilities"],
    ["a target that is no id", () => [tf.zeros([1, 3]), [[0]], [3]], "an id from 0 to 2, but got 3"],
    ["too few targets", () => [tf.zeros([2, 3]), [[0], [1]], [1]], "targets must be ids of shape [2]"],
    ["padding alone", () => [tf.zeros([1, 3]), [[0]], [-1]], "nothing to learn from"],
  ])("refuses %s", async (_, argumentsOf, message) => {
    await expect(fitRepeatBias(...argumentsOf())).rejects.toThrow(message);
  });
});

describe("the mechanism", () => {
  const tripsOf = (middleOf) => Array.from({ length: 40 }, (_, at) => [0, ...middleOf(2 + (at % 8)), 1]);

  test.each([
    ["lowers a stop where nobody returns", (poi) => [poi, poi + 1, poi + 2], -1],
    ["raises a stop where everybody returns", (poi) => [poi, poi + 1, poi], 1],
  ])("%s", (_, middleOf, sign) => {
    const bias = repeatBias().fit({ trips: tripsOf(middleOf), poiCount: 12 });
    const step = { stops: [0, 2, 3], query: { start: 0, end: 1, length: 5 } };
    expect(Math.sign(repeatBias().rescore(new Float32Array(12), step, bias)[2])).toBe(sign);
  });

  for (const { name, run } of mechanismContract(repeatBias(), { repeatBias })) test(name, run);
});
