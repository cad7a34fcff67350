import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatResults, runBench } from "@artrip/bench";
import { hasMiddle } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { scratch } from "#test/files";
import { foldsOf } from "./splits";

const dataset = syntheticTown({ pois: 10, trips: 40, longest: 6 });
const testable = [...dataset.trips.keys()].filter((trip) => hasMiddle(dataset.trips[trip]));

async function bench(options) {
  const [out, notices] = [options.out ?? scratch(), []];
  const results = await runBench({
    dataset,
    folds: 2,
    seeds: 1,
    epochs: 2,
    ...options,
    out,
    onNotice: (notice) => notices.push(notice),
  });
  return { results, out, notices: notices.join("\n"), file: (name) => readFileSync(join(out, name), "utf8") };
}

describe("splits", () => {
  test.each([
    ["random", 4],
    ["random", "loo"],
    ["user", 3],
  ])("%s, %s folds, test each trip once", (split, folds) => {
    expect(
      foldsOf(dataset, { split, folds }, 1)
        .flatMap((fold) => fold.test)
        .sort((a, b) => a - b),
    ).toEqual(testable);
  });
  const trainingOf = (fold) => dataset.trips.filter((_, trip) => !fold.withheld.includes(trip));

  test("by user, no test traveller is in training", () => {
    for (const fold of foldsOf(dataset, { split: "user", folds: 3 }, 0)) {
      const users = fold.test.map((trip) => dataset.trips[trip].user);
      expect(trainingOf(fold).filter(({ user }) => users.includes(user))).toEqual([]);
    }
  });

  test("by time, training ends before any test begins", () => {
    const [fold] = foldsOf(dataset, { split: "time", folds: 1 }, 0);
    const lastSeen = Math.max(...trainingOf(fold).map(({ visits }) => visits.at(-1).arrival));
    expect(Math.min(...fold.test.map((trip) => dataset.trips[trip].visits[0].arrival))).toBeGreaterThan(
      lastSeen,
    );
  });

  test("by time, tied times are named as the cause", () => {
    const trips = dataset.trips.map((trip) => ({
      ...trip,
      visits: trip.visits.map((visit) => ({ ...visit, arrival: 0 })),
    }));
    expect(() => foldsOf({ ...dataset, trips }, { split: "time", folds: 1 }, 0)).toThrow(
      "begin at the same time, 1970-01-01",
    );
  });
});

test("predictions depend neither on the number of jobs nor on who shares a training", async () => {
  const [one, three, alone] = [
    await bench({ jobs: 1 }),
    await bench({ jobs: 3 }),
    await bench({ methods: ["agd"], protocol: "held-out" }),
  ];
  expect(one.notices).toContain("26 cells, 0 of them stored already. 8 trainings");
  expect(three.file("predictions.csv")).toBe(one.file("predictions.csv"));
  expect(one.file("predictions.csv")).toContain(alone.file("predictions.csv").replace(/.*\n/, ""));
  expect(JSON.parse(one.file("results.json"))).toMatchObject({
    format: 2,
    seeds: [0],
    backend: { name: "simd", fma: true },
  });
});

test("a rerun does only what is missing, damaged or changed", async () => {
  const methods = ["popularity", "rnn"];
  const { out, file } = await bench({ methods });
  const first = file("predictions.csv");
  writeFileSync(join(out, "cells", readdirSync(join(out, "cells"))[0]), "damaged");
  expect((await bench({ methods, out })).notices).toContain("4 cells, 3 of them stored");
  expect(file("predictions.csv")).toBe(first);
  for (const change of [
    { epochs: 3 },
    { backend: "wasm" },
    { dataset: { ...dataset, pois: dataset.pois.toReversed() } },
  ]) {
    expect((await bench({ methods: ["rnn"], out, ...change })).notices).toContain(
      "2 cells, 0 of them stored",
    );
  }
});

test("plug-ins run, an edit to one reruns it, and a failing cell loses no other", async () => {
  const folder = scratch({
    "pick.mjs": "export const pick = () => 4;",
    "plugin.mjs": `import { pick } from "./pick.mjs";
      export const mechanisms = { four: () => ({ name: "four", pick }), broken: () => ({ name: "broken", pick: () => -1 }) };
      const recommend = (queries) => queries.map(({ start, end, length }) => ({ stops: [...Array(length - 1).fill(start), end] }));
      export const methods = { "<b>&_": () => ({ fit: async (_, { seed }) => { if (seed % 2) throw new Error("odd"); return { recommend, dispose() {} }; } }) };`,
  });
  const options = {
    plugins: [join(folder, "plugin.mjs")],
    methods: ["rnn+broken", "rnn+four", "<b>&_"],
    folds: 6,
  };
  const { results, out, file } = await bench(options);
  expect(new Set(results.failures.map(({ method }) => method))).toEqual(new Set(["rnn+broken", "<b>&_"]));
  expect(results.rows.find((row) => row.method === "rnn+four")).toMatchObject({
    failedCells: 0,
    trips: testable.length,
  });
  expect(formatResults(results)).toMatch(/\\<b>\\&\\_ †.*† marks a score that leaves out failed cells/s);
  expect(file("tables.tex")).toContain("\\textless{}b\\textgreater{}\\&\\_ \\dag{}");
  expect(file("report.html")).not.toContain("<b>");
  writeFileSync(join(folder, "pick.mjs"), "export const pick = () => 5;");
  expect((await bench({ ...options, out })).notices).toContain("0 of them stored");
});

test("a plug-in takes settings and lists in a recipe, and cannot change the data for later cells", async () => {
  const folder = scratch({
    "plugin.mjs": `const answering = (stop) => ({
        recommend: (queries) => queries.map(({ start, end, length }) => ({ stops: [start, ...Array(length - 2).fill(stop), end] })),
        dispose() {},
      });
      export const methods = {
        always: ({ stop }) => ({ fit: async () => answering(stop) }),
        meddler: () => ({ fit: async ({ trips }) => trips[0].visits.reverse() && answering(0) }),
      };`,
  });
  const { results } = await bench({
    plugins: [join(folder, "plugin.mjs")],
    methods: ["meddler", "always:stop=3/3"],
    jobs: 1,
  });
  expect(results.failures.map(({ method }) => method)).toEqual(["meddler", "meddler"]);
  expect(results.trainings).toMatchObject([{ chosen: [{ recipe: "always:stop=3", cells: 2 }] }]);
});

test("results have each method's training curve and run times", async () => {
  const { trainings } = (await bench({ methods: ["base", "popularity-draws"], epochs: 3, jobs: 1 })).results;
  expect(trainings.map(({ losses }) => losses.length)).toEqual([3, 0]);
  expect(trainings[0].losses[2]).toBeLessThan(trainings[0].losses[0]);
  expect(Math.min(trainings[0].trainingSeconds, trainings[0].querySeconds)).toBeGreaterThan(0);
});
