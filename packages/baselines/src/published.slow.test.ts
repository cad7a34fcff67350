// Leave-one-out against the recommendations that Chen et al. published for every trip.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { markov, popularity } from "@artrip/baselines";
import { runBench } from "@artrip/bench";
import { f1, hasMiddle, pairsF1, queryOf, repetition } from "@artrip/core";
import { CITY_NAMES, loadCity } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { hasData, scratch } from "#test/files";

function table(name) {
  const [head, ...lines] = readFileSync(join(process.env.ARTRIP_DATA, "../chen-results", name), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines.map((line) =>
    Object.fromEntries(line.split(",").map((value, at) => [head.split(",")[at], value])),
  );
}
const of = (rows, city, method) =>
  rows.filter((row) => row.city.toLowerCase() === city && (!method || row.method === method));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe.skipIf(!hasData("chen-results"))("Chen et al.'s results", () => {
  test("our metrics give their means to four places", () => {
    const recommendations = table("cikm16-recommendations.csv").filter((row) => row.recommended);
    const references = table("cikm16-reference-metrics.csv").filter((row) => row.subset === "all");
    expect(references).toHaveLength(45);
    for (const reference of references) {
      const pairs = of(recommendations, reference.city.toLowerCase(), reference.method).map((row) => [
        row.real.split(" "),
        row.recommended.split(" "),
      ]);
      expect(mean(pairs.map((pair) => f1(...pair)))).toBeCloseTo(Number(reference.f1), 4);
      expect(mean(pairs.map((pair) => pairsF1(...pair)))).toBeCloseTo(Number(reference.pairs_f1), 4);
      expect(mean(pairs.map(([, recommended]) => repetition(recommended)))).toBeCloseTo(
        Number(reference.rep),
        4,
      );
    }
  });

  test.each(CITY_NAMES)("Popularity and Markov give their recommendations in %s", async (city) => {
    const dataset = await loadCity(city);
    const clusters = new Map(
      of(table("cikm16-clusters.csv"), city).map((row) => [row.poiID, Number(row.cluster)]),
    );
    const neighbourhoods = dataset.pois.map(({ id }) => clusters.get(id) ?? 0);
    for (const [name, method] of Object.entries({
      Popularity: popularity(),
      Markov: markov({ neighbourhoods }),
    })) {
      const published = new Map(
        of(table("cikm16-recommendations.csv"), city, name).map((row) => [row.trajID, row.recommended]),
      );
      const agrees = [];
      for (const trip of dataset.trips.filter(hasMiddle)) {
        const recommender = await method.fit({
          ...dataset,
          trips: dataset.trips.filter((other) => other !== trip),
        });
        const [{ stops }] = recommender.recommend([queryOf(trip)]);
        agrees.push(+(stops.map((stop) => dataset.pois[stop].id).join(" ") === published.get(trip.id)));
      }
      console.info(`${city}, ${name}: ${mean(agrees).toFixed(4)} agree`);
      expect(mean(agrees)).toBeGreaterThanOrEqual(0.98);
    }
  });

  test.each([
    ["markov", "Markov", 0.01],
    ["poirank", "POIRank", 0.01],
    ["rank-markov", "RankMarkov", 0.015],
  ])("%s, with our own clusters, is near their F1", async (method, name, tolerance) => {
    const options = {
      cities: [...CITY_NAMES],
      methods: [method],
      folds: "loo",
      seeds: 1,
      protocol: "held-out",
      out: scratch(),
    };
    const { rows } = await runBench(options);
    const gaps = rows.map(
      (row) => row.f1 - Number(of(table("cikm16-reference-metrics.csv"), row.dataset, name)[0].f1),
    );
    console.info(`${method}: F1 less the published one: ${gaps.map((gap) => gap.toFixed(4)).join(", ")}`);
    expect(gaps.filter((gap) => Math.abs(gap) <= tolerance)).toHaveLength(5);
  });
});
