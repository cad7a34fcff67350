import { munkres } from "munkres";
import { withBans } from "../bans";
import { InputError } from "../errors";
import { logSumExp, nucleus } from "../nucleus";

/** The best id that is not banned, or -1. */
function bestAllowed(row: Float32Array, banned: readonly number[]): number {
  let best = -1;
  let top = -Infinity;
  for (let id = 0; id < row.length; id++) {
    if (row[id] <= top || banned.includes(id)) continue;
    best = id;
    top = row[id];
  }
  return best;
}

/** A different id for each row of scores, none of them banned, with the largest total probability. */
export function assignDistinct(rows: Float32Array[], banned: readonly number[]): number[] {
  const favourites = rows.map((row) => bestAllowed(row, banned));
  if (favourites.every((id, at) => id >= 0 && favourites.indexOf(id) === at)) return favourites;

  // Other rows take at most n - 1 ids, so each row's n best are enough for an optimum.
  const shortlist = (row: Float32Array, at: number) =>
    favourites[at] < 0 ? [] : nucleus(withBans(row, banned), { topK: rows.length }).ids;
  const ids = [...new Set(rows.flatMap(shortlist))];
  // No assignment of allowed ids costs as much as one forbidden id does.
  const forbidden = rows.length + 1;
  const costs = rows.map((row) => {
    const normaliser = logSumExp(row);
    return ids.map((id) => (row[id] === -Infinity ? forbidden : -Math.exp(row[id] - normaliser)));
  });
  const pairs = munkres(costs).filter(([row, column]) => costs[row][column] !== forbidden);
  if (pairs.length < rows.length) {
    throw new InputError(
      `recommend: ${rows.length} distinct middle stops were asked for, but only ${pairs.length} are allowed.`,
      { code: "infeasible", field: "noRepeat" },
    );
  }
  return pairs.sort(([a], [b]) => a - b).map(([, column]) => ids[column]);
}
