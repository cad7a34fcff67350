import { useSimdBackend } from "@artrip/backend-simd";
import { f1, hasMiddle, type Progress, queryOf, repetition, stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data/browser";
import { routeMap } from "@artrip/formats";
import { loadMethod } from "@artrip/recommenders";

export interface Trial {
  rep: number;
  f1: number;
  tested: number;
  /** SVG, for the same few requests in every trial. */
  maps: string[];
}

const town = syntheticTown({ trips: 300 });
const tests = town.trips.filter(hasMiddle).filter((_, index) => index % 5 === 0);
const training = { ...town, trips: town.trips.filter((trip) => !tests.includes(trip)) };
const shown = tests.filter(({ visits }) => visits.length >= 6).slice(0, 3);

/** Trains a method on four fifths of the town's trips, and asks it for the others. */
export async function tryMethod(name: string, onEpoch: (progress: Progress) => void): Promise<Trial> {
  await useSimdBackend();
  const method = await loadMethod(name, { epochs: 20 });
  const recommender = await method.fit(training, { onEpoch: (progress) => void onEpoch(progress) });
  const answers = recommender.recommend(tests.map(queryOf)).map(({ stops }) => stops);
  recommender.dispose();

  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  return {
    rep: mean(answers.map((stops) => repetition(stops))),
    f1: mean(answers.map((stops, at) => f1(stopsOf(tests[at]), stops))),
    tested: tests.length,
    maps: shown.flatMap((trip, at) => {
      const stops = answers[tests.indexOf(trip)].map((poi) => town.pois[poi]);
      return routeMap(town.pois, [{ label: `Request ${at + 1}`, stops }], { width: 280 }) ?? [];
    }),
  };
}
