import type { Poi } from "@artrip/core";
import { checkOptions, conflict, reject } from "@artrip/core/internal";
import type { PlannedTrip, Recommendation, TripRequest } from "@artrip/planner";
import {
  type CheckedRequest,
  checkedRequestOf,
  type Naming,
  planSteps,
  readRequest,
  runAtOnce,
  runInSlices,
} from "@artrip/planner/internal";
import { poiFinder } from "./find-poi";
import type { Model } from "./model";

function byName(pois: readonly Poi[]): Naming {
  const { find, split } = poiFinder(pois);
  return {
    caller: "recommend",
    pois,
    find: (given, field) =>
      typeof given === "string" || typeof given === "number"
        ? find(String(given), field)
        : reject("recommend", field, "a POI's id or name", given),
    split: (list, field) => split(list, field).map((id) => find(id)),
    keyOf: (poi) => pois[poi].id,
  };
}

function checkedFor(model: Model, request: TripRequest): CheckedRequest {
  const asked = readRequest(request, byName(model.pois));
  if (asked.user !== undefined && !model.settings.personalize) {
    throw conflict("This model knows no users, so it cannot honour user. Train it with personalize.", "user");
  }
  return checkedRequestOf(model, asked);
}

const dateOf = (seconds?: number) =>
  seconds === undefined ? undefined : new Date(1000 * Math.round(seconds));

// Over a file of queries, spreading each place would take a twentieth of the time.
const inDataTerms = (trip: PlannedTrip): Recommendation => ({
  ...trip,
  stops: trip.stops.map((stop) =>
    Object.assign({}, stop.place, {
      day: stop.day,
      probability: stop.probability,
      arrival: dateOf(stop.arrival),
      departure: dateOf(stop.departure),
      travelMinutes: stop.travelMinutes,
      leg: stop.leg,
      waitMinutes: stop.waitMinutes,
      waitsFor: stop.waitsFor,
      stayMinutes: stop.stayMinutes,
      hoursKnown: stop.hoursKnown,
    }),
  ),
});

/**
 * Itineraries that meet every constraint and repeat no stop, best first. A request that cannot be met is an
 * `InputError` with the code `"infeasible"`, which names the constraint. One request always gets one answer.
 *
 * @param model - From `train` or `loadModel`.
 * @param request - What the traveller asks for. It needs `start`, and `length` or `maxMinutes`.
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
  return runAtOnce(planSteps(checkedFor(model, request))).map(inDataTerms);
}

/**
 * Options of {@link recommendAsync}.
 * @expand
 */
export interface RecommendAsyncOptions {
  /** Stops the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * The same answer as {@link recommend}, from a search that lets the event loop run every few milliseconds.
 * Use it in a server or a page.
 *
 * @param model - From `train` or `loadModel`.
 * @param request - What the traveller asks for.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const model = await train(syntheticTown());
 * const [plan] = await recommendAsync(model, { start: "0", maxMinutes: 240 }, { signal: AbortSignal.timeout(5000) });
 * plan.minutes <= 240; // => true
 * ```
 */
export async function recommendAsync(
  model: Model,
  request: TripRequest,
  options: RecommendAsyncOptions = {},
): Promise<Recommendation[]> {
  checkOptions("recommendAsync", options, ["signal"]);
  const { signal } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    reject("recommendAsync", "signal", "an AbortSignal, such as controller.signal", signal);
  return (await runInSlices(planSteps(checkedFor(model, request)), signal)).map(inDataTerms);
}

/**
 * Throws what {@link recommend} would throw before it searches, such as for a misspelt place.
 * Use it to check a batch of requests before answering any.
 *
 * @param model - From `train` or `loadModel`.
 * @param request - What the traveller asks for.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * checkRequest(await train(syntheticTown()), { start: "0", maxMinutes: 240, atMost: { Museum: 1 } });
 * ```
 */
export function checkRequest(model: Model, request: TripRequest): void {
  checkedFor(model, request);
}
