import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportSplits, formatResults, runBench, scorePredictions } from "@artrip/bench";
import { hasMiddle } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { scratch } from "#test/files";
import { beats } from "./job";
import { foldsOf } from "./splits";
import { estimate, holm, pairedP } from "./statistics";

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

test("the oracle prefers F1, then pairs-F1, then fewer repeats", () => {
  const real = [0, 1, 2, 3, 4];
  expect([
    beats(real, [0, 3, 2, 1, 4], [0, 1, 1, 1, 4]),
    beats(real, [0, 1, 1, 9, 4], [0, 1, 8, 9, 4]),
  ]).toEqual([true, true]);
  expect([beats(real, [0, 7, 8, 9, 4], [0, 9, 9, 9, 4]), beats(real, real, real)]).toEqual([true, false]);
});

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
});

test("intervals, paired tests and their correction have textbook values", () => {
  // Student's sleep data.
  const differences = [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4];
  expect(estimate(differences).margin).toBeCloseTo(0.87989, 4);
  expect(pairedP(differences)).toBeCloseTo(0.002833, 5);
  expect([pairedP([0, 0]), pairedP([1, 1])]).toEqual([1, 0]);
  expect(holm([0.04, 0.01, 0.03, 0.5]).map((p) => Number(p.toFixed(9)))).toEqual([0.09, 0.04, 0.09, 0.5]);
});

test("predictions depend neither on the number of jobs nor on who shares a training", async () => {
  const [one, three, alone] = [
    await bench({ jobs: 1 }),
    await bench({ jobs: 3 }),
    await bench({ methods: ["agd"], protocol: "held-out" }),
  ];
  expect(one.notices).toContain("18 cells, 0 of them stored already. 8 trainings");
  expect(three.file("predictions.csv")).toBe(one.file("predictions.csv"));
  expect(one.file("predictions.csv")).toContain(alone.file("predictions.csv").replace(/.*\n/, ""));
  expect(JSON.parse(one.file("results.json"))).toMatchObject({
    format: 1,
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
      const recommend = (queries) => queries.map(({ start, end }) => ({ stops: [start, end] }));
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

test("scores predictions made from the exported queries, and refuses holes and doubles", async () => {
  const folder = await exportSplits({ dataset, seeds: 2, out: scratch() });
  const lines = readFileSync(join(folder, "queries.csv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => {
      const [name, seed, , trip, start, end] = line.split(",");
      return `${name},${seed},${trip},"[${start}, ${end}]"`;
    });
  const score = (own) =>
    scorePredictions(join(scratch({ own: ["dataset,seed,trip,recommended", ...own].join("\n") }), "own"), {
      dataset,
      out: scratch(),
    });
  const expected =
    testable.reduce((sum, trip) => sum + 4 / (2 + dataset.trips[trip].visits.length), 0) / testable.length;
  expect((await score(lines)).rows[0].f1).toBeCloseTo(expected, 12);
  await expect(score(lines.slice(1))).rejects.toThrow(
    "is missing 1 trips of synthetic for mine, held-out, seed 0",
  );
  await expect(score([...lines, lines[0]])).rejects.toThrow("is doubled");
});
