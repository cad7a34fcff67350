import { bannedStops, checkEnoughPois, withBans } from "./bans";
import { checkId, checkScores } from "./checks";
import { InputError } from "./errors";
import type { Step } from "./mechanism";
import type { Itinerary, Query } from "./query";
import type { Random } from "./random";

/** A model's scores for one batch of queries. */
export interface StopScorer {
  /** True if the scores do not depend on the stops picked so far. */
  oneShot: boolean;
  /**
   * `[pois]` scores of each query's stop at `position`, given each query's stops so far.
   * The last call for the position before was with the same earlier stops. The rows of finished queries are ignored.
   */
  scoresAt(position: number, stops: readonly (readonly number[])[]): Float32Array[];
}

/** What a predictor's mechanisms add up to in decoding. */
export interface Decoder {
  distinct: boolean;
  rescore(scores: Float32Array, step: Step): Float32Array;
  pick(scores: Float32Array, step: Step): number;
  pickAll?(scores: Float32Array[], banned: readonly number[]): number[];
}

function pickNext(decoder: Decoder, scores: Float32Array, step: Step): number {
  if (decoder.distinct) checkEnoughPois(step.query, scores.length);
  const banned = bannedStops(step.query, step.stops, decoder.distinct);
  const allowed = withBans(decoder.rescore(scores, step), banned);
  checkScores("recommend", allowed, `position ${step.stops.length}`);
  const stop = decoder.pick(allowed, step);
  checkId("recommend", "the stop that a mechanism picks", stop, scores.length);
  if (allowed[stop] === -Infinity)
    throw new InputError(`recommend: a mechanism picked the banned stop ${stop}.`);
  return stop;
}

/** Fills in each query's middle stops. `randoms` has a generator for each query. */
export function decode(
  decoder: Decoder,
  scorer: StopScorer,
  queries: readonly Query[],
  randoms: readonly Random[],
): Itinerary[] {
  const pickAll = scorer.oneShot ? decoder.pickAll : undefined;
  const routes = queries.map((query) => [query.start]);
  const deferred = queries.map((): Float32Array[] => []);
  const longest = queries.reduce((most, query) => Math.max(most, query.length), 0);

  for (let position = 1; position < longest - 1; position++) {
    const scores = scorer.scoresAt(position, routes);
    queries.forEach((query, index) => {
      if (position >= query.length - 1) return;
      const stops = routes[index];
      if (pickAll) {
        checkScores("recommend", scores[index], `position ${position}`);
        deferred[index].push(scores[index]);
      } else stops.push(pickNext(decoder, scores[index], { query, stops, random: randoms[index] }));
    });
  }

  return queries.map((query, index) => {
    const [stops, rows] = [routes[index], deferred[index]];
    if (pickAll && rows.length > 0) {
      if (decoder.distinct) checkEnoughPois(query, rows[0].length);
      stops.push(...pickAll(rows, bannedStops(query, stops, decoder.distinct)));
    }
    return { stops: [...stops, query.end] };
  });
}
