/**
 * For each position of `ids`, the length of the phrase that would be repeated if the id there came next.
 * That is the id itself, and as many of the ids before it as equal the last ids of all.
 * After `a b c a b`, the id `c` would repeat `a b c`, so its length is 3.
 *
 * This is the Z-algorithm, run from the end. It takes linear time even when the history is one long loop.
 */
export function phraseLengths(ids: Int32Array): Int32Array {
  const last = ids.length - 1;
  const lengths = new Int32Array(ids.length).fill(1);
  // Of the matches found so far, the one that reaches furthest back holds the positions from `start` to `end`.
  let [start, end] = [last, last];
  for (let at = last - 1; at >= 0; at--) {
    // Inside that match the ids equal the last ids, whose own matches are known already.
    let matched = at >= start ? Math.min(at - start + 1, lengths[at + (last - end) + 1] - 1) : 0;
    while (matched <= at && ids[at - matched] === ids[last - matched]) matched++;
    if (at - matched + 1 < start) {
      start = at - matched + 1;
      end = at;
    }
    lengths[at + 1] = matched + 1;
  }
  return lengths;
}
