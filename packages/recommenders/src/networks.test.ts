import { adapting } from "@artrip/adapting";
import { createRandom, distinct, fitPredictor, MAX_STOPS, queryOf, stopsOf } from "@artrip/core";
import { recommenderContract } from "@artrip/core/testing";
import { syntheticTown } from "@artrip/data";
import { drifting } from "@artrip/drifting";
import { guiding } from "@artrip/guiding";
import { rnn } from "@artrip/models-rnn";
import { transformer } from "@artrip/models-transformer";
import { compileStep, freshWeights, networkMethod, packingOf } from "@artrip/nn";
import { loadMethod } from "@artrip/recommenders";
import * as tf from "@tensorflow/tfjs-core";
import { beforeEach, describe, expect, test } from "vitest";
import { expectClose, onEachBackend, use } from "#test/tensors";
import { scoringOf } from "../../nn/src/networks/scoring";

const town = syntheticTown({ pois: 12, trips: 30 });
const BACKBONES = {
  transformer: transformer({ embedding: 4, feedForward: 10 }),
  ...Object.fromEntries(
    ["gru", "lstm", "elman"].map((cell) => [cell, rnn({ cell, embedding: 4, hidden: 7 })]),
  ),
};

async function trained(backbone, mechanisms, options = { epochs: 2 }, dataset = town) {
  const recommender = await networkMethod(backbone, mechanisms, options).fit(dataset);
  const { weights } = recommender.toData();
  recommender.dispose();
  return weights;
}
// A key's bias cancels in the softmax, so Adam moves it by rounding noise alone.
const valuesOf = ({ "encoder.qkv.bias": _, ...weights }) =>
  Object.values(weights).map(({ values }) => values);

