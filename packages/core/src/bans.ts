/** A copy of `scores` in which the `banned` ids are -Infinity. */
export function withBans(scores: Float32Array, banned: Iterable<number>): Float32Array {
  const copy = scores.slice();
  for (const id of banned) copy[id] = -Infinity;
  return copy;
}
