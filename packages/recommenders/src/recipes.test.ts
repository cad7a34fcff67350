import { queryOf } from "@artrip/core";
import { recommenderContract } from "@artrip/core/testing";
import { syntheticTown } from "@artrip/data";
import { describeMethod, loadMethod, METHOD_NAMES, train } from "@artrip/recommenders";
import { beforeAll, describe, expect, test } from "vitest";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

const town = syntheticTown({ pois: 12, trips: 16, longest: 5 });
const fitted = async (recipe, settings) => (await loadMethod(recipe, { epochs: 1, ...settings })).fit(town);
const weightsOf = async (recipe) => (await fitted(recipe)).toData().weights;

const _models = [...new Set(METHOD_NAMES.map((name) => describeMethod(name).parts[0].name))];

test.each([
  ["ar-trip:layers=2:feedForward=6", "encoder1.up.kernel", [6, 96]],
  ["bert-trip:layers=2:width=8", "encoder1.qkv.kernel", [8, 24]],
  ["deeptrip:hidden=5:critic=7", "critic0.kernel", [5, 7]],
  ["ctltr:embedding=3:hidden=5", "toPoi.kernel", [5, 3]],
  ["selftrip:embedding=3:hourEmbedding=2:hidden=6", "joint.kernel", [10, 6]],
])("%s has the sizes that it names", async (recipe, weight, shape) => {
  expect((await weightsOf(recipe))[weight].shape).toEqual(shape);
});

test("a recipe's setting comes before one that is meant for all methods", async () => {
  let epochs = 0;
  await (await loadMethod("base:epochs=2", { epochs: 5 })).fit(town, { onEpoch: () => epochs++ });
  expect(epochs).toBe(2);
});

test("a model knows the settings that its recipe gave it", async () => {
  expect((await train(town, { method: "route:personalize=true" })).settings).toEqual({ personalize: true });
});

test("train refuses a setting that the recipe gives otherwise", () =>
  expect(train(town, { method: "rnn:epochs=2", epochs: 3 })).rejects.toThrow("sets epochs already"));

describe.each(["deeptrip", "ctltr", "selftrip", "bert-trip"])("%s", (name) => {
  test("learns from a mechanism's loss, and from nothing else about it", async () => {
    const plain = await weightsOf(name);
    expect(await weightsOf(`${name}+drifting:alpha=0`)).toEqual(plain);
    expect(await weightsOf(`${name}+drifting`)).not.toEqual(plain);
  });

  test("repeats no stop with distinct", async () => {
    const answers = (await fitted(`${name}+distinct`)).recommend(
      town.trips.map(queryOf).filter(({ length }) => length > 1),
    );
    expect(answers.filter(({ stops }) => new Set(stops).size < stops.length)).toEqual([]);
  });

  test("turns into plain data and back with all three mechanisms", async () => {
    const checks = recommenderContract(await loadMethod(`${name}+guiding+drifting+adapting`, { epochs: 1 }));
    await checks.find((check) => check.name === "turns into plain data and back").run();
  });
});

test.each([
  ["ar-trp", 'Unknown method "ar-trp". Did you mean "ar-trip"?'],
  ["rnn+drift1ng", 'Did you mean "drifting"?'],
  ["rnn+drifting:alpha", 'write "alpha" as key=value'],
  ["rnn:cell=gpt", /rnn: cell must be .* got "gpt"/],
  ["agd:epoch=3", 'Did you mean "epochs"?'],
  ["agd:epochs=3:epochs=4", "give epochs once"],
  ["popularity:epochs=3", 'popularity: unknown option "epochs"'],
  ["markov+distinct", "markov is not a network"],
  ["d+drifting:alpha=0.1/1", "Only the bench tunes a list"],
  ["bert-trip:heads=5", "a divisor of the width, 32"],
])("the fault in %s is named", (recipe, message) => expect(loadMethod(recipe)).rejects.toThrow(message));
