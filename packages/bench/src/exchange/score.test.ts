import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportSplits, formatResults, runBench, scorePredictions } from "@artrip/bench";
import { hasMiddle } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "#test/files";

const dataset = syntheticTown({ pois: 10, trips: 40, longest: 6 });
const HEADER = "dataset,seed,fold,trip,recommended";
let [manifest, own, lines] = [];

beforeAll(async () => {
  manifest = await exportSplits({ dataset, seeds: 2, folds: 3, out: scratch() });
  const [, ...queries] = readFileSync(join(manifest, "queries.csv"), "utf8").trim().split("\n");
  lines = queries.map((line) => {
    const [name, seed, fold, trip, start, end, length] = line.split(",");
    return `${name},${seed},${fold},${trip},"[${new Array(length - 1).fill(start)},${end}]"`;
  });
  const out = scratch();
  await runBench({ dataset, methods: ["popularity"], seeds: 1, folds: 3, jobs: 1, out });
  own = join(out, "predictions.csv");
}, 60_000);

const fileOf = (rows, header = HEADER) =>
  join(scratch({ "theirs.csv": [header, ...rows].join("\n") }), "theirs.csv");
const score = (files, options) => scorePredictions(files, { dataset, manifest, out: scratch(), ...options });

test("scores predictions made from the exported queries", async () => {
  const tested = dataset.trips.filter(hasMiddle);
  const expected = tested.reduce((sum, trip) => sum + 2 / trip.visits.length, 0) / tested.length;
  expect((await score(fileOf(lines))).rows[0].f1).toBeCloseTo(expected, 12);
});

test("the caption takes its folds from the manifest", async () => {
  expect(formatResults(await score(fileOf(lines)))).toContain("Method: 3 folds, 2 seeds.");
});

test("a manifest beside the file needs no naming", async () => {
  writeFileSync(join(manifest, "mine.csv"), [HEADER, ...lines].join("\n"));
  expect((await score(join(manifest, "mine.csv"), { manifest: undefined })).settings.folds).toBe(3);
});

test("with no manifest the caption names no folds", async () => {
  const results = await score(fileOf(lines, HEADER.replace("fold", "note")), { manifest: undefined });
  expect(formatResults(results)).toContain("Method: folds that no manifest confirms for mine, 2 seeds.");
});

test.each([
  ["other folds", { folds: 10 }, "were made with --folds 3, not 10"],
  ["another split", { split: "user" }, "were made with --split random, not user"],
  ["other trips", { dataset: { ...dataset, trips: dataset.trips.toReversed() } }, "are not those that"],
  ["a fold column that disagrees", { manifest: undefined }, "is not this trip's fold"],
  ["a manifest that is none", { manifest: "package.json" }, "cannot be read as a manifest"],
])("refuses %s", async (_, options, message) => {
  await expect(score(fileOf(lines), options)).rejects.toThrow(message);
});

test("refuses a missing trip", async () => {
  await expect(score(fileOf(lines.slice(1)))).rejects.toThrow(
    "is missing 1 trip of synthetic for mine, held-out, seed 0",
  );
});

test("refuses a doubled trip", async () => {
  await expect(score(fileOf([...lines, lines[0]]))).rejects.toThrow("is doubled");
});

test.each([
  ["an overlong answer", (line) => line.replace(/\[(\w+)/, "[$1,$1"), "where the query asks for"],
  ["an unknown id", (line) => line.replace(/\[(\w+),\w+/, "[$1,99"), "other than one of the POIs as stop 2"],
  ["broken JSON", (line) => line.replace("]", ""), "is not a JSON array"],
])("%s fails its own cell, and says where it is", async (_, spoil, message) => {
  const { failures, rows } = await score(fileOf([spoil(lines[0]), ...lines.slice(1)]));
  expect(failures).toMatchObject([{ seed: 0, error: expect.stringMatching(`line 2.*${message}`) }]);
  expect(rows[0].failedCells).toBe(1);
});

test("tests a file against the bench's own predictions, on the seeds that both have", async () => {
  const { seeds, experiments } = await score([fileOf(lines), own]);
  expect(seeds).toEqual([0]);
  expect(experiments[0].comparisons[0]).toMatchObject({
    metric: "f1",
    better: "popularity",
    worse: "theirs",
  });
});

test("refuses files that were made on different folds", async () => {
  const other = await exportSplits({ dataset, seeds: 1, folds: 4, out: scratch() });
  await expect(score([fileOf(lines), own], { manifest: other })).rejects.toThrow("only on the same folds");
});

test("does not replace the predictions that it scores", async () => {
  await expect(score(own, { out: join(own, "..") })).rejects.toMatchObject({ code: "would-overwrite" });
});
