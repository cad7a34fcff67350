import { munkres } from "munkres";
import { infeasible } from "../errors";
import { greatest } from "../lists";
import { logSumExp } from "../nucleus";

/** Sorts in place, by insertion. For a few ids, `Array.prototype.sort` spends most of its time getting ready. */
function sortIds(ids: number[]): number[] {
  for (let next = 1; next < ids.length; next++) {
    const id = ids[next];
    let at = next;
    for (; at > 0 && ids[at - 1] > id; at--) ids[at] = ids[at - 1];
    ids[at] = id;
  }
  return ids;
}

/** A different id for each row of scores, none of them banned, with the largest total probability. */
export function assignDistinct(rows: Float32Array[], banned: readonly number[]): number[] {
  // Other rows take at most n - 1 ids, so each row's n best are enough for an optimum.
  const isBanned = (id: number) => banned.includes(id);
  const shortlists = rows.map((row) => greatest(row, rows.length, isBanned));
  const favourites = shortlists.map((best) => best[0] ?? -1);
  if (favourites.every((id, at) => id >= 0 && favourites.indexOf(id) === at)) return favourites;

  const ids: number[] = [];
  const isListed = new Uint8Array(rows[0].length);
  for (const best of shortlists) {
    for (const id of sortIds(best)) {
      if (!isListed[id]) ids.push(id);
      isListed[id] = 1;
    }
  }
  // No assignment of allowed ids costs as much as one forbidden id does.
  const forbidden = rows.length + 1;
  const costs = rows.map((row) => {
    const normaliser = logSumExp(row);
    const own: number[] = [];
    for (const id of ids) own.push(row[id] === -Infinity ? forbidden : -Math.exp(row[id] - normaliser));
    return own;
  });
  const picks = new Array<number>(rows.length);
  let allowed = 0;
  for (const [row, column] of munkres(costs)) {
    picks[row] = ids[column];
    if (costs[row][column] !== forbidden) allowed++;
  }
  if (allowed < rows.length) {
    throw infeasible(
      `recommend: ${rows.length} distinct middle stops were asked for, but only ${allowed} are allowed.`,
      "noRepeat",
    );
  }
  return picks;
}
