import { categoryCountOf } from "./counts";
import type { RouteData } from "./data";
import { logOf } from "./log";
import type { Places } from "./places";
import { sortedRun } from "./runs";
import { LINK_WIDTH, type Tally, tally } from "./tally";
import type { Weights } from "./weights";

/** The data in a model file of format 1. Its records are in no order, and those of `history` are `poi, visits`. */
export type Format1Data = {
  places: Omit<Places, "popularity">;
  counts: Tally & { between: [number, number[]][]; history: [string, number[]][] };
  weights: Weights;
};

const withNoMiddleVisits = (run: readonly number[]): number[] =>
  run.flatMap((value, at) => (at % 2 ? [value, 0] : value));

/**
 * The same model in today's form. Its features are among today's, and those that it lacks have no weight, so with
 * the search that it was made for it gives the answers that it gave.
 */
export function fromFormat1({ places: old, counts, weights }: Format1Data): RouteData {
  const { between, history, links, ...byPoi } = counts;
  const noTrips = { log: logOf([]), trips: [], fewestTravellers: 1 };
  const places = { ...old, popularity: [] };
  return {
    places,
    counts: {
      pois: { ...byPoi, links: links.map((run) => sortedRun(run, LINK_WIDTH)) },
      categories: tally(noTrips, new Int32Array(), categoryCountOf(places)),
      between: between.map(([ends, run]) => [ends, sortedRun(run, 2)]),
      history: history.map(([user, run]) => [user, withNoMiddleVisits(sortedRun(run, 2))]),
    },
    weights,
    search: { shortlist: { size: 64, nearEnd: 0, together: 0.5, own: 0 }, draws: 1000, wholePaths: 1 },
  };
}
