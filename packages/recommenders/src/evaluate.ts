import { type Dataset, f1, hasMiddle, MAX_STOPS, pairsF1, queryOf, stopsOf, type Trip } from "@artrip/core";
import { dealFolds } from "@artrip/core/internal";
import { planTrip } from "@artrip/planner";
import { learnerOf, type TrainOptions } from "./model";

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
  const { fit } = await learnerOf(options);
  // A real trip did not ask for a budget, opening hours, scores or kinds of place to be kept, so the planner is shown none.
  const pois = dataset.pois.map((_, poi) => ({ id: String(poi) }));
  const timing = { stays: pois.map(() => 0), typicalWalk: 0, isKnown: false };
  const totals = { f1: 0, pairsF1: 0 };
  const count = folds.reduce((sum, tests) => sum + tests.size, 0);
  for (const tests of folds) {
    const recommender = await fit({ ...dataset, trips: dataset.trips.filter((trip) => !tests.has(trip)) });
    try {
      for (const [seed, trip] of [...tests].entries()) {
        const query = queryOf(trip);
        // The planner refuses an end before the start, which a log with a wrong clock may have.
        const endTime = Number(query.endTime) < Number(query.startTime) ? undefined : query.endTime;
        const [planned] = planTrip(
          { recommender, pois, timing },
          { ...query, endTime, user: trip.user, seed },
        );
        const stops = planned.stops.map(({ poi }) => poi);
        totals.f1 += f1(stopsOf(trip), stops) / count;
        totals.pairsF1 += pairsF1(stopsOf(trip), stops) / count;
      }
    } finally {
      recommender.dispose();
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
  const trips = dataset.trips.filter((trip) => hasMiddle(trip) && trip.visits.length <= MAX_STOPS);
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
