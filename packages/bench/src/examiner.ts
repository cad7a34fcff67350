import { type Dataset, queryOf, type Recommender, type Trip } from "@artrip/core";
import { checkedAnswers } from "./answers";
import { additionsIn, hasAdditions } from "./recipes";
import type { Fold } from "./splits";

/** The trips that a fold trains on and those that it tests. */
export function divided(dataset: Dataset, fold: Fold): { training: Dataset; tests: Trip[] } {
  const withheld = new Set(fold.withheld);
  return {
    training: { ...dataset, trips: dataset.trips.filter((_, trip) => !withheld.has(trip)) },
    tests: fold.test.map((trip) => dataset.trips[trip]),
  };
}

/** A query names its traveller under `--personalize`, and for a recipe that asks for that itself. */
export const namesTraveller = (recipe: string, { personalize }: { personalize?: boolean }): boolean =>
  personalize === true || (hasAdditions(recipe) && additionsIn(recipe).settings.personalize === true);

/** Asks a recommender the trips' queries, which is all that it learns of them, and checks its answers. */
export function examiner(trips: Trip[], poiCount: number, withUsers: boolean) {
  return (recommender: Recommender, seed: number): number[][] => {
    const queries = trips.map((trip) => (withUsers ? { ...queryOf(trip), user: trip.user } : queryOf(trip)));
    return checkedAnswers(recommender.recommend(queries, { seed }), trips, {
      poiCount,
      mayBeBudgeted: false,
    });
  };
}
