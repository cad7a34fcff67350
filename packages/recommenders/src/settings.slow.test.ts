import { syntheticTown } from "@artrip/data";
import { describeMethod, loadMethod, METHOD_NAMES, usesTensors } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

const town = syntheticTown({ pois: 12, trips: 16, longest: 5 });
const OTHER_VALUES = {
  cell: "lstm",
  size: "original",
  dropout: 0.1,
  hideTimes: 0.9,
  learningRate: 0.02,
  heads: 1,
  width: 8,
  layers: 2,
  epochs: 2,
};
const models = [...new Set(METHOD_NAMES.map((name) => describeMethod(name).parts[0].name))];

/** The trained weights' sums, and the key that decides which methods share them. */
async function trained(recipe) {
  const method = await loadMethod(recipe, { epochs: 1 });
  const recommender = await method.fit(town);
  const sums = Object.values(recommender.toData().weights).map(({ values }) =>
    values.reduce((a, b) => a + b),
  );
  recommender.dispose();
  return { sums, key: method.sharing.key };
}

test.each(models.filter(usesTensors))(
  "every setting that the table lists for %s changes what it learns",
  async (name) => {
    const usual = await trained(name);
    for (const setting of describeMethod(name).settings) {
      const other = await trained(`${name}:${setting}=${OTHER_VALUES[setting] ?? 12}`);
      expect.soft(other.sums, setting).not.toEqual(usual.sums);
      expect.soft(other.key, setting).not.toBe(usual.key);
    }
  },
);
