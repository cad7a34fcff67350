import type { Poi, Query } from "@artrip/core";
import { checkId, checkOptions, reject } from "@artrip/core/internal";
import { scoreGoal } from "./appeal";
import { type CheckedRequest, checkedRequestOf, type Planner } from "./checked-request";
import type { Recommendation, RecommendedStop } from "./itinerary";
import { answerOpenRequest } from "./open-request";
import type { Coordinates, Naming } from "./request/kinds";
import { FIELDS, readRequest, type TripRequest } from "./request/schema";
import { answerRouteRequest } from "./route-request";
import type { Goal } from "./search/goal";
import {
  type Candidate,
  delayOf,
  earliestIn,
  type Plan,
  type Problem,
  passagesOf,
  TOLERANCE_MINUTES,
} from "./search/problem";
import { runAtOnce, type Steps } from "./steps";
import { hoursAreUnknown } from "./time/hours-reader";

/** A {@link TripRequest} in the terms of a model's query: POIs are indices, and times are seconds since 1970. */
export interface Request
  extends Omit<TripRequest, keyof Query | "include" | "exclude" | "visited" | "travelMinutes" | "score">,
    Partial<Omit<Query, "start" | "end">> {
  /** Where each day begins. */
  start: number | Coordinates;
  /** Where each day ends. With none, a day ends with its last visit. */
  end?: number | Coordinates;
  /** Stops that every itinerary has. */
  include?: readonly number[];
  /** Stops that none has. */
  exclude?: readonly number[];
  /** The stops already made, in order. */
  visited?: readonly number[];
  /** What places are worth, by index. */
  score?: Readonly<Record<number, number>>;
  /** Minutes between two POIs, or `undefined` for the planner's estimate. Infinity means that there is no way. */
  travelMinutes?(from: number, to: number): number | undefined;
}

/** One stop of a planned trip. */
export interface PlannedStop
  extends Pick<
    RecommendedStop,
    | "day"
    | "probability"
    | "travelMinutes"
    | "leg"
    | "waitMinutes"
    | "waitsFor"
    | "stayMinutes"
    | "hoursKnown"
  > {
  /** An index into the catalogue, or -1 for an end at coordinates. */
  poi: number;
  /** The POI itself, or the coordinates. */
  place: Poi;
  /** In seconds since 1970, given a start time. */
  arrival?: number;
  /** In seconds since 1970, given a start time. */
  departure?: number;
}

/** An itinerary that meets a request. */
export interface PlannedTrip extends Omit<Recommendation, "stops"> {
  /** From the start to the end, day after day. */
  stops: PlannedStop[];
}

/** One day's stops. It starts as late as it can without ending later. */
function stopsOf(
  problem: Problem,
  visits: Candidate[],
  day: number,
  hasProbabilities: boolean,
): PlannedStop[] {
  const { pois, start, end, calendar, hasTimes, limits } = problem;
  const delay = delayOf(problem, visits, day);
  const passages = [
    { travel: 0, arrival: delay, beginning: delay, departure: delay },
    ...passagesOf(problem, visits, day, delay),
  ];
  const secondsAt = (minutes: number) =>
    calendar && hasTimes ? calendar.startOf(day) + 60 * minutes : undefined;
  const places = [
    start,
    ...visits.map(({ poi }) => ({ index: poi, place: pois[poi] })),
    ...(end.place ? [end] : []),
  ];
  const hours = limits.find(({ name }) => name === "openingHours");
  return places.map(({ index, place }, at): PlannedStop => {
    const { travel, arrival, beginning, departure } = passages[at];
    const visit: Candidate | undefined = visits[at - 1];
    const wait = beginning - arrival > TOLERANCE_MINUTES ? beginning - arrival : 0;
    const openings = visit && hours?.beginnings?.(index, day, visit.stay);
    const waitsForOpening = openings && earliestIn(openings, arrival) >= beginning;
    return {
      poi: index < pois.length ? index : -1,
      place: place as Poi,
      day: day + 1,
      probability: hasProbabilities ? (visit?.probability ?? 1) : undefined,
      arrival: secondsAt(arrival),
      departure: secondsAt(departure),
      travelMinutes: hasTimes ? travel : undefined,
      leg: at > 0 ? problem.legOf(places[at - 1].index, index) : undefined,
      waitMinutes: hasTimes ? wait : undefined,
      waitsFor: wait > 0 ? (waitsForOpening ? "opening" : "window") : undefined,
      stayMinutes: hasTimes ? (visit?.stay ?? 0) : undefined,
      hoursKnown: visit && calendar && hasTimes && hoursAreUnknown(pois, index) ? false : undefined,
    };
  });
}

