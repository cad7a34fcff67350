import type { Poi } from "@artrip/core";
import { groupedBy, median } from "@artrip/core/internal";
import { kindsIn, usualStay } from "../place-kinds";

/** Nobody plans a visit of less. */
export const SHORTEST_STAY_MINUTES = 5;
/** A stay that is only inferred lies between these multiples of the usual one for its kind, and is never very short. */
const INFERRED = { least: 1 / 2, most: 3, shortest: 10 };
/** With fewer samples than this, one odd trip would decide a stay. */
export const FEWEST_SAMPLES = 5;
/** A stay that came from fewer people would tell on them. */
const FEWEST_TRAVELLERS = 3;

/** How long one visit took. */
export interface Sample {
  poi: number;
  traveller: string | undefined;
  minutes: number;
  /** False if the minutes come from the next arrival, or from a first and a last photo. */
  isMeasured: boolean;
}

/** The median of each group that has enough samples from enough people. */
function mediansBy<Key>(
  samples: Sample[],
  keyOf: (poi: number) => Key,
  fewest = FEWEST_SAMPLES,
): Map<Key, number> {
  const medians = new Map<Key, number>();
  for (const group of groupedBy(samples, ({ poi }) => keyOf(poi))) {
    const travellers = groupedBy(group, ({ traveller }) => traveller);
    if (group.length < fewest || travellers.length < FEWEST_TRAVELLERS) continue;
    // Each traveller has one vote, or else a regular's own stay would be the place's.
    medians.set(
      keyOf(group[0].poi),
      median(travellers.map((own) => median(own.map(({ minutes }) => minutes)))),
    );
  }
  return medians;
}

/** A place with too few samples gets its category's stay, or else its kind's, or else the city's. */
export function staysOf(pois: readonly Poi[], given: Sample[]): number[] {
  const kinds = kindsIn(pois);
  const samples = given.map((sample) => {
    const usual = kinds[sample.poi]?.stay;
    const [least, most] = sample.isMeasured
      ? [SHORTEST_STAY_MINUTES, Infinity]
      : [Math.max(INFERRED.shortest, INFERRED.least * (usual ?? 0)), INFERRED.most * (usual ?? Infinity)];
    return { ...sample, minutes: Math.min(most, Math.max(least, sample.minutes)) };
  });
  const byPoi = mediansBy(samples, (poi) => poi);
  const byCategory = mediansBy(samples, (poi) => pois[poi].category);
  const inCity = mediansBy(samples, () => "city", FEWEST_TRAVELLERS).get("city");
  return pois.map(
    ({ category }, poi) =>
      byPoi.get(poi) ?? byCategory.get(category) ?? kinds[poi]?.stay ?? inCity ?? usualStay(pois, poi),
  );
}
