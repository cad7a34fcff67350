import { InputError, type Poi } from "@artrip/core";
import { checkNumber, reject } from "@artrip/core/internal";
import { planTrip, type Request } from "@artrip/planner";
import { poiFinder } from "./find-poi";
import type { Model } from "./model";

/** A request in the data's own terms. POIs are ids or names. For a round trip, make `end` equal `start`. */
export interface TripRequest
  extends Pick<Request, "length" | "user" | "maxMinutes" | "alternatives" | "allowRepeats" | "seed"> {
  /** The first stop. */
  start: string;
  /** The last stop. */
  end: string;
  /** Stops that every itinerary has. */
  include?: readonly string[];
  /** Stops that none has. */
  exclude?: readonly string[];
  /** When the traveller leaves the start. With it, each stop gets an arrival. */
  startTime?: Date;
  /** When they expect to reach the end. It informs the model; `maxMinutes` is the hard limit. */
  endTime?: Date;
  /** Minutes that local clocks are ahead of UTC, for the hour of the day. The default is 0. */
  utcOffset?: number;
  /** Minutes between two POIs by id, or `undefined` to walk. Infinity means that there is no way. */
  travelMinutes?(from: string, to: string): number | undefined;
}

/** A POI on an itinerary. */
export interface RecommendedStop extends Poi {
  /** The model's probability of this stop, given the request and the stops before it. PersTour and C-ILP have none. */
  probability?: number;
  /** The estimated arrival, given a start time. */
  arrival?: Date;
}

/** An itinerary that meets a request. */
export interface Recommendation {
  /** From the start to the end. */
  stops: RecommendedStop[];
  /** From leaving the start to reaching the end. Absent if the data had neither times nor coordinates. */
  minutes?: number;
}

function secondsOf(name: string, time?: Date): number | undefined {
  if (time === undefined) return undefined;
  return time instanceof Date && !Number.isNaN(time.getTime())
    ? time.getTime() / 1000
    : reject("recommend", name, "a valid Date", time);
}

/**
 * Itineraries that meet every constraint and repeat no stop, best first. A request that cannot be met is an
 * {@link InputError} that names the constraint.
 *
 * @example
 * ```js
 * import { readVisits } from "@artrip/data";
 *
 * const model = await train((await readVisits("visits.csv", { pois: "pois.csv" })).dataset);
 * const [{ stops }] = recommend(model, { start: "Station", end: "Station", length: 3, include: ["Castle"] });
 * stops.map((stop) => stop.name); // => ["Station", "Castle", "Station"]
 * ```
 */
export function recommend(model: Model, request: TripRequest): Recommendation[] {
  const {
    start,
    end,
    include = [],
    exclude = [],
    startTime,
    endTime,
    utcOffset = 0,
    travelMinutes,
    ...rest
  } = request;
  const { pois } = model;
  const { find } = poiFinder(pois);
  checkNumber("recommend", "utcOffset", utcOffset, "a whole number");
  for (const [name, list] of Object.entries({ include, exclude }))
    if (!Array.isArray(list)) reject("recommend", name, "an array of POIs", list);
  const [from, until] = [secondsOf("startTime", startTime), secondsOf("endTime", endTime)];
  if ((until as number) < (from as number))
    throw new InputError("The end time is before the start time. Give both with their dates.");
  if (rest.user !== undefined && !model.settings.personalize) {
    throw new InputError("This model knows no users, so it cannot honour user. Train it with personalize.");
  }
  const hourOf = (seconds?: number) =>
    seconds === undefined || model.hoursAreUtc
      ? undefined
      : new Date(1000 * (seconds + 60 * utcOffset)).getUTCHours();

  const trips = planTrip(model, {
    ...rest,
    start: find(start),
    end: find(end),
    include: include.map(find),
    exclude: exclude.map(find),
    startTime: from,
    endTime: until,
    startHour: hourOf(from),
    endHour: hourOf(until),
    travelMinutes: travelMinutes && ((a, b) => travelMinutes(pois[a].id, pois[b].id)),
  });
  return trips.map(({ stops, minutes }) => ({
    stops: stops.map(({ poi, probability, arrival }) => ({
      ...pois[poi],
      probability,
      arrival: arrival === undefined ? undefined : new Date(1000 * Math.round(arrival)),
    })),
    minutes,
  }));
}
