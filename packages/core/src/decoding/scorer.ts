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

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** A scorer for each query. They share the network's passes, and may be asked about any stops in any order. */
export function scorersOf(batch: BatchLogits, queries: readonly Query[]): Scorer[] {
  const routes: (readonly number[])[] = queries.map((query) => [query.start]);
  /** The last pass for each position, with the stop that each query had just before it. */
  const passes: { previous: number[]; rows: Float32Array[] }[] = [];

  if (batch.oneShot) {
    return queries.map((query, index) => {
      const ahead: Float32Array[] = [];
      for (let at = 0; at < query.length - 2; at++) {
        passes[at] ??= { previous: [], rows: batch.scoresAt(at + 1, routes) };
        ahead.push(passes[at].rows[index]);
      }
      return { ahead, scoresAfter: (stops) => ahead[stops.length - 1] };
    });
  }

  function scoreAfter(at: number): void {
    const sofar = routes.map((route) => (route.length > at + 1 ? route.slice(0, at + 1) : route));
    passes.length = at;
    passes.push({ previous: sofar.map((route) => route[at]), rows: batch.scoresAt(at + 1, sofar) });
  }
  return queries.map((_, index) => {
    function expect(stops: readonly number[]): void {
      if (!areEqual(routes[index], stops)) routes[index] = stops.slice();
    }
    function scoresAfter(stops: readonly number[]): Float32Array {
      expect(stops);
      for (let at = 0; at < stops.length; at++) if (passes[at]?.previous[index] !== stops[at]) scoreAfter(at);
      return passes[stops.length - 1].rows[index];
    }
    return { expect, scoresAfter };
  });
}
