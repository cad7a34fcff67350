import type { Dataset } from "@artrip/core";
import { walkingMinutes } from "@artrip/core";

/** How long things take in one city. It is plain data. */
export type Timing = {
  /** Minutes at each POI. */
  stays: number[];
  /** Minutes for a walk to or from a POI that has no coordinates. */
  typicalWalk: number;
  /** False if the data has neither times nor coordinates, so that any duration would be made up. */
  isKnown: boolean;
};

/** What a stop takes if the data has no times. */
const DEFAULT_STAY_MINUTES = 30;
/** A longer gap is a night's sleep or a wrong clock. */
const LONGEST_STAY_MINUTES = 12 * 60;
/** With fewer samples than this, one odd trip would decide a POI's stay. */
const FEWEST_SAMPLES = 5;

function median(values: number[]): number | undefined {
  return Float64Array.from(values).sort()[Math.floor(values.length / 2)];
}

/**
 * Learns each POI's stay: the median time from arriving there to arriving at the next stop, less the walk.
 * At a trip's last stop the recorded stay counts. A POI with few samples gets the city's median.
 *
 * @example
 * ```js
 * const visits = [{ poi: 0, arrival: 0 }, { poi: 1, arrival: 1200 }];
 * learnTiming({ name: "town", pois: [{ id: "a" }, { id: "b" }], trips: [{ id: "t", visits }] }).stays; // => [20, 20]
 * ```
 */
export function learnTiming({ pois, trips }: Dataset): Timing {
  const samples = pois.map((): number[] => []);
  const walks: number[] = [];
  for (const { visits } of trips) {
    visits.forEach(({ poi, arrival = Number.NaN, stay = 0 }, at) => {
      const next = visits.at(at + 1);
      const walk = next ? walkingMinutes(pois[poi], pois[next.poi]) : Number.NaN;
      if (walk >= 0) walks.push(walk);
      const gap = (next?.arrival === undefined ? stay : next.arrival - arrival) / 60;
      if (gap > 0 && gap <= LONGEST_STAY_MINUTES) samples[poi].push(Math.max(0, gap - (walk || 0)));
    });
  }
  const typicalStay = median(samples.flat());
  const fallback = typicalStay ?? DEFAULT_STAY_MINUTES;
  return {
    stays: samples.map((own) => (own.length < FEWEST_SAMPLES ? fallback : (median(own) as number))),
    typicalWalk: median(walks) ?? 0,
    isKnown: typicalStay !== undefined || pois.some((poi) => poi.lat !== undefined),
  };
}
