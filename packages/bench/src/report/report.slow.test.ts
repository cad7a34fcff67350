// The report of all five experiments in a real browser: on a phone, in the dark and on paper.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runBench } from "@artrip/bench";
import { syntheticTown } from "@artrip/data";
import { beforeAll, expect, test } from "vitest";
import { faintTexts, labelFaults, launchBrowser, sidewaysScroll } from "#test/browser";
import { scratch } from "#test/files";
import { resultsOf } from "../results";
import { reportFiles } from "./html";

/** A4 less the page's margins, in CSS pixels. */
const A4 = { width: 680, height: 1009 };
const VIEWS = {
  phone: [{ width: 360, height: 700 }, "screen"],
  largerPhone: [{ width: 390, height: 844 }, "screen"],
  desktop: [{ width: 1200, height: 800 }, "screen"],
  paper: [A4, "print"],
};
const reports = {};
let page;

/** The widest tables are those of five cities, and long recipes make them wider. */
async function fiveCities() {
  const town = syntheticTown({ pois: 10, trips: 30 });
  const datasets = ["edinburgh", "glasgow", "osaka", "toronto", "melbourne"].map((name) => ({
    ...town,
    name,
  }));
  const long = "transformer:feedForward=2048:learningRate=0.003+guiding";
  const methods = ["ar-trip", long, `${long}+adapting:confidence=paper:distinct=false:topP=0.2/0.8`];
  const series = ["held-out", "oracle"].flatMap((protocol) =>
    datasets.flatMap((dataset) =>
      methods.map((method, at) => ({
        dataset,
        method,
        protocol,
        failedCells: 0,
        predictions: dataset.trips.map(({ visits }, trip) => ({
          seed: 0,
          trip,
          stops: visits.map(({ poi }, position) => (position === 1 && trip % 3 === at ? 0 : poi)),
        })),
      })),
    ),
  );
  const plan = {
    name: "comparison",
    title: "Comparison",
    datasets: datasets.map(({ name }) => name),
    methods,
  };
  const settings = { split: "random", folds: 10, protocols: ["held-out", "oracle"] };
  const results = resultsOf(
    [plan],
    series,
    {},
    { source: "public", settings, seeds: [0], trainings: [], failures: [] },
  );
  return (await reportFiles(results, series))["report.html"];
}

beforeAll(async () => {
  const out = scratch();
  const dataset = syntheticTown({ pois: 12, trips: 40, longest: 7 });
  await runBench({ experiment: "all", dataset, folds: 2, seeds: 1, epochs: 2, protocol: "held-out", out });
  reports.all = readFileSync(join(out, "report.html"), "utf8");
  reports.wide = await fiveCities();
  page = await (await launchBrowser()).newPage();
});

async function open(report, view, colorScheme = "light") {
  const [size, media] = VIEWS[view];
  await page.setViewportSize(size);
  await page.emulateMedia({ media, colorScheme });
  await page.setContent(reports[report]);
}

const CASES = ["all", "wide"].flatMap((report) => Object.keys(VIEWS).map((view) => [report, view]));

test.each(CASES)("the report %s does not scroll sideways on %s", async (report, view) => {
  await open(report, view);
  expect(await sidewaysScroll(page)).toBe(0);
});

test.each(["all", "wide"])("each table of the report %s fits one A4 page", async (report) => {
  await open(report, "paper");
  const boxes = await page.$$eval("section:has(table)", (sections) =>
    sections.map((section) => ({
      id: section.id,
      width: section.querySelector("table").getBoundingClientRect().width,
      height: section.getBoundingClientRect().height,
    })),
  );
  expect(boxes.length).toBeGreaterThan(5);
  expect(boxes.filter(({ width, height }) => width > A4.width || height > A4.height)).toEqual([]);
});

test("on paper, no table squeezes a method's name onto several lines", async () => {
  await open("all", "paper");
  const lines = await page.$$eval("#ablation-held-out-scores td:first-child", (cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

test.each(CASES)("no label in the report %s is clipped or covers another on %s", async (report, view) => {
  await open(report, view);
  expect(await labelFaults(page)).toEqual([]);
});

test.each([
  ["desktop", "light"],
  ["paper", "dark"],
])("with a dark system, the figures' labels on %s are %s", async (view, expected) => {
  await open("all", view, "dark");
  const [red] = await page.$eval("figure text", (text) => getComputedStyle(text).fill.match(/\d+/g));
  expect(red > 128 ? "light" : "dark").toBe(expected);
});

test.each(["largerPhone", "desktop"])("in dark mode on %s, all text can be read", async (view) => {
  await open("all", view, "dark");
  expect(await faintTexts(page)).toEqual([]);
});

test("at 390 px, REP is in view in every table of scores or tests", async () => {
  await open("all", "largerPhone");
  const edges = await page.$$eval("th", (heads) =>
    heads
      .filter((head) => head.textContent.startsWith("REP"))
      .map((head) => [head.closest("section").id, head.getBoundingClientRect().right]),
  );
  expect(edges.length).toBeGreaterThan(10);
  expect(edges.filter(([, right]) => !(right > 0 && right <= 390 - 16))).toEqual([]);
});

test("each map's numbers are those of the list under it", async () => {
  await open("all", "desktop");
  const routes = await page.$$eval(".routes > div", (all) =>
    all.map((route) => ({
      listed: [...route.querySelectorAll("li")].map((item) => item.firstChild.textContent.trim()),
      drawn: [...route.querySelectorAll(".marker")].map((marker) =>
        ["text", "title"].map((part) => marker.querySelector(part).textContent),
      ),
    })),
  );
  expect(routes.length).toBeGreaterThan(4);
  for (const { listed, drawn } of routes) {
    expect(drawn).toHaveLength(new Set(listed).size);
    for (const [numbers, name] of drawn) expect(listed[Number.parseInt(numbers, 10) - 1]).toBe(name);
  }
});
