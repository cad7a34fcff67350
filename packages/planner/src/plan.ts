import type { Poi, Recommender, Scorer } from "@artrip/core";
import { decode, decodingsOf, InputError } from "@artrip/core";
import { arrivalsAlong, boundOf, clockOf } from "./clock";
import { checkEnoughStops, cutShort, impossible, refuseConstraints, tooFewAlternatives } from "./refusals";
import { demandsOf, type Request } from "./request";
import { meets, type Rule } from "./rule";
import { likeliest, logProbabilitiesAfter, quickest } from "./search";
import type { Timing } from "./time/timing";

/** What planning needs. */
export interface Planner {
  /** Any fitted recommender. One without a `decoder` refuses every constraint. */
  recommender: Recommender;
  /** The catalogue that it was fitted on. */
  pois: readonly Poi[];
  /** From `learnTiming`. */
  timing: Timing;
}

/** One stop of a planned trip. */
export interface PlannedStop {
  /** An index into the catalogue. */
  poi: number;
  /** The model's probability of this stop, given the query and the stops before it. It is 1 at the ends. */
  probability?: number;
  /** The estimated arrival in seconds since 1970, given a start time. */
  arrival?: number;
}

/** An itinerary that meets a request. */
export interface PlannedTrip {
  /** From the start to the end. */
  stops: PlannedStop[];
  /** From leaving the start to reaching the end. Absent if the data has neither times nor coordinates. */
  minutes?: number;
}

function ruleOf({ pois, timing }: Planner, request: Request): Rule {
  const demands = demandsOf(request, pois);
  if (request.maxMinutes !== undefined && !timing.isKnown && !request.travelMinutes) {
    throw new InputError(
      "maxMinutes needs times or coordinates, and the data had neither. Give your own travel times.",
    );
  }
  const closed = new Set([request.start, request.end, ...demands.exclude]);
  const usable = [...pois.keys()].filter((poi) => !closed.has(poi));
  const clock = clockOf(pois, timing, request.travelMinutes);
  const isTimed = request.maxMinutes !== undefined || request.travelMinutes;
  return {
    demands,
    usable,
    clock,
    bound: isTimed ? boundOf(clock, demands, usable) : undefined,
    rivals: [],
    mostShared: 0,
  };
}

/** The best route that differs from each rival in half its free stops or, failing that, in one. */
function nextRoute(rule: Rule, model: Scorer): number[] {
  const free = rule.demands.query.length - 2 - rule.demands.include.length;
  const clearlyOther =
    rule.rivals.length > 0 && likeliest({ ...rule, mostShared: Math.floor(free / 2) }, model).stops;
  if (clearlyOther) return clearlyOther;
  const loose = { ...rule, mostShared: free - 1 };
  let outcome = likeliest(loose, model);
  // Under a tight budget the model's favourites lead nowhere, and the quickest stops do.
  if (!outcome.stops && !outcome.isComplete) outcome = quickest(loose, model);
  if (outcome.stops) return outcome.stops;
  if (!outcome.isComplete) throw cutShort(rule);
  throw rule.rivals.length > 0
    ? tooFewAlternatives(rule.rivals.length, rule.demands.alternatives)
    : impossible(rule, model);
}

function logProbabilitiesAlong(model: Scorer, stops: number[]): number[] {
  return stops.map((poi, at) =>
    at === 0 || at === stops.length - 1 ? 0 : logProbabilitiesAfter(model, stops.slice(0, at))(poi),
  );
}

function routesFor(rule: Rule, model: Scorer, first: number[] | undefined): number[][] {
  const { include, alternatives } = rule.demands;
  const found = first ? [first] : [];
  while (found.length < alternatives) {
    const rivals = found.map((stops) => new Set(stops.slice(1, -1).filter((poi) => !include.includes(poi))));
    found.push(nextRoute({ ...rule, rivals }, model));
  }
  const searched = found.splice(first ? 1 : 0);
  const likelihoods = new Map(
    searched.map((stops) => [stops, logProbabilitiesAlong(model, stops).reduce((a, b) => a + b)]),
  );
  return [
    ...found,
    ...searched.sort((a, b) => (likelihoods.get(b) as number) - (likelihoods.get(a) as number)),
  ];
}

/**
 * Itineraries that meet every constraint of a request and repeat no stop, best first.
 *
 * The first is the method's own answer if that meets the request. Otherwise, and for alternatives, a search finds
 * the likeliest routes that do. An {@link InputError} names the constraint that cannot be met, or says that the
 * search was cut short.
 *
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
  const { recommender, pois, timing } = planner;
  const { allowRepeats = false, seed, startTime } = request;
  const rule = ruleOf(planner, request);
  const { query, alternatives } = rule.demands;
  if (!allowRepeats) checkEnoughStops(rule, pois.length);

  const { decoder } = recommender;
  const { include, exclude } = rule.demands;
  const wishes = { name: "wishes", include, exclude, accepts: () => true };
  const decodings = decoder ? decodingsOf(decoder, [query], { seed, constraints: [wishes] }) : [];
  const model = decodings.at(0)?.scorer;
  if (!model) refuseConstraints(rule.demands);

  // A method that draws at random has no claim to the first place among alternatives.
  const ownAnswer = () =>
    decoder ? decode(decoder.picker, decodings)[0] : recommender.recommend([query], { seed })[0].stops;
  const own = alternatives === 1 || decoder?.picker.name === "consensus" ? ownAnswer() : undefined;
  const first = own && meets(rule, own, allowRepeats && alternatives === 1) ? own : undefined;
  if (!first) {
    if (!model)
      throw new InputError(
        "This method's answer breaks travelMinutes or repeats a stop. Use the route method.",
      );
    checkEnoughStops(rule, pois.length);
  }

  return (model ? routesFor(rule, model, first) : [first as number[]]).map((stops) => {
    const logProbabilities = model && logProbabilitiesAlong(model, stops);
    const arrivals = timing.isKnown || request.travelMinutes ? arrivalsAlong(rule.clock, stops) : undefined;
    return {
      minutes: arrivals?.at(-1),
      stops: stops.map((poi, at) => ({
        poi,
        probability: logProbabilities && Math.exp(logProbabilities[at]),
        arrival: arrivals && startTime !== undefined ? startTime + 60 * arrivals[at] : undefined,
      })),
    };
  });
}
