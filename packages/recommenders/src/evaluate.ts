import { type Dataset, f1, hasMiddle, pairsF1, queryOf, stopsOf, type Trip } from "@artrip/core";
import { dealFolds } from "@artrip/core/internal";
import { planTrip } from "@artrip/planner";
import { type TrainOptions, train } from "./model";

/** Means over the test trips. */
export interface Scores {
  /** The share of stops that match. The two given ends count. */
  f1: number;
  /** The share of ordered pairs of stops that match. */
  pairsF1: number;
}

/** Held-out scores of a method and of Popularity, on the same trips. */
export interface Evaluation {
  /** How many trips were tested. */
  trips: number;
  /** How many times each method was trained without some of them. */
  folds: number;
  /** The method's scores. */
  method: Scores;
  /** Popularity's scores. */
  popularity: Scores;
}

const FOLDS = 5;
/** Testing stops once the tested trips have this many stops. That is test enough, and the work follows the stops. */
const MOST_STOPS = 5000;

function enoughOf(fold: Trip[]): Set<Trip> {
  const tests = new Set<Trip>();
  for (let index = 0, tested = 0; index < fold.length && tested < MOST_STOPS; index++) {
    tests.add(fold[index]);
    tested += fold[index].visits.length;
  }
  return tests;
}

async function scoresOn(dataset: Dataset, folds: Set<Trip>[], options: TrainOptions): Promise<Scores> {
  const totals = { f1: 0, pairsF1: 0 };
  const count = folds.reduce((sum, tests) => sum + tests.size, 0);
  for (const tests of folds) {
    const model = await train(
      { ...dataset, trips: dataset.trips.filter((trip) => !tests.has(trip)) },
      options,
    );
    // A real trip did not ask for opening hours or scores to be kept, so the planner is shown none.
    const planner = { ...model, pois: model.pois.map(({ id }) => ({ id })) };
    try {
      for (const [seed, trip] of [...tests].entries()) {
        const [{ stops }] = planTrip(planner, { ...queryOf(trip), user: trip.user, seed });
        const pair = [stopsOf(trip), stops.map((stop) => stop.poi)] as const;
        totals.f1 += f1(...pair) / count;
        totals.pairsF1 += pairsF1(...pair) / count;
      }
    } finally {
      model.dispose();
    }
  }
  return totals;
}

/**
 * How well `train` with these options does on trips that it has not seen, beside Popularity. It uses five folds,
 * or one if the trips have over 5,000 stops. It is `undefined` if fewer than five trips have three or more stops.
 * With `personalize`, each test query names its traveller, and the model knows only their other trips.
 *
 * @param dataset - The places and trips to train and test on.
 * @param options - What `train` would be given.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const { method, popularity } = await evaluate(syntheticTown({ pois: 100 }));
 * method.f1 > popularity.f1; // => true
 * ```
 */
export async function evaluate(
  dataset: Dataset,
  options: TrainOptions = {},
): Promise<Evaluation | undefined> {
  const trips = dataset.trips.filter(hasMiddle);
  if (trips.length < FOLDS) return undefined;
  const stops = trips.reduce((sum, trip) => sum + trip.visits.length, 0);
  const folds = dealFolds(trips, FOLDS, options.seed ?? 0)
    .slice(0, stops <= MOST_STOPS ? FOLDS : 1)
    .map(enoughOf);
  return {
    trips: folds.reduce((sum, tests) => sum + tests.size, 0),
    folds: folds.length,
    method: await scoresOn(dataset, folds, options),
    popularity: await scoresOn(dataset, folds, { method: "popularity", signal: options.signal }),
  };
}
