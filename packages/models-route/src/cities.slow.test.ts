import { popularity } from "@artrip/baselines";
import { foldsOf, runBench } from "@artrip/bench";
import { f1, pairsF1, queryOf, stopsOf } from "@artrip/core";
import { CITY_NAMES, loadCity } from "@artrip/data";
import { route } from "@artrip/models-route";
import { expect, test } from "vitest";
import { hasData, scratch } from "#test/files";

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test.skipIf(!hasData())("reaches its accuracy on the five cities, and beats POIRank", async () => {
  const { rows, experiments } = await runBench({
    cities: [...CITY_NAMES],
    methods: ["route", "poirank"],
    protocol: "held-out",
    seeds: 2,
    out: scratch(),
  });
  const own = rows.filter((row) => row.method === "route");
  expect(mean(own.map((row) => row.f1))).toBeGreaterThanOrEqual(0.732);
  expect(mean(own.map((row) => row.pairsF1))).toBeGreaterThanOrEqual(0.492);
  expect(own.map((row) => row.rep)).toEqual([0, 0, 0, 0, 0]);
  const { better, p } = experiments[0].comparisons.find(({ metric }) => metric === "f1");
  expect([better, p < 0.01]).toEqual(["route", true]);
});

test.skipIf(!hasData()).each(CITY_NAMES)("beats Popularity in %s on queries with no times", async (city) => {
  const dataset = await loadCity(city);
  async function scores(method) {
    const pairs = [];
    for (const { test: tests } of [0, 1].flatMap((seed) =>
      foldsOf(dataset, { split: "random", folds: 10 }, seed),
    )) {
      const recommender = await method.fit({
        ...dataset,
        trips: dataset.trips.filter((_, trip) => !tests.includes(trip)),
      });
      for (const trip of tests.map((index) => dataset.trips[index])) {
        const { start, end, length } = queryOf(trip);
        pairs.push([stopsOf(trip), recommender.recommend([{ start, end, length }])[0].stops]);
      }
    }
    return [f1, pairsF1].map((metric) => mean(pairs.map((pair) => metric(...pair))));
  }
  const [ours, theirs] = [await scores(route()), await scores(popularity())];
  expect(ours[0]).toBeGreaterThan(theirs[0]);
});
