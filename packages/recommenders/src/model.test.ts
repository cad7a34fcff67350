import { readFileSync } from "node:fs";
import { join } from "node:path";
import { syntheticTown } from "@artrip/data";
import { evaluate, loadModel, poiFinder, recommend, saveModel, train } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "#test/files";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");
const town = syntheticTown();

test.each([
  ["route", "p01 p04 p03 p12 p10"],
  ["network", "p01 p03 p04 p08 p10"],
])("a %s model of format 1 still gives its answers", async (kind, expected) => {
  const [{ stops }] = recommend(await loadModel(fixture(`format-1-${kind}.model`)), {
    start: "Station",
    end: "Harbour",
    length: 5,
  });
  expect(stops.map((stop) => stop.id).join(" ")).toBe(expected);
});

test.each([
  ["cut", (text) => text.slice(0, -50), /cut short or was altered/],
  ["altered", (text) => text.replace("Castle", "Cattle"), /cut short or was altered/],
  [
    "newer",
    (text) => text.replace('"version":1', '"version":3'),
    /format 3, and this release reads formats up to 2. Upgrade/,
  ],
  ["foreign", () => "poi,name\n", /not an AR-Trip model file/],
])("a %s file gets a clear error", (_, damage, message) =>
  expect(loadModel(damage(fixture("format-1-route.model")))).rejects.toThrow(message),
);

test("a mechanism of one's own comes from the caller", async () => {
  const mechanisms = { last: () => ({ name: "last", pick: (scores) => scores.length - 1 }) };
  const text = await saveModel(await train(town, { method: "rnn+last", epochs: 1, mechanisms }));
  await expect(loadModel(text)).rejects.toThrow('Unknown mechanism "last"');
  const model = await loadModel(text, { mechanisms });
  const idsFor = (allowRepeats) =>
    recommend(model, { start: "0", end: "1", length: 4, allowRepeats })[0].stops.map((stop) => stop.id);
  expect(idsFor(true)).toEqual(["0", "23", "23", "1"]);
  expect(new Set(idsFor(false)).size).toBe(4);
});

test("a network learns the unknown hour, unless that is turned off", async () => {
  const unknownHour = async (options) =>
    (await train(town, { method: "rnn", epochs: 1, ...options })).recommender
      .toData()
      .weights.hour.values.slice(-32);
  const untouched = await unknownHour({ hideTimes: 0, batchSize: 1 });
  expect(await unknownHour({ hideTimes: 0, batchSize: 1, epochs: 2 })).toEqual(untouched);
  expect(await unknownHour({ batchSize: 1 })).not.toEqual(untouched);
});

test("a setting or a request that would be ignored is refused", async () => {
  await expect(train(town, { epochs: 3 })).rejects.toThrow("The method route has no setting epochs");
  const model = await train(town);
  expect(() => recommend(model, { start: "0", end: "1", length: 3, user: "user1" })).toThrow(
    "cannot honour user",
  );
  expect(() => recommend(model, { start: "0", end: "1", length: 3, maxMinute: 5 })).toThrow(
    'Did you mean "maxMinutes"?',
  );
});

test("evaluation tests each trip once, and needs five", async () => {
  expect(await evaluate(town)).toMatchObject({
    folds: 5,
    trips: town.trips.filter(({ visits }) => visits.length > 2).length,
  });
  expect(await evaluate({ ...town, trips: town.trips.slice(0, 4) })).toBeUndefined();
});

test("POIs are found by id first, then by name", () => {
  const { find, split } = poiFinder([
    { id: "1", name: "2" },
    { id: "2", name: "Café, Old" },
    { id: "3", name: "Inn" },
    { id: "4", name: "Inn" },
  ]);
  expect([find("2"), find(" CAFE, old")]).toEqual([1, 1]);
  expect(split("3, Café, Old,1")).toEqual(["3", "2", "1"]);
  expect(() => find("Inn")).toThrow('2 POIs are called "Inn". Use an id: 3, 4.');
  expect(() => find("Caffe, Old")).toThrow('The nearest are "Café, Old" (id 2)');
  expect(() => find("__proto__")).toThrow("There is no POI");
});
