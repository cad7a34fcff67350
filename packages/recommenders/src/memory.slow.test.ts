import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { hasMiddle, queryOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { loadMethod } from "@artrip/recommenders";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, expect, test } from "vitest";
import { use } from "#test/tensors";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
beforeAll(() => use("simd"));

function usage() {
  collectGarbage();
  const { numTensors, heapBytesInUse, heapBytesReserved } = tf.memory();
  return { numTensors, heapBytesInUse, heapBytesReserved, javascript: process.memoryUsage().heapUsed };
}

const town = syntheticTown({ longest: 4 });
const dataset = { ...town, trips: town.trips.filter(hasMiddle).slice(0, 8) };

function expectFlat({ javascript: early, ...first }, { javascript: late, ...last }) {
  expect(last).toEqual(first);
  expect(late - early).toBeLessThan(3e6);
}

test("memory stays flat over 100,000 steps", async () => {
  const samples = [];
  const method = await loadMethod("ar-trip", { epochs: 50_000, batchSize: 4 });
  const onEpoch = ({ epoch }) => epoch % 5000 === 0 && samples.push(usage());
  (await method.fit(dataset, { onEpoch })).dispose();
  expectFlat(samples[0], samples.at(-1));
});

test("memory stays flat over 1,000 models", async () => {
  const methods = [await loadMethod("ar-trip", { epochs: 1 }), await loadMethod("rnn-al", { epochs: 1 })];
  const samples = [];
  for (let seed = 1; seed <= 1000; seed++) {
    const recommender = await methods[seed % 2].fit(dataset, { seed });
    recommender.recommend(dataset.trips.map(queryOf));
    recommender.dispose();
    if (seed % 200 === 0) samples.push(usage());
  }
  expectFlat(samples[0], samples.at(-1));
});
