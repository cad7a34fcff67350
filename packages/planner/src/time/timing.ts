import { type Dataset, distanceKm, type Poi, type TravelTime } from "@artrip/core";
import { checkOptions, median, strayPlaces } from "@artrip/core/internal";
import { fitPace, minutesAt, PACES, type Pace, type TimedLeg } from "./pace";
import { fitStopCount, type StopCount } from "./stop-count";
import { type OwnMinutes, ownMinutesOf } from "./travel-times";

/** How long things take in one city. It is plain data, and no trip can be read from it. */
export type Timing = {
  /** Minutes at each POI. A POI's own `stayMinutes` comes before this. */
  stays: number[];
  /** Minutes for a leg to or from a POI that has no coordinates. */
  typicalWalk: number;
  /** False if the data has no times, stays or coordinates, so that any duration would be made up. */
  isKnown: boolean;
  /** The log's own pace, if it shows one. */
  pace?: Pace;
  /** How many stops the log's travellers make in a given time, if it shows that. */
  stopCount?: StopCount;
};

/**
 * Options of {@link learnTiming}.
 * @expand
 */
export interface TimingOptions {
  /** Your own minutes between places. They show how much of the time between two arrivals was the stay. */
  travelTimes?: readonly TravelTime[];
}

/** What a stop takes if the data has no times. */
const DEFAULT_STAY_MINUTES = 30;
/** A stay that is only inferred is never shorter: nobody plans a visit of no time. */
const SHORTEST_STAY_MINUTES = 5;
/** A longer gap is a night's sleep or a wrong clock. */
const LONGEST_GAP_MINUTES = 12 * 60;
/** With fewer samples than this, one odd trip would decide a stay. */
const FEWEST_SAMPLES = 5;
/** A stay that came from fewer people would tell on them. */
const FEWEST_TRAVELLERS = 3;

/** What the log says of one visit and the leg after it. What it does not say is NaN. */
interface Observation {
  poi: number;
  traveller: string;
  km: number;
  /** From this arrival to the next. */
  gap: number;
  /** Known from a departure. */
  stay: number;
  /** Known from the user's travel times, or from a departure. */
  travel: number;
  /** From the first to the last record, at a trip's last stop. */
  lastStay: number;
}

const minutesOf = (seconds: number): number =>
  seconds >= 0 && seconds <= 60 * LONGEST_GAP_MINUTES ? seconds / 60 : Number.NaN;

function observationsIn({ pois, trips }: Dataset, own?: OwnMinutes): Observation[] {
  const strays = new Set(strayPlaces(pois));
  const observations: Observation[] = [];
  for (const { id, user, visits } of trips) {
    visits.forEach(({ poi, arrival = Number.NaN, departure = Number.NaN, stay = 0 }, at) => {
      const next = visits.at(at + 1);
      const nextArrival = next?.arrival ?? Number.NaN;
      const isMeasured = next && !strays.has(poi) && !strays.has(next.poi);
      const given = next && own?.(poi, next.poi);
      observations.push({
        poi,
        traveller: user ?? id,
        km: isMeasured ? distanceKm(pois[poi], pois[next.poi]) : Number.NaN,
        gap: minutesOf(nextArrival - arrival) || Number.NaN,
        stay: minutesOf(departure - arrival),
        travel: given !== undefined && given < Infinity ? given : minutesOf(nextArrival - departure),
        lastStay: (next?.arrival === undefined && minutesOf(stay)) || Number.NaN,
      });
    });
  }
  return observations;
}

const known = (values: number[]): number[] => values.filter((value) => !Number.isNaN(value));

function paceIn(observations: Observation[]): Pace | undefined {
  const legs: TimedLeg[] = [];
  for (const { km, gap, travel } of observations) {
    const holdsStay = Number.isNaN(travel);
    const minutes = holdsStay ? gap : travel;
    if (km >= 0 && minutes >= 0) legs.push({ km, minutes, holdsStay });
  }
  return legs.length < FEWEST_SAMPLES ? undefined : fitPace(legs);
}

type Sample = { poi: number; traveller: string; minutes: number };

