import { createRandom } from "@artrip/core";
import { adam, dropout, lookup, train } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test, vi } from "vitest";
import { expectClose, onEachBackend, use } from "#test/tensors";

/** Pulls 64 weights toward 1 through dropout. */
async function fit(options = {}) {
  const weights = tf.tidy(() => tf.variable(tf.zeros([64])));
  const losses = [];
  try {
    await train({
      examples: [0],
      assemble: () => ({}),
      objectives: [
        {
          variables: [weights],
          loss: (_, noise) => tf.sum(dropout(tf.square(tf.sub(weights, 1)), 0.5, noise)),
        },
      ],
      epochs: 12,
      batchSize: 1,
      learningRate: 1e-4,
      replayable: true,
      random: createRandom(0),
      onEpoch: ({ loss }) => losses.push(loss),
      ...options,
    });
    return { losses, weights: weights.arraySync() };
  } finally {
    weights.dispose();
  }
}
let lossesOnFirstBackend;

test("a backend that cannot replay is not read at every step", async () => {
  await use("cpu");
  const weight = tf.variable(tf.scalar(1));
  const reads = vi.spyOn(tf.backend(), "readSync");
  await fit({
    examples: new Array(100).fill(0),
    epochs: 1,
    objectives: [{ variables: [weight], loss: () => tf.square(weight) }],
  });
  // Two reads of the losses, and one of the weights.
  expect(reads).toHaveBeenCalledTimes(3);
  reads.mockRestore();
});

onEachBackend("training", () => {
  test("Adam takes the steps of its definition", () => {
    const weight = tf.variable(tf.tensor([1]));
    const optimizer = adam([weight], 0.1);
    let [expected, mean, square] = [1, 0, 0];
    for (const [index, gradient] of [2, -1, 0, 1e-9].entries()) {
      optimizer.update({ [weight.name]: tf.tensor([gradient]) }, tf.tensor(optimizer.nextRates().values));
      mean = 0.9 * mean + 0.1 * gradient;
      square = 0.999 * square + 0.001 * gradient ** 2;
      expected -=
        (0.1 * mean) / (1 - 0.9 ** (index + 1)) / (Math.sqrt(square / (1 - 0.999 ** (index + 1))) + 1e-8);
      expectClose(weight, expected);
    }
  });

  test("only the rows that were looked up get a gradient", () => {
    const gradient = tf.grad((table) => lookup(table, tf.tensor1d([1, 1, 3], "int32")))(tf.ones([5, 4]));
    expectClose(
      gradient,
      [0, 2, 0, 1, 0].map((count) => new Array(4).fill(count)),
    );
  });

  test("seed 0 repeats, seed 1 differs, and masks change between steps", async () => {
    const first = await fit();
    expect(await fit()).toEqual(first);
    expect(await fit({ random: createRandom(1) })).not.toEqual(first);
    expect(new Set(first.losses.map(Math.round)).size).toBeGreaterThan(4);
    lossesOnFirstBackend ??= first.losses;
    expectClose(first.losses, lossesOnFirstBackend);
  });

  test("dropout keeps the right share, independently for neighbours and for sites", () => {
    let site = 0;
    const noise = { seed: tf.tensor1d([0], "int32"), nextSite: () => site++ };
    const [a, b] = [0, 1].map(() => dropout(tf.ones([50_001]), 0.3, noise));
    const neighbours = tf.mul(tf.slice(a, 1), tf.slice(a, 0, 50_000));
    expectClose(
      [a, tf.mul(a, b), neighbours].map((values) => tf.mean(values).arraySync()),
      [1, 1, 1],
      0.015,
    );
  });

  test("a timer can cancel it, and nothing is left", async () => {
    const before = tf.memory().numTensors;
    await expect(fit({ epochs: 1e9, onEpoch: undefined, signal: AbortSignal.timeout(20) })).rejects.toThrow(
      /timeout/,
    );
    expect(tf.memory().numTensors).toBe(before);
  });

  test("a loss that is not finite stops it", async () => {
    const weight = tf.variable(tf.scalar(-1));
    await expect(fit({ objectives: [{ variables: [weight], loss: () => tf.sqrt(weight) }] })).rejects.toThrow(
      /loss became NaN in epoch 1/,
    );
  });
});
