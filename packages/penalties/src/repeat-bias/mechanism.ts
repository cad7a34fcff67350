import type { Mechanism, TrainingTrips } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import { BANDS, biasFromSteps, offsetsFor, pastOf, type RepeatBias } from "./bias";
import { type Choice, choiceOf, likeliestSteps } from "./estimate";

/** A trip's end is known from the start, so it counts as the oldest stop. */
const historyOf = (stops: readonly number[], end: number): number[] => [end, ...stops];

/** How often each POI is a middle stop, and under `ALL` how many middle stops there are. */
type Tally = Map<number, number>;
const ALL = -1;

function count(tally: Tally, trip: readonly number[], times: number): void {
  for (const poi of trip.slice(1, -1))
    for (const key of [poi, ALL]) tally.set(key, (tally.get(key) ?? 0) + times);
}

/**
 * Each middle stop as a choice. A mechanism is fitted before its network is trained, so a plain model that knows nothing of
 * repeats stands in for the network: the stops of the other trips that share an end with this one.
 */
function choicesIn({ trips, poiCount }: TrainingTrips): Choice[] {
  const everywhere: Tally = new Map();
  const byEnd: Tally[] = Array.from({ length: poiCount }, () => new Map());
  const talliesOf = (trip: readonly number[]) => [everywhere, byEnd[trip[0]], byEnd[trip[trip.length - 1]]];
  const include = (trip: readonly number[], times: number) => {
    for (const tally of talliesOf(trip)) count(tally, trip, times);
  };
  const withMiddle = trips.filter(({ length }) => length > 2);
  for (const trip of withMiddle) include(trip, 1);

  return withMiddle.flatMap((trip) => {
    include(trip, -1);
    const [, fromStart, fromEnd] = talliesOf(trip);
    const popularity = (poi: number) =>
      ((everywhere.get(poi) ?? 0) + 1) / ((everywhere.get(ALL) ?? 0) + poiCount);
    const nearby = (key: number) => (fromStart.get(key) ?? 0) + (fromEnd.get(key) ?? 0);
    const chanceOf = (poi: number) => (nearby(poi) + popularity(poi)) / (nearby(ALL) + 1);
    const end = trip[trip.length - 1];
    const choices = trip.slice(1, -1).map((next, at) => {
      const past = pastOf(historyOf(trip.slice(0, at + 1), end), poiCount);
      const unseen = past.standings.reduce((rest, { id }) => rest - chanceOf(id), 1);
      return choiceOf(past, next, poiCount, (poi) => Math.log(poiCount * chanceOf(poi)), unseen);
    });
    include(trip, 1);
    return choices;
  });
}

/**
 * A {@link RepeatBias} for a predictor. It learns from the training trips how readily travellers return to a stop, and acts
 * in decoding only, on the stops so far and the query's end. It has no slopes, since it is fitted before there is a network
 * whose scores they could weigh.
 *
 * @param options - There are none, and any key is refused.
 * @example
 * ```js
 * const bias = repeatBias().fit({ trips: [[0, 1, 2, 3], [1, 0, 3, 2]], poiCount: 4 });
 * const step = { stops: [0, 1], query: { start: 0, end: 3, length: 4 } };
 * [...repeatBias().rescore(new Float32Array(4), step, bias)].map(Math.sign); // => [-1, -1, 0, -1]
 * ```
 */
export function repeatBias(options: Record<string, never> = {}): Mechanism<RepeatBias> {
  checkOptions("repeatBias", options, []);
  return {
    name: "repeatBias",
    fit: (training) => biasFromSteps(likeliestSteps(choicesIn(training), BANDS)),
    rescore(scores, { stops, query }, bias) {
      const biased = scores.slice();
      const past = pastOf(historyOf(stops, query.end), scores.length);
      for (const [poi, offset] of offsetsFor(past, bias)) biased[poi] += offset;
      return biased;
    },
  };
}
