import { countsByPosition } from "@artrip/core/internal";

/** The guidance matrix without its zeros: for each position, the share of each id's occurrences that stand there. */
export function sharesByPosition(
  caller: string,
  trips: readonly (readonly number[])[],
  poiCount: number,
): Map<number, number>[] {
  const counts = countsByPosition(caller, trips, poiCount);
  const totals = new Map<number, number>();
  for (const row of counts) for (const [id, count] of row) totals.set(id, (totals.get(id) ?? 0) + count);
  return counts.map(
    (row) => new Map([...row].map(([id, count]) => [id, count / (totals.get(id) as number)])),
  );
}
