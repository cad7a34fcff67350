import { useSimdBackend } from "@artrip/backend-simd";
import { f1, hasMiddle, type Progress, queryOf, repetition, stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data/browser";
import { routeMap } from "@artrip/formats";
import { loadMethod } from "@artrip/recommenders";

export interface Trial {
  rep: number;
  f1: number;
  /** SVG, for the same request in every trial. */
  map: string;
}

const town = syntheticTown({ trips: 300 });
const tests = town.trips.filter(hasMiddle).filter((_, index) => index % 5 === 0);
const training = { ...town, trips: town.trips.filter((trip) => !tests.includes(trip)) };
/** The test that is drawn: the one with the most repeats in the first trial, which has no mechanism. */
let shown: number | undefined;

/** Trains a method on four fifths of the town's trips, and asks it for the others. */
export async function tryMethod(name: string, onEpoch: (progress: Progress) => void): Promise<Trial> {
  await useSimdBackend();
  const method = await loadMethod(name, { epochs: 20 });
  const recommender = await method.fit(training, { onEpoch: (progress) => void onEpoch(progress) });
  const answers = recommender.recommend(tests.map(queryOf)).map(({ stops }) => stops);
  recommender.dispose();
  const repeats = answers.map((stops) => repetition(stops));
  shown ??= repeats.indexOf(Math.max(...repeats));

  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const route = { label: "The recommended trip", stops: answers[shown].map((poi) => town.pois[poi]) };
  return {
    rep: mean(repeats),
    f1: mean(answers.map((stops, at) => f1(stopsOf(tests[at]), stops))),
    map: routeMap(town.pois, [route], { width: 340, key: false }) ?? "",
  };
}
