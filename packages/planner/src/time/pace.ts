import { median, WALKING_KM_PER_HOUR } from "@artrip/core/internal";

/** How quickly people get about. They walk a leg or ride it, whichever is quicker. Speeds are along a straight line. */
export type Pace = {
  /** On foot. */
  walkKmPerHour: number;
  /** On a ride, once it has begun. */
  rideKmPerHour: number;
  /** What any ride costs beside its distance, such as the wait for a train or the search for a parking space. */
  rideMinutes: number;
};

const riding = (rideKmPerHour: number, rideMinutes: number): Pace => ({
  walkKmPerHour: WALKING_KM_PER_HOUR,
  rideKmPerHour,
  rideMinutes,
});

export const PACES = { walk: riding(WALKING_KM_PER_HOUR, 0), bike: riding(12, 2), drive: riding(30, 6) };

export function minutesAt({ walkKmPerHour, rideKmPerHour, rideMinutes }: Pace, km: number): number {
  return Math.min((60 * km) / walkKmPerHour, rideMinutes + (60 * km) / rideKmPerHour);
}

/** The best that ground transport does from door to door, in a town and between towns. */
const QUICKEST: Pace[] = [
  { walkKmPerHour: 6, rideKmPerHour: 50, rideMinutes: 3 },
  { walkKmPerHour: 6, rideKmPerHour: 110, rideMinutes: 30 },
];

/** No person covers this distance in less, short of flying. */
export const leastMinutes = (km: number): number =>
  Math.min(minutesAt(QUICKEST[0], km), minutesAt(QUICKEST[1], km));

/** Minutes at a learned pace, which in an older model file may be an aircraft's. */
export const onTheGround = (pace: Pace, km: number): number =>
  Math.max(minutesAt(pace, km), leastMinutes(km));

/** One leg of a real trip. */
export interface TimedLeg {
  km: number;
  minutes: number;
  /** True if the minutes run from arrival to arrival, and so hold an unknown stay as well. */
  holdsStay: boolean;
}

const RIDES = {
  rideKmPerHour: [4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 70, 100],
  rideMinutes: [5, 10, 15, 20, 30, 45, 60],
};
/** Between two arrivals, a slow walk looks like a long stay. These are tried only if some legs were timed alone. */
const ALL_PACES = { ...RIDES, rideMinutes: [0, 2, ...RIDES.rideMinutes], walkKmPerHour: [2, 3, 4, 5, 6] };
/** Public transport in a city. A log that cannot tell two paces apart gets the one nearer to this. */
const USUAL_PACE = riding(20, 10);
/** By how much a pace must be likelier, in nats, to be e times as quick or as slow as the usual one. */
const PULL = 3;
/** A ride is quicker than this only if some leg is as many km long. */
const TOWN_KM_PER_HOUR = 50;
const MOST_LEGS = 3000;
const ROUNDS = 2;

/** How unlikely a pace is, given its absolute errors on the legs, if every stay is the one that suits it best. */
function misfit(pace: Pace, legs: readonly TimedLeg[]): number {
  const rest = legs.map(({ km, minutes }) => minutes - minutesAt(pace, km));
  const stay = Math.max(0, median(rest.filter((_, at) => legs[at].holdsStay)) || 0);
  const error = rest.reduce(
    (sum, minutes, at) => sum + Math.abs(minutes - (legs[at].holdsStay ? stay : 0)),
    0,
  );
  const oddness = Object.entries(USUAL_PACE).reduce(
    (sum, [key, usual]) => sum + Math.abs(Math.log((1 + pace[key as keyof Pace]) / (1 + usual))),
    0,
  );
  return legs.length * Math.log(1 + error / legs.length) + PULL * oddness;
}

/** The pace that explains the legs best, found by varying one of its numbers at a time. */
export function fitPace(all: readonly TimedLeg[]): Pace {
  const stride = Math.ceil(all.length / MOST_LEGS);
  const legs = all.filter((_, at) => at % stride === 0);
  const choices = legs.some((leg) => !leg.holdsStay) ? ALL_PACES : RIDES;
  // Nobody flies across a town, however well that would explain a log.
  const topSpeed = legs.reduce((most, { km }) => Math.max(most, km), TOWN_KM_PER_HOUR);
  let best = { pace: USUAL_PACE, error: misfit(USUAL_PACE, legs) };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [key, values] of Object.entries(choices)) {
      for (const value of values) {
        const pace = { ...best.pace, [key]: value };
        const error = misfit(pace, legs);
        if (error < best.error && pace.rideKmPerHour <= topSpeed) best = { pace, error };
      }
    }
  }
  return best.pace;
}