describe.each(Object.entries(BACKBONES))("%s", (_, backbone) => {
  beforeEach(() => use("simd"));

  test("works with any subset of the three mechanisms", async () => {
    const three = [guiding(), drifting(), adapting()];
    for (let subset = 0; subset < 8; subset++) {
      const method = networkMethod(
        backbone,
        three.filter((_, at) => subset & (1 << at)),
        { epochs: 1 },
      );
      for (const { run } of recommenderContract(method, { guiding, drifting, adapting })) await run();
    }
  });

  test("takes a fourth mechanism that uses every hook", async () => {
    const favouring = ({ poi }) => ({
      name: "favouring",
      options: { poi },
      fit: ({ poiCount }) => Array.from({ length: poiCount }, (_, id) => (id === poi ? 50 : 0)),
      reshape: (logits, _offset, bonus) => tf.add(logits, bonus),
      loss: (logits) => tf.mul(tf.mean(tf.square(logits)), 1e-3),
      rescore: (scores, { stops }) => scores.map((score, id) => (stops.includes(id) ? -Infinity : score)),
      pick: (scores) => scores.indexOf(Math.max(...scores)),
    });
    const method = networkMethod(backbone, [guiding(), favouring({ poi: 6 })], { epochs: 1 });
    for (const { run } of recommenderContract(method, { guiding, favouring })) await run();
    const recommender = await method.fit(town);
    expect(recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops[1]).toBe(6);
  });

  test("learns a fixed route", async () => {
    const trips = [
      [0, 5, 3, 1],
      [2, 4, 1],
    ].map((stops) => ({ id: "t", visits: stops.map((poi) => ({ poi })) }));
    const recommender = await networkMethod(backbone, [], { epochs: 300, learningRate: 0.01 }).fit({
      ...town,
      trips,
    });
    expect(recommender.recommend(trips.map(queryOf)).map(({ stops }) => stops)).toEqual(trips.map(stopsOf));
  });

  test("answers the longest query allowed", async () => {
    const city = syntheticTown({ pois: 300, trips: 20 });
    const recommender = await networkMethod(backbone, [guiding(), distinct()], { epochs: 1 }).fit(city);
    expect(new Set(recommender.recommend([{ start: 0, end: 1, length: MAX_STOPS }])[0].stops).size).toBe(
      MAX_STOPS,
    );
  });

  function withLogits() {
    const network = backbone.build(freshWeights(createRandom(0)), { poiCount: 12, longest: 8 });
    const run = compileStep((inputs) => [network.logits(inputs)], { replayable: true });
    function logitsOfLast(trips) {
      const packing = packingOf(
        trips.map((trip) => trip.visits.length),
        trips.length + 1,
      );
      const [{ values }] = run({
        ...packing,
        ...network.inputs(trips.map(queryOf), packing, trips.map(stopsOf)),
      });
      const end = 12 * trips.flatMap(stopsOf).length;
      return values.slice(end - 12 * trips.at(-1).visits.length, end);
    }
    const trip = town.trips.find(({ visits }) => visits.length === 4);
    return { network, trip, logitsOfLast, alone: logitsOfLast([trip]) };
  }

  test("a trip's logits do not depend on its batch mates", () => {
    const { trip, logitsOfLast, alone } = withLogits();
    expectClose(logitsOfLast([...town.trips.slice(0, 9), trip]), alone);
  });

  test("decoding gets the logits that training does", () => {
    const { network, trip, alone } = withLogits();
    const scorer = scoringOf(network, fitPredictor([], { trips: [], poiCount: 12 })).logitsFor([
      queryOf(trip),
    ]);
    for (const at of [1, 2])
      expectClose(scorer.scoresAt(at, [stopsOf(trip).slice(0, at)])[0], alone.slice(12 * at, 12 * at + 12));
  });

  test("compiled and uncompiled training agree exactly over 100 steps with dropout", async () => {
    const options = { epochs: 25, batchSize: 4 };
    expect(town.trips.filter(({ visits }) => visits.length > 2).length).toBeGreaterThan(12);
    const unrecorded = await trained(backbone, [guiding(), { ...drifting(), replayable: false }], options);
    expect(await trained(backbone, [guiding(), drifting()], options)).toEqual(unrecorded);
  });

  test("a mechanism with an annealed weight is not frozen", async () => {
    let steps = 0;
    const annealed = {
      name: "annealed",
      loss: (logits, batch) => drifting({ alpha: steps++ }).loss(logits, batch),
    };
    const weights = await trained(backbone, [annealed], { epochs: 10, batchSize: 100 });
    expect(steps).toBe(10);
    expect(weights).not.toEqual(
      await trained(backbone, [drifting({ alpha: 0 })], { epochs: 10, batchSize: 100 }),
    );
  });
});

const reference = {};
onEachBackend("training", () => {
  test.each(Object.keys(BACKBONES))("%s learns the same weights", async (name) => {
    const weights = valuesOf(await trained(BACKBONES[name], [guiding(), drifting()]));
    reference[name] ??= weights;
    expectClose(weights, reference[name], 2e-4);
  });
});

test("built-in mechanisms are all replayed", async () => {
  await use("simd");
  let recordings = 0;
  const counting = () => ({ name: "counting", replayable: true, loss: () => tf.scalar(0 * recordings++) });
  const method = await loadMethod("gd+unlikelihood+counting", {
    epochs: 9,
    batchSize: 100,
    mechanisms: { counting },
  });
  await method.fit(town);
  expect(recordings).toBe(1);
});

test("recipes that set a mechanism differently share no training, even if it keeps no options", async () => {
  const mechanisms = {
    shrink: ({ by }) => ({ name: "shrink", loss: (logits) => tf.mul(tf.mean(logits), by) }),
  };
  const keyOf = async (recipe) => (await loadMethod(recipe, { mechanisms })).sharing.key;
  expect(await keyOf("rnn+shrink:by=1")).not.toBe(await keyOf("rnn+shrink:by=2"));
  expect(await keyOf("rnn+shrink:by=1")).toBe(await keyOf("rnn+shrink:by=1+topK"));
});
