import type { Problem } from "./problem";

/**
 * Minutes from leaving `from` to reaching the end that no day can beat, if it has `visits` more visits to make,
 * with the `missing` POIs among them.
 */
export type Bound = (from: number, visits: number, missing: readonly number[]) => number;

/** The most steps that the table of quickest walks may take to fill. */
const TABLE_WORK = 1e6;

/** `table[visits]` has each place's quickest walk to the end. It may repeat stops, which only makes it quicker. */
function quickestWalks(
  { travel, stayAt, start, end, most }: Problem,
  usable: number[],
): Map<number, number>[] {
  const origins = [start.index, ...usable];
  const legs = origins.map((from) =>
    usable.map((to) => (to === from ? Infinity : travel(from, to) + stayAt(to))),
  );
  let rest = origins.map((from) => travel(from, end.index));
  return Array.from({ length: most + 1 }, (_, visits) => {
    const after = rest;
    if (visits > 0)
      rest = legs.map((row) =>
        row.reduce((least, leg, to) => Math.min(least, leg + after[to + 1]), Infinity),
      );
    return new Map(origins.map((from, index) => [from, rest[index]]));
  });
}

export function boundOf(problem: Problem, usable: number[]): Bound {
  const { travel, stayAt, isMetric, fewest, most } = problem;
  const end = problem.end.index;
  const isAffordable = fewest === most && usable.length ** 2 * (most + 2) <= TABLE_WORK;
  const table = isAffordable ? quickestWalks(problem, usable) : undefined;
  const shortestStays = [0];
  for (const stay of Float64Array.from(usable, stayAt).sort().subarray(0, most))
    shortestStays.push(shortestStays[shortestStays.length - 1] + stay);

  return (from, visits, missing) => {
    let walking = isMetric || (visits === 0 && fewest === most) ? travel(from, end) : 0;
    let staying = 0;
    let free = visits;
    for (const wanted of missing) {
      if (wanted === from) continue;
      if (isMetric) walking = Math.max(walking, travel(from, wanted) + travel(wanted, end));
      staying += stayAt(wanted);
      free--;
    }
    return Math.max(
      walking + staying + (shortestStays[Math.max(0, free)] ?? Infinity),
      table?.[visits].get(from) ?? 0,
    );
  };
}
