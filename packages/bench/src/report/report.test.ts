import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatResults } from "@artrip/bench";
import { stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { expect, test } from "vitest";
import { ROOT } from "#test/files";
import { outlineOf } from "../experiments";
import { resultsOf } from "../results";
import { findingsOf } from "./findings";
import { reportFiles } from "./html";
import { resultsAsLatex } from "./latex";
import { viewsOf } from "./view";
import { pFigure } from "./words";

const town = syntheticTown({ pois: 10, trips: 60, longest: 6 });
const dataset = { ...town, trips: town.trips.filter(({ visits }) => visits.length > 3) };
const right = (stops) => stops;
const repeating = (stops) => stops.with(2, stops[1]);
const onceRepeating = (stops, trip) => (trip === 0 ? repeating(stops) : stops);

/** `answers` gives each method's answer from the real stops. */
function runOf(answers, failed = []) {
  const series = Object.entries(answers).map(([method, answer]) => ({
    dataset,
    method,
    protocol: "held-out",
    failedCells: Number(failed.includes(method)),
    predictions: dataset.trips.map((real, trip) => ({ seed: 0, trip, stops: answer(stopsOf(real), trip) })),
  }));
  const plan = {
    name: "ablation",
    title: "Ablation",
    datasets: [dataset.name],
    methods: Object.keys(answers),
  };
  const results = resultsOf(
    [plan],
    series,
    {},
    {
      source: "own",
      settings: { split: "random", folds: 2, protocols: ["held-out"] },
      seeds: [0],
      trainings: [],
      failures: failed.map((method) => ({ dataset: dataset.name, method, seed: 0, error: "It broke." })),
    },
  );
  return { results, series, findings: findingsOf(viewsOf(results)[0]) };
}

test.each([
  [repeating, /which is significant \(p < 0.001\)/],
  [onceRepeating, /which is not significant \(p = 0\.\d+\)/],
])("the first finding names the leader, and says whether its lead is significant", (base, verdict) => {
  const [first] = runOf({ base, d: right }).findings;
  expect(first).toMatch(/^Most accurate: d \(Transformer \+ drifting\), with an F1 of 1.000. It leads base/);
  expect(first).toMatch(verdict);
});

test.each([
  [{ base: repeating, d: right }, /REP falls significantly, by 0\.\d+\. F1 rises significantly/],
  [{ base: right, d: repeating }, /REP rises significantly, by 0\.\d+\. F1 falls significantly/],
  [{ base: onceRepeating, d: right }, /REP shows no significant change\. F1 shows no significant change/],
])("a mechanism's finding follows its tests", (answers, effect) => {
  expect(runOf(answers).findings.find((finding) => finding.startsWith("Adding drifting"))).toMatch(effect);
});

test("the finding on repeats says that it leaves the control out", () => {
  const { findings } = runOf({
    "repeat-ends": (stops) => stops.map(() => 0),
    ctltr: repeating,
    route: right,
  });
  expect(findings[1]).toContain("Most, apart from the control repeat-ends: ctltr");
});

test("in one of the paper's cities, the findings give its three published scores", () => {
  const { results } = runOf({ agd: right });
  const experiments = [{ ...results.experiments[0], datasets: ["glasgow"] }];
  const rows = results.rows.map((row) => ({ ...row, dataset: "glasgow" }));
  const textFor = (source) => formatResults({ ...results, source, experiments, rows });
  expect(textFor("public")).toContain("the paper publishes F1 0.881, Pairs-F1 0.820 and REP 0.027");
  expect(textFor("own")).not.toContain("publishes");
});

test("a method with a failed cell cannot be the best", () => {
  const { findings } = runOf({ base: repeating, d: right }, ["d"]);
  expect(findings.slice(0, 2)).toEqual([
    "1 cell failed, so the findings and tests leave out d.",
    expect.stringMatching(/^base \(Transformer\) has an F1/),
  ]);
});

test("an ablation's rows show their mechanisms", () => {
  const text = formatResults(runOf({ gd: right, "a-released": right }).results).replace(/ +/g, " ");
  expect(text).toContain("| Method | Adapting | Guiding | Drifting |");
  expect(text).toMatch(/\| gd \| \| ✓ \| ✓ \|.*\n\| a-released \| released \| \| \|/);
});

test("LaTeX marks the highest F1 and the lowest REP", () => {
  const rows = resultsAsLatex(runOf({ markov: repeating, route: right }).results).split("\n");
  expect(rows.find((row) => row.startsWith("markov &"))).not.toContain("textbf");
  expect(rows.find((row) => row.startsWith("route &")).match(/textbf/g)).toHaveLength(5);
});

test("each LaTeX table has a label of its own, and a long one goes on in another", () => {
  const methods = Object.fromEntries(Array.from({ length: 31 }, (_, at) => [`method${at}`, right]));
  expect(resultsAsLatex(runOf(methods).results).match(/(?<=\\label\{)[^}]+/g)).toEqual([
    "tab:ablation-held-out-scores",
    "tab:ablation-held-out-scores-2",
    "tab:ablation-held-out-paired-tests",
  ]);
});

test("the page writes trips out, and marks each repeat", async () => {
  const { results, series } = runOf({ markov: repeating, route: right });
  const page = (await reportFiles(results, series))["report.html"];
  const marks = (label) =>
    page.match(new RegExp(`<h4>${label}</h4>.*?</ol>`))[0].split("(repeat)").length - 1;
  expect(["Real trip", "route", "markov"].map(marks)).toEqual([0, 0, 1]);
});

test.each([
  ["its own methods and city", "glasgow", undefined, "Ablation (the paper's Table 2)"],
  ["another city", "osaka", undefined, "Ablation"],
  ["other methods", "glasgow", ["route"], "Chosen methods"],
])("an ablation of %s has its own title", (_, name, methods, title) => {
  expect(outlineOf("ablation", { source: "public", datasetsFor: () => [{ name }] }, methods, []).title).toBe(
    title,
  );
});

test("results of format 1 show the figures that they showed, and say how those were got", () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "test/fixtures/format-1-results.json"), "utf8"));
  const text = formatResults(stored);
  for (const row of stored.rows)
    for (const [metric, margin] of Object.entries(row.margins))
      expect(text).toContain(`${row[metric].toFixed(3)} ± ${margin.toFixed(3)}`);
  for (const { difference, margin } of stored.experiments[0].comparisons)
    expect(text).toContain(`${difference.toFixed(3)} ± ${margin.toFixed(3)}`);
  expect(text).not.toMatch(/clustered|strict|NaN|undefined/i);
});

test("results whose p-values were corrected over a whole list keep them, and say so", () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "test/fixtures/format-2-results.json"), "utf8"));
  const text = formatResults(stored).replace(/ +/g, " ");
  for (const { margin, p } of stored.experiments[0].contrasts.filter(({ metric }) => metric === "f1"))
    expect(text).toContain(`± ${margin.toFixed(3)} | ${pFigure(p)} |`);
  expect(text).toContain("correction for all pairs of methods");
  expect(text).not.toMatch(/same mechanism|NaN|undefined/);
});

test("results of a later format are refused", () => {
  expect(() => formatResults({ format: 3 })).toThrow("1 or 2");
});