function tripOf(problem: Problem, plan: Plan, hasProbabilities: boolean, scores?: Goal): PlannedTrip {
  const { calendar, hasTimes, mode, own, limits } = problem;
  const stops = plan.flatMap((visits, day) => stopsOf(problem, visits, day, hasProbabilities));
  const total = stops.reduce(
    (sum, { travelMinutes = 0, waitMinutes = 0, stayMinutes = 0 }) =>
      sum + travelMinutes + waitMinutes + stayMinutes,
    0,
  );
  const leftOut = limits.flatMap((limit) => limit.leftOut ?? []);
  return {
    stops,
    minutes: hasTimes ? total : undefined,
    score: scores && plan.flat().reduce((sum, { poi }) => sum + scores.worthOf(poi), 0),
    travel: mode,
    hasOwnTravelTimes: own && true,
    clock: hasTimes ? calendar?.clock : undefined,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
  };
}

export function* planSteps(checked: CheckedRequest): Steps<PlannedTrip[]> {
  const { start, end, days } = checked.problem;
  const { length, visited } = checked.asked;
  const scores = scoreGoal(checked);
  const hasPoiEnds = start.index === start.poi && end.index === end.poi;
  const isRoute = length !== undefined && hasPoiEnds && days === 1 && !visited?.length && !scores;
  const plans = yield* isRoute ? answerRouteRequest(checked) : answerOpenRequest(checked, scores);
  const hasProbabilities = isRoute && checked.planner.recommender.decoder !== undefined;
  return plans.map((plan) => tripOf(checked.problem, plan, hasProbabilities, scores));
}

function byIndex(pois: readonly Poi[]): Naming {
  function find(given: unknown, field: string): number {
    checkId("planTrip", field, given, pois.length);
    return given as number;
  }
  const split = (list: string, field: string) =>
    list.split(",").map((poi) => find(Number.parseFloat(poi), field));
  return { caller: "planTrip", pois, find, split, keyOf: (poi) => poi };
}

const KEYS = [...Object.keys(FIELDS), "startHour", "endHour"] as (keyof Request)[];

/**
 * Itineraries that meet every constraint of a request and repeat no stop, best first. It is `recommend` of
 * `@artrip/recommenders` for a recommender of your own, with indices in place of names.
 * An `InputError` names the constraint that cannot be met, or says that the search was cut short.
 *
 * @param planner - A recommender, its catalogue and its city's timing.
 * @param request - What the traveller asks for.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 * import { route } from "@artrip/models-route";
 *
 * const town = syntheticTown();
 * const planner = { recommender: await route().fit(town), pois: town.pois, timing: learnTiming(town) };
 * const trips = planTrip(planner, { start: 0, end: 0, length: 5, include: [7], maxMinutes: 240, alternatives: 2 });
 * trips.map(({ stops }) => stops.some((stop) => stop.poi === 7)); // => [true, true]
 * ```
 */
export function planTrip(planner: Planner, request: Request): PlannedTrip[] {
  checkOptions("planTrip", request, KEYS);
  const { startHour, endHour, ...rest } = request;
  const [startTime, endTime] = (["startTime", "endTime"] as const).map((name) => {
    const seconds = request[name];
    if (seconds === undefined) return undefined;
    return Number.isFinite(seconds)
      ? new Date(1000 * seconds)
      : reject("planTrip", name, "seconds since 1970", seconds);
  });
  const asked = readRequest({ ...rest, startTime, endTime }, byIndex(planner.pois));
  return runAtOnce(planSteps(checkedRequestOf(planner, asked, { startHour, endHour })));
}
