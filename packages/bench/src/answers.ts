import { type Itinerary, repetition, stopsOf, type Trip } from "@artrip/core";

/** What an answer is held to. */
interface Question {
  /** The real trip, which gives the ends and the length. */
  real: number[];
  poiCount: number;
  /** A route planned to a time budget, as some published methods' are, has a length of its own. */
  mayBeBudgeted: boolean;
}

const stopCount = (count: number): string => `${count} ${count === 1 ? "stop" : "stops"}`;

/** What is wrong with an answer, as the end of a sentence, or `undefined` if nothing is. */
export function faultIn(stops: number[], { real, poiCount, mayBeBudgeted }: Question): string | undefined {
  const stranger = stops.findIndex((stop) => !Number.isInteger(stop) || stop < 0 || stop >= poiCount);
  if (stranger >= 0) return `has something other than one of the POIs as stop ${stranger + 1}`;
  if (stops.length < 2 || stops[0] !== real[0] || stops.at(-1) !== real.at(-1))
    return "does not start and end at the query's POIs";
  // With repeats, an overlong answer could raise pairs-F1 without limit.
  const repeats = repetition(stops[0] === stops.at(-1) ? stops.slice(1) : stops) > 0;
  if (stops.length !== real.length && (!mayBeBudgeted || repeats))
    return `has ${stopCount(stops.length)} where the query asks for ${real.length}`;
  return undefined;
}

/** A copy of each answer's stops. It throws unless there is one sound answer for each trip. */
export function checkedAnswers(
  answers: Itinerary[],
  trips: readonly Trip[],
  limits: Omit<Question, "real">,
): number[][] {
  if (!Array.isArray(answers) || answers.length !== trips.length)
    throw new Error("The method must return an array, not a promise, with one { stops } for each query.");
  return trips.map((trip, index) => {
    const stops = Array.from(answers[index]?.stops ?? []);
    const fault = faultIn(stops, { ...limits, real: stopsOf(trip) });
    if (fault) throw new Error(`The answer for trip ${trip.id} ${fault}.`);
    return stops;
  });
}
