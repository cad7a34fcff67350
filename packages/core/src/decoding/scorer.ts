import type { Query } from "../query";

/** What a model thinks of the routes for one query. */
export interface Scorer {
  /** `[pois]` logits of the stop that follows `stops`. -Infinity bans a POI. Do not change the result. */
  scoresAfter(stops: readonly number[]): Float32Array;
  /** The log-softmax of `scoresAfter` at any POI, if the model can give it without a pass over the whole catalogue. */
  logProbabilitiesAfter?(stops: readonly number[]): (poi: number) => number;
  /** A row of logits for each middle position, if the model gives them all before any stop is picked. */
  ahead?: readonly Float32Array[];
  /** Says which stops will be asked about next, so that a network can score many queries in one pass. */
  expect?(stops: readonly number[]): void;
}

/** A network's logits for a batch of queries. */
export interface BatchLogits {
  /** True if they do not depend on the stops picked so far. */
  oneShot: boolean;
  /**
   * `[pois]` logits of each query's stop at `position`, given each query's stops so far. The last call for the
   * position before was with the same earlier stops. The rows of finished queries are ignored.
   */
  scoresAt(position: number, stops: readonly (readonly number[])[]): Float32Array[];
}

/** A scorer for each query. They share the network's passes, and may be asked about any stops in any order. */
export function scorersOf(batch: BatchLogits, queries: readonly Query[]): Scorer[] {
  const routes: (readonly number[])[] = queries.map((query) => [query.start]);
  /** The last pass for each position, with the stop that each query had just before it. */
  const passes: { previous: number[]; rows: Float32Array[] }[] = [];

  return queries.map((query, index) => {
    if (batch.oneShot) {
      const ahead = Array.from({ length: query.length - 2 }, (_, at) => {
        passes[at] ??= { previous: [], rows: batch.scoresAt(at + 1, routes) };
        return passes[at].rows[index];
      });
      return { ahead, scoresAfter: (stops) => ahead[stops.length - 1] };
    }
    const expect = (stops: readonly number[]) => {
      routes[index] = [...stops];
    };
    function scoresAfter(stops: readonly number[]): Float32Array {
      expect(stops);
      for (const [at, stop] of stops.entries()) {
        if (passes[at]?.previous[index] === stop) continue;
        const sofar = routes.map((route) => route.slice(0, at + 1));
        passes.length = at;
        passes.push({ previous: sofar.map((route) => route[at]), rows: batch.scoresAt(at + 1, sofar) });
      }
      return passes[stops.length - 1].rows[index];
    }
    return { expect, scoresAfter };
  });
}
