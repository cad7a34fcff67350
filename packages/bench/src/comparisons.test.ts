import { describe, expect, test } from "vitest";
import { testsOf } from "./comparisons";
import { addedMechanism } from "./parts";

const [RIGHT, REPEAT] = [
  [0, 1, 2, 3],
  [0, 1, 1, 3],
];
const cityOf = (name, users) => ({
  name,
  trips: users.map((user) => ({ user, visits: RIGHT.map((poi) => ({ poi })) })),
});
const seriesOf = (dataset, method, answer) => ({
  dataset,
  method,
  protocol: "held-out",
  failedCells: 0,
  predictions: dataset.trips.map((trip, index) => ({ seed: 0, trip: index, stops: answer(trip) })),
});
const ofMetric = (tests, name) => tests.find(({ metric }) => metric === name);

test("a small city weighs as much as a large one", () => {
  const [large, small] = [cityOf("large", [..."abcdefgh"]), cityOf("small", [..."xy"])];
  const { comparisons } = testsOf([
    seriesOf(large, "first", () => RIGHT),
    seriesOf(large, "second", () => RIGHT),
    seriesOf(small, "first", () => RIGHT),
    seriesOf(small, "second", () => REPEAT),
  ]);
  expect(ofMetric(comparisons, "f1")).toMatchObject({ better: "first", difference: 0.125 });
});

test("many trips by one traveller give a wider interval than as many by strangers", () => {
  const city = cityOf("city", [..."a".repeat(30), ..."bcd"]);
  const second = seriesOf(city, "second", ({ user }) => (user === "a" ? REPEAT : RIGHT));
  const marginFor = (dataset, other) =>
    ofMetric(testsOf([seriesOf(dataset, "first", () => RIGHT), other]).comparisons, "f1").margin;
  const strangers = cityOf("city", [...city.trips.keys()].map(String));
  expect(marginFor(city, second)).toBeGreaterThan(
    3 * marginFor(strangers, { ...second, dataset: strangers }),
  );
});

test("the better REP is the lower, and a contrast is the score with the mechanism less the score without", () => {
  const city = cityOf("city", [..."abc"]);
  const { comparisons, contrasts } = testsOf([
    seriesOf(city, "a", () => REPEAT),
    seriesOf(city, "ag", () => RIGHT),
  ]);
  expect(ofMetric(comparisons, "rep")).toMatchObject({ better: "ag", worse: "a", difference: 0.25 });
  expect(ofMetric(contrasts, "rep")).toMatchObject({
    mechanism: "guiding",
    with: "ag",
    without: "a",
    difference: -0.25,
  });
});

test.each([
  ["ag", "a", "guiding"],
  ["ar-trip-released", "gd", "released adapting"],
  ["bert-trip+drifting:alpha=0.1/1", "bert-trip", "default drifting with alpha=0.1/1"],
  ["agd", "a", undefined],
  ["a", "ag", undefined],
  ["ar-trip-released", "ag", undefined],
  ["g:epochs=9", "base", undefined],
  ["base", "mine", undefined],
])("%s has beyond %s: %s", (method, other, mechanism) => {
  expect(addedMechanism(method, other)).toBe(mechanism);
});

describe("a p-value is corrected within its question", () => {
  const city = cityOf("city", [..."abcdefghijkl"]);
  const right = (method) => seriesOf(city, method, () => RIGHT);
  const halfRight = (method) => seriesOf(city, method, ({ user }) => (user < "g" ? REPEAT : RIGHT));
  const alone = ofMetric(testsOf([halfRight("first"), right("second")]).comparisons, "rep").p;

  test("a pair of five methods is one of four tests, and not of ten", () => {
    const { comparisons } = testsOf([halfRight("first"), ...["b", "c", "e", "f"].map(right)]);
    expect(ofMetric(comparisons, "rep").p).toBeCloseTo(4 * alone, 12);
  });

  test("a mechanism's tests do not pay for those of another", () => {
    const { contrasts } = testsOf([halfRight("base"), ...["d", "g", "gd", "base+distinct"].map(right)]);
    const pOf = (method) =>
      ofMetric(
        contrasts.filter((test) => test.with === method),
        "rep",
      ).p;
    expect(pOf("d")).toBeCloseTo(2 * alone, 12);
    expect(pOf("base+distinct")).toBeCloseTo(alone, 12);
  });

  test("the bare networks are a question of their own", () => {
    const { networks } = testsOf([
      halfRight("rnn"),
      ...["base", "rnn:cell=elman", "rnn-tp", "gd"].map(right),
    ]);
    expect(networks.filter(({ metric }) => metric === "rep")).toMatchObject([
      { rnn: "rnn", transformer: "base", difference: 0.125, p: expect.closeTo(2 * alone, 12) },
      { rnn: "rnn:cell=elman", p: 1 },
    ]);
  });
});
