import { recommenderContract } from "@artrip/core/testing";
import { syntheticTown } from "@artrip/data";
import {
  loadMethod,
  loadModel,
  METHOD_NAMES,
  recommend,
  saveModel,
  train,
  usesTensors,
} from "@artrip/recommenders";
import { beforeAll, describe, expect, test } from "vitest";
import { bare } from "#test/cities";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

describe.each(METHOD_NAMES)("%s", async (name) => {
  for (const check of recommenderContract(await loadMethod(name, { epochs: 2 }))) test(check.name, check.run);

  const options = { method: name, ...(usesTensors(name) && { epochs: 1 }) };
  const town = syntheticTown({ pois: 9, trips: 20 });

  test("repeats no stop, with data of ids alone", async () => {
    const [{ stops }] = recommend(await train(bare(town), options), { start: "0", end: "1", length: 9 });
    expect(new Set(stops.map((stop) => stop.id)).size).toBe(9);
  });

  test("saves no user, and answers alike once loaded", async () => {
    const model = await train(town, options);
    const text = await saveModel(model);
    expect(text).not.toMatch(/user\d/);
    const request = {
      start: "Museum 0",
      end: "5",
      length: 5,
      startTime: new Date(0),
      endTime: new Date(9e6),
    };
    expect(recommend(await loadModel(text), request)).toEqual(recommend(model, request));
  });
});
