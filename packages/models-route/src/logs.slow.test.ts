// Each score comes from a prior that was fitted without the city scored. docs/route.md has the figures.

import { join } from "node:path";
import { foldsOf } from "@artrip/bench";
import { f1, hasMiddle, queryOf, stopsOf } from "@artrip/core";
import { CITY_NAMES, loadCity, readVisits } from "@artrip/data";
import { fitPrior, route } from "@artrip/models-route";
import { expect, test } from "vitest";
import { hasData } from "#test/files";
import { PRIOR } from "./prior";

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const scoresOn = (recommender, trips) =>
  trips.map((trip) =>
    f1(stopsOf(trip), recommender.recommend([{ ...queryOf(trip), user: trip.user }])[0].stops),
  );

async function logOf(name) {
  const [visits, pois] = ["visits", "pois"].map((kind) =>
    join(process.env.ARTRIP_DATA, `../checkins/${name}-${kind}.csv`),
  );
  return (await readVisits(visits, { pois, timeZone: name === "tokyo" ? "Asia/Tokyo" : "UTC" })).dataset;
}

test.skipIf(!hasData("checkins")).each([
  ["tokyo", "weeplaces", 0.543, 0.665],
  ["weeplaces", "tokyo", 0.813, 0.832],
])(
  "holds its accuracy in %s, for unseen travellers and for those whose history it has",
  async (name, other, plain, personal) => {
    const [log, prior] = [await logOf(name), await fitPrior([await logOf(other)])];
    async function heldOut(personalize) {
      const scores = [];
      for (const { test: tests, withheld } of foldsOf(
        log,
        { split: personalize ? "random" : "user", folds: 3 },
        0,
      )) {
        const hidden = new Set(withheld);
        const trips = log.trips.filter((_, index) => !hidden.has(index));
        scores.push(
          ...scoresOn(
            await route({ prior, personalize }).fit({ ...log, trips }),
            tests.map((index) => log.trips[index]),
          ),
        );
      }
      return mean(scores);
    }
    expect(await heldOut(false)).toBeGreaterThan(plain);
    expect(await heldOut(true)).toBeGreaterThan(personal);
  },
);

test.skipIf(!hasData("checkins"))("plans the five cities from their maps alone", async () => {
  const cities = await Promise.all(CITY_NAMES.map((name) => loadCity(name)));
  const scores = [];
  for (const city of cities) {
    const prior = await fitPrior(cities.filter((other) => other !== city));
    scores.push(
      mean(scoresOn(await route({ prior }).fit({ ...city, trips: [] }), city.trips.filter(hasMiddle))),
    );
  }
  expect(mean(scores)).toBeGreaterThan(0.7);
});

test.skipIf(!hasData("checkins"))(
  "the built-in prior for logs is what the two check-in logs give",
  async () => {
    const { withLog } = await fitPrior([await logOf("tokyo"), await logOf("weeplaces")]);
    for (const [name, weight] of Object.entries(withLog))
      expect(PRIOR.withLog[name] ?? 0, name).toBeCloseTo(weight, 2);
  },
);
