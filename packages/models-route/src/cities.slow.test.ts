import { popularity } from "@artrip/baselines";
import { runBench } from "@artrip/bench";
import { f1, pairsF1, queryOf, stopsOf } from "@artrip/core";
import { CITY_NAMES, loadCity } from "@artrip/data";
import { route } from "@artrip/models-route";
import { expect, test } from "vitest";
import { hasCities, scratch } from "#test/files";
import { foldsOf } from "../../bench/src/splits";

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test.skipIf(!hasCities)("reaches its accuracy on the five cities, and beats POIRank", async () => {
  const { rows, experiments } = await runBench({
    cities: [...CITY_NAMES],
    methods: ["route", "poirank"],
    protocol: "held-out",
    out: scratch(),
  });
  const own = rows.filter((row) => row.method === "route");
  expect(mean(own.map((row) => row.f1))).toBeGreaterThanOrEqual(0.73);
  expect(mean(own.map((row) => row.pairsF1))).toBeGreaterThanOrEqual(0.492);
  expect(own.map((row) => row.rep)).toEqual([0, 0, 0, 0, 0]);
  expect(experiments[0].comparisons.map(({ better, p }) => [better, p < 0.001])).toEqual([
    ["route", true],
    ["route", true],
  ]);
});

test.skipIf(!hasCities).each(CITY_NAMES)("beats Popularity in %s on queries with no times", async (city) => {
  const dataset = await loadCity(city);
  async function scores(method) {
    const pairs = [];
    for (const { test: tests } of [0, 1, 2, 3, 4].flatMap((seed) =>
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
  console.info(`${city}, no times: route ${ours.map((score) => score.toFixed(3)).join(" / ")}`);
  expect(ours[0]).toBeGreaterThan(theirs[0]);
});
