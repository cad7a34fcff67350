import type { Dataset } from "@artrip/core";
import type { Learning } from "@artrip/core/internal";
import { SHORTLIST } from "./candidates";
import { atlasOf, cityOf } from "./city";
import { counterOf, type Keeping } from "./counts";
import { sampleOf, teaches } from "./examples";
import { type Example, surprise } from "./likelihood";
import { logOf } from "./log";
import { descend } from "./newton";
import type { RouteModel } from "./paths";
import { placesOf } from "./places";
import { countsPeople } from "./tally";
import { type Prior, weightsFrom } from "./weights";

/** How hard the weights are drawn toward the prior. */
const PENALTY = 40;
/** Fitting stops once a step promises less than this gain in the log-likelihood of all the examples together. */
const ENOUGH = 5;
/** With fewer trips than this, a city is partly treated as one with no log. */
const FEWEST_TRIPS = 10;
/** With this many trips, a given popularity starts at half the weight that it has with no log. */
const TRIPS_WORTH_POPULARITY = 50;
const DRAWS = 50;

/** Maximises the likelihood of the examples, less `penalty / 2` times the squared distance from `centre`. */
export async function fitWeights(
  examples: readonly Example[],
  settings: { centre: Float64Array; penalty: number; enough: number },
  pause: Learning["pause"],
): Promise<Float64Array> {
  const terms = examples.map(
    (example) => (weights: Float64Array, gradient: Float64Array) => surprise(example, weights, gradient),
  );
  let fitted = settings.centre;
  for (fitted of descend({ terms, ...settings })) await pause();
  return fitted;
}

/** A dataset's trips, and a function that gives its city without those at some indices. */
export function surveyOf({ pois, trips }: Dataset, keeping: Keeping = {}) {
  const [atlas, log] = [atlasOf(placesOf(pois)), logOf(trips)];
  const count = counterOf(log, atlas.places, keeping);
  return {
    trips: log.trips,
    travellers: log.travellers,
    cityWithout: (indices?: Set<number>) => cityOf(atlas, count(indices)),
  };
}

function centreFor(prior: Prior, tripCount: number, hasPopularity: boolean): Float64Array {
  const noLog = weightsFrom(hasPopularity ? prior.withPopularity : prior.withMap);
  const fame = (prior.withPopularity.fame ?? 0) / (1 + tripCount / TRIPS_WORTH_POPULARITY);
  const withLog = weightsFrom(hasPopularity ? { ...prior.withLog, fame } : prior.withLog);
  const share = Math.min(1, tripCount / FEWEST_TRIPS);
  return withLog.map((weight, at) => share * weight + (1 - share) * noLog[at]);
}

export async function fitModel(
  dataset: Dataset,
  { prior, ...keeping }: Keeping & { prior: Prior },
  learning: Learning,
): Promise<RouteModel> {
  await learning.pause();
  const { trips, travellers, cityWithout } = surveyOf(dataset, keeping);
  const city = cityWithout();
  const isShared = (poi: number) => city.counts.pois.visits[poi] > 0;
  const sharing = countsPeople(keeping.fewestTravellers ?? 1) ? { travellers, isShared } : undefined;
  const { examples, wholePaths } = await sampleOf(trips, cityWithout, learning, sharing);
  const taught = trips.filter((trip) => teaches(trip) && trip.visits.some(({ poi }) => isShared(poi)));
  const centre = centreFor(prior, taught.length, city.places.popularity.length > 0);
  return {
    city,
    weights: await fitWeights(examples, { centre, penalty: PENALTY, enough: ENOUGH }, learning.pause),
    search: { shortlist: SHORTLIST, draws: DRAWS, wholePaths },
  };
}
