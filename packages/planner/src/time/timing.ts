import { type Dataset, distanceKm, type TravelTime, type Trip } from "@artrip/core";
import { checkOptions, median, strayPlaces } from "@artrip/core/internal";
import { fitPace, leastMinutes, onTheGround, PACES, type Pace, type TimedLeg } from "./pace";
import { FEWEST_SAMPLES, type Sample, staysOf } from "./stays";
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

/** A longer gap is a night's sleep or a wrong clock. */
const LONGEST_GAP_MINUTES = 12 * 60;
/** If more departures than this share equal their arrivals, the log has first and last photos, and no true departures. */
const PHOTO_SHARE = 0.1;
/** A leg this long, and quicker than ground transport, was flown or has a wrong clock. */
const FLIGHT_KM = 100;

/** What the log says of one visit and the leg after it. What it does not say is NaN. */
interface Observation {
  poi: number;
  traveller: string | undefined;
  km: number;
  /** From this arrival to the next. */
  gap: number;
  /** Known from a departure. */
  stay: number;
  /** False if that was only the last photo. */
  isWholeStay: boolean;
  /** Known from the user's travel times, or from a departure. */
  travel: number;
  /** From the first to the last record, at a trip's last stop. */
  lastStay: number;
}

const minutesOf = (seconds: number): number =>
  seconds >= 0 && seconds <= 60 * LONGEST_GAP_MINUTES ? seconds / 60 : Number.NaN;

function isOfPhotos(trips: readonly Trip[]): boolean {
  const left = trips.flatMap(({ visits }) => visits.filter(({ departure }) => departure !== undefined));
  return left.filter(({ arrival, departure }) => arrival === departure).length > PHOTO_SHARE * left.length;
}

function observationsIn({ pois, trips }: Dataset, own?: OwnMinutes): Observation[] {
  const strays = new Set(strayPlaces(pois));
  const [hasPhotos, hasUsers] = [isOfPhotos(trips), trips.some(({ user }) => user !== undefined)];
  const observations: Observation[] = [];
  for (const { id, user, visits } of trips) {
    visits.forEach(({ poi, arrival = Number.NaN, departure = Number.NaN, stay = 0 }, at) => {
      const next = visits.at(at + 1);
      const nextArrival = next?.arrival ?? Number.NaN;
      const isMeasured = next && !strays.has(poi) && !strays.has(next.poi);
      const given = next && own?.(poi, next.poi);
      // A departure that equals the arrival says nothing of the stay, nor one that equals the next arrival of the leg.
      const left = departure > arrival && departure !== nextArrival ? departure : Number.NaN;
      observations.push({
        poi,
        traveller: hasUsers ? user : id,
        km: isMeasured ? distanceKm(pois[poi], pois[next.poi]) : Number.NaN,
        gap: minutesOf(nextArrival - arrival) || Number.NaN,
        stay: minutesOf(left - arrival),
        isWholeStay: !hasPhotos,
        travel:
          given !== undefined && given < Infinity
            ? given
            : minutesOf(hasPhotos ? Number.NaN : nextArrival - left),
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
    if (km >= 0 && minutes >= (km > FLIGHT_KM ? leastMinutes(km) : 0)) legs.push({ km, minutes, holdsStay });
  }
  return legs.length < FEWEST_SAMPLES ? undefined : fitPace(legs);
}

/**
 * Learns from a log how long people stay at each place, how quickly they get about, and how many stops they make.
 *
 * A stay is the median time from arrival to departure. Where the log has no departures, it is the median time from
 * one arrival to the next, less the leg between them. With fewer than three travellers to go by, it is the usual
 * stay for the kind of place.
 *
 * @param dataset - The places, and any number of trips.
 * @param options - Your own travel times.
 * @example
 * ```js
 * const visits = [{ poi: 0, arrival: 0 }, { poi: 1, arrival: 1200 }];
 * const dataset = { name: "town", pois: [{ id: "a" }, { id: "b" }], trips: [..."tuv"].map((id) => ({ id, visits })) };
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
    travel >= 0 ? travel : onTheGround(pace ?? PACES.walk, km),
  );
  const typicalWalk = median(known(legs)) || 0;

  const samples: Sample[] = [];
  observations.forEach(({ poi, traveller, gap, stay, isWholeStay, lastStay }, at) => {
    const inferred = gap >= 0 ? gap - (legs[at] >= 0 ? legs[at] : typicalWalk) : lastStay;
    const minutes = stay >= 0 ? stay : inferred;
    if (!Number.isNaN(minutes))
      samples.push({ poi, traveller, minutes, isMeasured: stay >= 0 && isWholeStay });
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
    ...(pace ? [onTheGround(pace, 1)] : []),
    ...(stopCount ? [stopCount.stopsInAnHour, stopCount.growth] : []),
  ];
  if (stays.length !== poiCount || !numbers.every((value) => Number.isFinite(value) && value >= 0))
    throw new Error("its catalogue and timing do not agree");
}
