import { createRandom } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { loadModel, recommend, recommendAsync, saveModel, train } from "@artrip/recommenders";
import { beforeAll, describe, expect, test } from "vitest";
import { use } from "#test/tensors";

const town = syntheticTown();
const model = await train(town);
const idsOf = ([{ stops }]) => stops.map((stop) => stop.id);
const refusal = (fields) => expect.objectContaining({ name: "InputError", ...fields });

describe("a constraint from outside the packages", () => {
  beforeAll(() => use("simd"), 60_000);
  const northward = {
    name: "northward",
    allowsAfter: (stops) => (poi) => town.pois[poi].lat > town.pois[stops.at(-1)].lat,
    explain: () => "Each stop must lie north of the one before.",
  };

  test.each(["route", "ar-trip", "rnn"])("is kept by %s, with a length and without", async (method) => {
    const own = await train(town, { method, ...(method !== "route" && { epochs: 2 }) });
    for (const request of [
      { end: "1", length: 7 },
      { end: "1", maxMinutes: 300 },
    ]) {
      const isNorthward = (constraints) => {
        const lats = recommend(own, { start: "7", ...request, constraints })[0].stops.map((stop) => stop.lat);
        return lats.length > 3 && lats.slice(1, -1).every((lat, at) => lat > lats[at]);
      };
      expect([isNorthward([]), isNorthward([northward])]).toEqual([false, true]);
    }
    own.dispose();
  });

  test("explains itself when it cannot be kept", () => {
    expect(() => recommend(model, { start: "23", end: "0", length: 7, constraints: [northward] })).toThrow(
      refusal({ code: "infeasible", field: "northward", message: expect.stringContaining("must lie north") }),
    );
  });
});

describe("recommendAsync", () => {
  const random = createRandom(0);
  const score = Object.fromEntries(town.pois.map(({ id }) => [id, 1 + random.integer(9)]));
  const hard = { start: "0", maxMinutes: 240, days: 2, score };

  test("gives recommend's answer, and lets timers run meanwhile", async () => {
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    const answer = await recommendAsync(model, hard).finally(() => clearInterval(timer));
    expect(answer).toEqual(recommend(model, hard));
    expect(turns).toBeGreaterThan(0);
  });

  test("stops when it is cancelled", async () => {
    const controller = new AbortController();
    const answer = recommendAsync(model, { ...hard, days: 5 }, { signal: controller.signal });
    controller.abort(new Error("gone"));
    await expect(answer).rejects.toThrow("gone");
  });
});

test("a controller in place of its signal is refused by name", async () => {
  const answer = recommendAsync(model, { start: "0", length: 3 }, { signal: new AbortController() });
  await expect(answer).rejects.toEqual(refusal({ field: "signal" }));
});

test("coordinates with other keys are told the right ones", () => {
  expect(() => recommend(model, { start: { lat: 0, lng: 0 }, length: 3 })).toThrow("{ lat, lon }");
});

test("text and values from code make the same request", () => {
  const shared = { maxMinutes: 300, startTime: "09:00" };
  const text = {
    start: "0.004,0.002",
    include: "3,Park 5",
    atMost: "museum=1,Park=2",
    stopFor: "Market=11:00-12:00",
  };
  const values = {
    start: { lat: 0.004, lon: 0.002 },
    include: ["3", "Park 5"],
    atMost: { Museum: 1, Park: 2 },
    stopFor: { Market: "11:00-12:00" },
  };
  expect(recommend(model, { ...shared, ...text })).toEqual(recommend(model, { ...shared, ...values }));
});

test.each([
  [{ start: "0" }, "length"],
  [{ length: 3 }, "start"],
  [{ start: "0", length: 3, atmost: {} }, "atmost"],
  [{ start: "0", length: 3, atMost: "Musem=1" }, "atMost"],
  [{ start: "0", length: 3, atMost: "Museum" }, "atMost"],
  [{ start: "0", length: 3, atMost: new Map([["Museum", 1]]) }, "atMost"],
  [{ start: "0", length: 3, stopFor: { Park: "12:00-14:00" } }, "stopFor"],
  [{ start: "0", length: 3, startTime: "2025-02-30T09:00" }, "startTime"],
  [{ start: "0", length: 3, startTime: "09:00", timeZone: "Mars/Base" }, "timeZone"],
  [{ start: "50,4", length: 3 }, "start"],
  [{ start: "0", maxMinutes: 2000, days: 2 }, "maxMinutes"],
  [{ start: "0", length: 3, include: ["1"], visited: ["1"] }, "visited"],
  [{ start: "0", length: 3, score: { nowhere: 1 } }, "score"],
])("%j is refused for its %s", (request, field) => {
  expect(() => recommend(model, request)).toThrow(refusal({ field }));
});

test("more time means more stops, as in the log, and the time is used", () => {
  const [short, long] = [100, 240].map((maxMinutes) => recommend(model, { start: "0", maxMinutes })[0]);
  expect(long.stops.length).toBeGreaterThan(short.stops.length);
  expect(long.minutes).toBeGreaterThan(200);
  expect(long.minutes).toBeLessThanOrEqual(240);
});

test("what next leaves out the stops already made", () => {
  const first = idsOf(recommend(model, { start: "0", length: 2 }))[1];
  expect(idsOf(recommend(model, { start: "0", length: 2, visited: [first, "0"] }))[1]).not.toBe(first);
});

test("alternatives for an open request have different stops", () => {
  const plans = recommend(model, { start: "0", maxMinutes: 200, alternatives: 3 });
  expect(new Set(plans.map((plan) => idsOf([plan]).sort().join())).size).toBe(3);
});

test("the mode of travel changes the legs, and the answer names it", () => {
  const plans = ["walk", "bike"].map(
    (travel) => recommend(model, { start: "0", end: "23", length: 2, travel })[0],
  );
  expect(plans.map(({ travel }) => travel)).toEqual(["walk", "bike"]);
  expect(plans[1].minutes).toBeCloseTo(2 + plans[0].minutes / 3);
});

test("one unrelated travel time does not make a tight request among 1,000 places fail", async () => {
  const large = syntheticTown({ pois: 1000, trips: 300 });
  const own = await train({ ...large, pois: large.pois.map((poi) => ({ ...poi, stayMinutes: 0 })) });
  const request = {
    start: "3",
    end: "103",
    length: 8,
    include: ["203", "303"],
    maxMinutes: 153,
    travel: "walk",
  };
  for (const travelTimes of [undefined, [{ from: "998", to: "999", minutes: 1 }]])
    expect(idsOf(recommend(own, { ...request, travelTimes }))).toHaveLength(8);
});

test("a saved model keeps its pace, its habits and its places' hours", async () => {
  const own = await train({
    ...town,
    pois: town.pois.map((poi) => ({ ...poi, openingHours: "10:00-12:00" })),
  });
  const request = { start: "0", maxMinutes: 240, startTime: "09:00" };
  expect(recommend(await loadModel(await saveModel(own)), request)).toEqual(recommend(own, request));
});
