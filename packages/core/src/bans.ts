/** A copy of `scores` in which the `banned` ids are -Infinity. */
export function withBans(scores: Float32Array, banned: Iterable<number>): Float32Array {
  const copy = scores.slice();
  for (const id of banned) copy[id] = -Infinity;
  return copy;
}

/** Whether a grammar or another processor has banned this score. Not all use -Infinity: web-llm uses -3.4e38. */
export const isMasked = (score: number): boolean => score <= -1e4;
