import { checkId, reject } from "../checks";
import type { Query } from "../query";

/** A rule that routes must keep. It needs a name and one other part. Its functions must depend on their arguments alone. */
export interface Constraint {
  /** What errors call it. */
  name: string;
  /** The POIs that every route has. */
  include?: readonly number[];
  /** The POIs that no route has between its ends. */
  exclude?: readonly number[];
  /** The POIs that may not follow `stops`, which begin with the start. Use it when they are few. */
  bans?(stops: readonly number[], query: Query): Iterable<number>;
  /** A test of whether a POI may follow `stops`. */
  allowsAfter?(stops: readonly number[], query: Query): (poi: number) => boolean;
  /** Tests what only a whole route can show, such as "at least one park". The route has both its ends. */
  accepts?(route: readonly number[], query: Query): boolean;
  /** A sentence for the error when it leaves nothing to follow `stops`. */
  explain?(stops: readonly number[], query: Query): string;
}

/** Whether a constraint has to be asked about each route, since no list of POIs says what it allows. */
export const hasTests = ({ bans, allowsAfter, accepts }: Constraint): boolean =>
  !!(bans ?? allowsAfter ?? accepts);

export function checkConstraints(caller: string, given: readonly Constraint[], poiCount: number): void {
  const isConstraint = (each?: Constraint) =>
    each?.name &&
    (each.include ?? each.exclude ?? hasTests(each)) &&
    [each.include ?? [], each.exclude ?? []].every(Array.isArray);
  const expected =
    "an array of objects with a name and one of include, exclude, bans, allowsAfter and accepts";
  if (!Array.isArray(given) || !given.every(isConstraint)) reject(caller, "constraints", expected, given);
  for (const { name, include = [], exclude = [] } of given)
    for (const poi of [...include, ...exclude]) checkId(caller, `each POI of ${name}`, poi, poiCount);
}

/** The POIs that any of the constraints lists under `include`, or under `exclude`, but for the query's ends. */
export function listedIn(
  constraints: readonly Constraint[],
  list: "include" | "exclude",
  { start, end }: Pick<Query, "start" | "end">,
): number[] {
  const listed = new Set(constraints.flatMap((constraint) => constraint[list] ?? []));
  return [...listed].filter((poi) => poi !== start && poi !== end);
}

/** The POIs that may not follow `stops`. `allowsAfter` is asked only about those `among`. */
export function bannedBy(
  constraint: Constraint,
  query: Query,
  stops: readonly number[],
  among: Iterable<number>,
): Iterable<number> {
  const banned = constraint.bans?.(stops, query) ?? [];
  const allows = constraint.allowsAfter?.(stops, query);
  if (!allows && !constraint.exclude) return banned;
  const all = [...banned, ...(constraint.exclude ?? [])];
  if (allows) for (const poi of among) if (!allows(poi)) all.push(poi);
  return all;
}

/** The first constraint that a route breaks. The route has both its ends. */
export function brokenBy(
  constraints: readonly Constraint[],
  query: Query,
  route: readonly number[],
): Constraint | undefined {
  return constraints.find((constraint) => {
    for (let at = 1; at < route.length - 1; at++)
      for (const poi of bannedBy(constraint, query, route.slice(0, at), [route[at]]))
        if (poi === route[at]) return true;
    const isMissing = constraint.include?.some((poi) => !route.includes(poi));
    return isMissing || (constraint.accepts && !constraint.accepts(route, query));
  });
}
