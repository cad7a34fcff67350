import { hasMiddle, MAX_STOPS, queryOf, type Random, stopsOf, type Trip } from "@artrip/core";
import { roundTripOf } from "@artrip/core/internal";
import { candidatesFor, roughScores } from "./candidates";
import { count } from "./counts";
import { type City, MOVE_FEATURES, STOP_FEATURES } from "./features";
import { latticeOf } from "./lattice";
import { descend } from "./lbfgs";
import { type Example, surprise } from "./likelihood";

export const WEIGHT_NAMES = [...Object.keys(STOP_FEATURES), ...MOVE_FEATURES];

/** What the weights are drawn toward, which matters where trips are few: short moves that others have made. */
const PRIOR: Record<string, number> = { moves: 0.3, movesBack: 0.2, together: 0.2, km: -0.6 };
const PENALTY = 15;

// So few weights are well known long before these limits. The counts still come from every trip.
const MOST_TRIPS = 1500;
const MOST_MOVES = 2e7;

/** A trip's features are computed without its own counts, or the model would learn to trust its memory. */
function examplesOf(city: City, trip: Trip): Example[] {
  count(city.counts, trip, -1);
  const examples = [trip, ...roundTripOf(trip)].flatMap((variant) => {
    const query = { ...queryOf(variant), user: trip.user };
    if (!hasMiddle(variant) || query.length > MAX_STOPS) return [];
    const candidates = candidatesFor(roughScores(city, query), query, { include: [], exclude: [] });
    const path = stopsOf(variant)
      .slice(1, -1)
      .map((stop) => candidates.indexOf(stop));
    // Adding a missing stop to the candidates would teach the model that the unlikeliest one is right.
    if (path.includes(-1) || new Set(path).size < path.length) return [];
    return { lattice: latticeOf(city, query, candidates), path };
  });
  count(city.counts, trip, 1);
  return examples;
}

/** Maximises the penalised likelihood of a sample of the trips, which `city` has counted. */
export async function fitWeights(
  city: City,
  trips: readonly Trip[],
  random: Random,
  pause: () => Promise<void>,
): Promise<number[]> {
  const examples: Example[] = [];
  let moves = 0;
  for (const trip of random
    .shuffled(trips.filter((trip) => hasMiddle(trip) || trip.returned))
    .slice(0, MOST_TRIPS)) {
    if (moves >= MOST_MOVES) break;
    for (const example of examplesOf(city, trip)) {
      examples.push(example);
      moves += example.lattice.size ** 2 * (example.lattice.steps - 1);
    }
    await pause();
  }

  const prior = Float64Array.from(WEIGHT_NAMES, (name) => PRIOR[name] ?? 0);
  function objective(weights: Float64Array, gradient: Float64Array): number {
    let total = 0;
    weights.forEach((weight, at) => {
      total += (PENALTY / 2) * (weight - prior[at]) ** 2;
      gradient[at] += PENALTY * (weight - prior[at]);
    });
    for (const example of examples) total += surprise(example, weights, gradient);
    return total;
  }
  let fitted: Float64Array = prior;
  for (fitted of descend(objective, prior)) await pause();
  return [...fitted];
}
