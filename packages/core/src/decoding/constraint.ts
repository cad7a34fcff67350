import type { Query } from "../query";

/** Stops that a request asks for or rules out. */
export interface Wishes {
  /** POI indices that every route has. */
  include: readonly number[];
  /** POI indices that no route has between its ends. */
  exclude: readonly number[];
}

/**
 * A rule that routes must keep. It needs one of `bans`, `allowsAfter` and `accepts`, which must depend on their
 * arguments alone. `include` and `exclude` enforce nothing: they advise a model that scores only a shortlist.
 */
export interface Constraint extends Partial<Wishes> {
  /** What errors call it. */
  name: string;
  /** The POIs that may not follow `stops`, which begin with the start. Use it when they are few. */
  bans?(stops: readonly number[], query: Query): Iterable<number>;
  /** A test of whether a POI may follow `stops`. */
  allowsAfter?(stops: readonly number[], query: Query): (poi: number) => boolean;
  /** Tests what only a whole route can show, such as "at least one park". The route has both its ends. */
  accepts?(route: readonly number[], query: Query): boolean;
  /** A sentence for the error when it leaves nothing to follow `stops`. */
  explain?(stops: readonly number[], query: Query): string;
}

/** A query with the constraints on its answer. */
export interface Constrained {
  /** What is being answered. */
  query: Query;
  /** All that the answer must keep. */
  constraints: readonly Constraint[];
}

/**
 * The POIs that some constraint does not allow next.
 *
 * @param constrained - The query and its constraints.
 * @param stops - The route so far, from the start.
 * @param poiCount - The size of the catalogue.
 * @example
 * ```js
 * const query = { start: 0, end: 3, length: 4 };
 * [...bannedAfter({ query, constraints: [noRepeat] }, [0, 2], 5)]; // => [0, 2, 3]
 * ```
 */
export function bannedAfter(
  constrained: Constrained,
  stops: readonly number[],
  poiCount: number,
): Set<number> {
  const banned = new Set<number>();
  for (const constraint of constrained.constraints) {
    for (const poi of constraint.bans?.(stops, constrained.query) ?? []) banned.add(poi);
    const allows = constraint.allowsAfter?.(stops, constrained.query);
    if (allows) for (let poi = 0; poi < poiCount; poi++) if (!allows(poi)) banned.add(poi);
  }
  return banned;
}

/**
 * The first constraint that a route breaks, or `undefined` if it keeps them all.
 *
 * @param constrained - The query and its constraints.
 * @param route - POI indices, with both ends.
 * @example
 * ```js
 * const query = { start: 0, end: 3, length: 4 };
 * brokenBy({ query, constraints: [noRepeat] }, [0, 2, 2, 3]).name; // => "noRepeat"
 * ```
 */
export function brokenBy(constrained: Constrained, route: readonly number[]): Constraint | undefined {
  const { query, constraints } = constrained;
  return constraints.find((constraint) => {
    for (let at = 1; at < route.length - 1; at++) {
      const stops = route.slice(0, at);
      for (const poi of constraint.bans?.(stops, query) ?? []) if (poi === route[at]) return true;
      if (constraint.allowsAfter && !constraint.allowsAfter(stops, query)(route[at])) return true;
    }
    return constraint.accepts && !constraint.accepts(route, query);
  });
}
