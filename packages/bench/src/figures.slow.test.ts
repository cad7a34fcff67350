// The accuracy that the docs claim, on the real cities.

import { runBench } from "@artrip/bench";
import { CITY_NAMES } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { hasData, scratch } from "#test/files";

const PAPER_CITIES = CITY_NAMES.slice(0, 4);

async function scores(options) {
  const { rows, failures } = await runBench({ ...options, out: scratch() });
  expect(failures).toEqual([]);
  const rowsOf = (method, protocol = "held-out") =>
    rows.filter((row) => row.method === method && row.protocol === protocol);
  const mean = (method, metric, protocol) =>
    rowsOf(method, protocol).reduce((sum, row, _, all) => sum + row[metric] / all.length, 0);
  return { rowsOf, mean };
}

describe.skipIf(!hasData())("on the real cities", () => {
  test("the mechanisms cut repeats in Glasgow, and the RNN beats random stops", async () => {
    const { mean } = await scores({
      cities: ["glasgow"],
      seeds: 3,
      methods: ["base", "gd", "agd", "ar-trip-distinct", "rnn"],
    });
    expect(Math.min(mean("base", "f1"), mean("gd", "f1"))).toBeGreaterThanOrEqual(0.69);
    expect(mean("gd", "rep")).toBeLessThan(mean("base", "rep"));
    expect(mean("agd", "rep")).toBeLessThan(Math.min(mean("gd", "rep"), 0.6 * mean("base", "rep")));
    expect(mean("ar-trip-distinct", "rep")).toBe(0);
    expect(mean("rnn", "f1")).toBeGreaterThan(0.63);
  });

  test("the oracle protocol reproduces AR-Trip, and both other samplers beat the paper's on unseen trips", async () => {
    const { rowsOf, mean } = await scores({
      cities: PAPER_CITIES,
      seeds: 1,
      methods: ["ar-trip", "ar-trip-released", "gd+adapting"],
    });
    // A score far above the published one would be no reproduction either.
    const furthest = (method) =>
      Math.max(...rowsOf(method, "oracle").map((row) => Math.abs(row.f1 - row.published.f1)));
    expect(rowsOf("ar-trip-released", "oracle")).toHaveLength(4);
    expect(furthest("ar-trip-released")).toBeLessThan(0.03);
    expect(furthest("ar-trip")).toBeLessThan(0.04);
    expect(mean("ar-trip-released", "f1")).toBeGreaterThan(mean("ar-trip", "f1") + 0.01);
    expect(mean("gd+adapting", "f1")).toBeGreaterThanOrEqual(mean("ar-trip", "f1") + 0.03);
    expect(mean("gd+adapting", "rep")).toBe(0);
  });

  test("repeating the two ends beats route in pairs-F1, and loses to random stops in strict pairs-F1", async () => {
    const { mean } = await scores({
      cities: ["toronto"],
      folds: 3,
      seeds: 1,
      methods: ["repeat-ends", "route", "random"],
    });
    expect(mean("repeat-ends", "pairsF1")).toBeGreaterThan(mean("route", "pairsF1"));
    expect(mean("repeat-ends", "strictPairsF1")).toBeLessThan(mean("random", "strictPairsF1"));
  });

  test("the baselines beat random stops", async () => {
    const methods = [
      "popularity",
      "poirank",
      "markov",
      "rank-markov",
      "deeptrip",
      "ctltr",
      "selftrip",
      "bert-trip",
    ];
    const { mean } = await scores({
      cities: [...CITY_NAMES],
      folds: 3,
      seeds: 1,
      protocol: "held-out",
      methods: ["random", ...methods],
    });
    expect(methods.filter((method) => mean(method, "f1") <= mean("random", "f1"))).toEqual([]);
  });
});