/** The median of each group that has enough samples from enough people. */
function mediansBy<Key>(samples: Sample[], keyOf: (poi: number) => Key): Map<Key, number> {
  const groups = new Map<Key, { minutes: number[]; travellers: Set<string> }>();
  for (const { poi, traveller, minutes } of samples) {
    const key = keyOf(poi);
    const group = groups.get(key) ?? { minutes: [], travellers: new Set() };
    groups.set(key, group);
    group.minutes.push(minutes);
    if (group.travellers.size < FEWEST_TRAVELLERS) group.travellers.add(traveller);
  }
  const medians = new Map<Key, number>();
  for (const [key, { minutes, travellers }] of groups)
    if (minutes.length >= FEWEST_SAMPLES && travellers.size >= FEWEST_TRAVELLERS)
      medians.set(key, median(minutes));
  return medians;
}

/** A place with too few samples gets its category's stay, or else the city's. */
function staysOf(pois: readonly Poi[], samples: Sample[]): number[] {
  const byPoi = mediansBy(samples, (poi) => poi);
  const byCategory = mediansBy(samples, (poi) => pois[poi].category);
  const typical = samples.length > 0 ? median(samples.map(({ minutes }) => minutes)) : DEFAULT_STAY_MINUTES;
  return pois.map(({ category }, poi) => byPoi.get(poi) ?? byCategory.get(category) ?? typical);
}

/**
 * Learns from a log how long people stay at each place, how quickly they get about, and how many stops they make.
 *
 * A stay is the median time from arrival to departure. Where the log has no departures, it is the median time from
 * one arrival to the next, less the leg between them.
 *
 * @param dataset - The places, and any number of trips.
 * @param options - Your own travel times.
 * @example
 * ```js
 * const visits = [{ poi: 0, arrival: 0 }, { poi: 1, arrival: 1200 }];
 * const dataset = { name: "town", pois: [{ id: "a" }, { id: "b" }], trips: [{ id: "t", visits }] };
 * learnTiming(dataset, { travelTimes: [{ from: "a", to: "b", minutes: 5 }] }).stays; // => [15, 15]
 * ```
 */
export function learnTiming(dataset: Dataset, options: TimingOptions = {}): Timing {
  checkOptions("learnTiming", options, ["travelTimes"]);
  const { pois, trips } = dataset;
  const observations = observationsIn(
    dataset,
    options.travelTimes && ownMinutesOf(options.travelTimes, pois),
  );
  const pace = paceIn(observations);
  const legs = observations.map(({ km, travel }) =>
    travel >= 0 ? travel : minutesAt(pace ?? PACES.walk, km),
  );
  const typicalWalk = median(known(legs)) || 0;

  const samples: Sample[] = [];
  observations.forEach(({ poi, traveller, gap, stay, lastStay }, at) => {
    const inferred = gap >= 0 ? gap - (legs[at] >= 0 ? legs[at] : typicalWalk) : lastStay;
    const minutes = stay >= 0 ? stay : Math.max(SHORTEST_STAY_MINUTES, inferred);
    if (minutes >= 0) samples.push({ poi, traveller, minutes });
  });
  const stopCount = fitStopCount(trips);
  return {
    stays: staysOf(pois, samples),
    typicalWalk,
    isKnown: samples.length > 0 || pois.some(({ lat, stayMinutes }) => (lat ?? stayMinutes) !== undefined),
    ...(pace && { pace }),
    ...(stopCount && { stopCount }),
  };
}

/**
 * Throws unless a timing, as read from a file, suits a catalogue.
 *
 * @param timing - What {@link learnTiming} once gave.
 * @param poiCount - The size of the catalogue.
 * @example
 * ```js
 * checkTiming({ stays: [30, 45], typicalWalk: 10, isKnown: true }, 2);
 * ```
 */
export function checkTiming({ stays, typicalWalk, pace, stopCount }: Timing, poiCount: number): void {
  const numbers = [
    ...stays,
    typicalWalk,
    ...(pace ? [minutesAt(pace, 1)] : []),
    ...(stopCount ? [stopCount.stopsInAnHour, stopCount.growth] : []),
  ];
  if (stays.length !== poiCount || !numbers.every((value) => Number.isFinite(value) && value >= 0))
    throw new Error("its catalogue and timing do not agree");
}
