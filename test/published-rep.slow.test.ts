// Why the paper's REP is lower than ours under its own protocol. Its code counts the repeats before it puts the two
// given ends right. This draws a stop at every position, the ends included, and scores the same draws in both ways.

import { adapting } from "@artrip/adapting";
import { useSimdBackend } from "@artrip/backend-simd";
import { createRandom, f1, hasMiddle, pairsF1, queryOf, repetition, stopsOf } from "@artrip/core";
import { dealFolds, sum } from "@artrip/core/internal";
import { loadCity } from "@artrip/data";
import { drifting } from "@artrip/drifting";
import { guiding } from "@artrip/guiding";
import { transformer } from "@artrip/models-transformer";
import { networkMethod } from "@artrip/nn";
import { expect, test } from "vitest";
import { hasData } from "#test/files";
import { PAPER_CITIES, publishedScores } from "../packages/bench/src/published";

const mean = (values) => sum(values) / values.length;
const methodWith = (...more) =>
  networkMethod(transformer(), [guiding(), drifting({ reduction: "sum" }), ...more], { hideTimes: 0 });

/** For each test trip, the scores of each epoch's draw. */
async function drawsOf(city, tests, seed) {
  const training = { ...city, trips: city.trips.filter((trip) => !tests.includes(trip)) };
  const sampler = adapting({ confidence: "paper", distinct: false, sampler: "released" });
  const fitted = sampler.fit({
    trips: training.trips.filter(hasMiddle).map(stopsOf),
    poiCount: city.pois.length,
  });
  const [queries, random, draws] = [tests.map(queryOf), createRandom(seed), tests.map(() => [])];
  // Decoding never looks at the ends' logits, so the draws are made here, where they pass by.
  function reshape(logits) {
    const rows = logits.arraySync();
    for (const [trip, real] of tests.map(stopsOf).entries()) {
      const drawn = real.map((_, at) =>
        sampler.pick(
          Float32Array.from(rows[trip][at]),
          { query: queries[trip], stops: real.slice(0, at), random },
          fitted,
        ),
      );
      const stops = drawn.with(0, real[0]).with(-1, real.at(-1));
      draws[trip].push({
        f1: f1(real, stops),
        pairs: pairsF1(real, stops),
        ours: repetition(stops),
        theirs: repetition(drawn),
      });
    }
    return logits;
  }
  let watched;
  const trained = await methodWith().fit(training, {
    seed,
    onEpoch(_, current) {
      watched ??= methodWith({ name: "watch", reshape }).sharing.borrow(current, training);
      watched.recommend(queries);
    },
  });
  for (const recommender of [watched, trained]) recommender.dispose();
  return draws;
}

test.skipIf(!hasData())(
  "counted before the ends are put right, AR-Trip's oracle REP is the published one",
  async () => {
    await useSimdBackend();
    const rows = [];
    for (const name of PAPER_CITIES) {
      const city = await loadCity(name);
      const trips = [];
      for (const [fold, tests] of dealFolds(city.trips.filter(hasMiddle), 10, 0).entries())
        trips.push(...(await drawsOf(city, tests, fold)));
      const oracle = (rep) =>
        mean(
          trips.map(
            (draws) => draws.toSorted((a, b) => b.f1 - a.f1 || b.pairs - a.pairs || a[rep] - b[rep])[0][rep],
          ),
        );
      rows.push({
        name,
        ours: oracle("ours"),
        theirs: oracle("theirs"),
        published: publishedScores(name, "ar-trip").rep,
      });
    }
    console.table(rows);
    expect(mean(rows.map(({ ours, published }) => ours - published))).toBeGreaterThan(0.012);
    expect(Math.abs(mean(rows.map(({ theirs, published }) => theirs - published)))).toBeLessThan(0.008);
  },
);
