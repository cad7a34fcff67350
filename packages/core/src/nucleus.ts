/** A few ids, in rising order, and the probability of each. @internal */
export interface Candidates {
  ids: number[];
  probabilities: number[];
}

/** Rounding must not let in one more id when the mass is exactly `topP`. */
const MASS_TOLERANCE = 1e-6;

/**
 * The lowest score in the shortest run of best scores whose weight reaches `needed`, and how many of the
 * ids tied at that score the run holds. A weighted quickselect, so a large catalogue is never sorted.
 */
function cutoff(
  scores: Float32Array,
  weightOf: (id: number) => number,
  allowed: number[],
  needed: number,
): { score: number; ties: number } {
  const ids = Int32Array.from(allowed);
  let [low, high, missing] = [0, ids.length, needed];
  for (;;) {
    // The golden section avoids the worst case on sorted, mirrored and periodic scores.
    const pivot = ids[low + Math.floor((high - low) * 0.382)];
    const score = scores[pivot];
    let [better, worse, weightAbove] = [low, high, 0];
    for (let at = low; at < worse; ) {
      const id = ids[at];
      if (scores[id] > score) {
        weightAbove += weightOf(id);
        ids[at++] = ids[better];
        ids[better++] = id;
      } else if (scores[id] < score) {
        ids[at] = ids[--worse];
        ids[worse] = id;
      } else at++;
    }
    const weightTied = (worse - better) * weightOf(pivot);
    if (better > low && weightAbove >= missing) high = better;
    else if (worse < high && weightAbove + weightTied < missing) {
      missing -= weightAbove + weightTied;
      low = worse;
    } else return { score, ties: Math.max(1, Math.ceil((missing - weightAbove) / weightOf(pivot))) };
  }
}

/**
 * The best-scored ids, ties going to the lower id, with their `softmax(confidence * scores)` renormalised.
 * They are the `topK` best if that is given, else the fewest whose mass reaches `topP`.
 * A score of -Infinity is never a candidate; at least one must be finite.
 * @internal
 */
export function nucleus(
  scores: Float32Array,
  { confidence = 1, topP = 1, topK }: { confidence?: number; topP?: number; topK?: number },
): Candidates {
  const allowed: number[] = [];
  let best = -Infinity;
  for (let id = 0; id < scores.length; id++) {
    if (scores[id] > -Infinity) allowed.push(id);
    if (scores[id] > best) best = scores[id];
  }
  const weights = new Float64Array(scores.length);
  let total = 0;
  for (const id of allowed) {
    weights[id] = Math.exp(confidence * (scores[id] - best));
    total += weights[id];
  }

  let { score, ties } =
    topK === undefined
      ? cutoff(scores, (id) => weights[id], allowed, (topP - MASS_TOLERANCE) * total)
      : cutoff(scores, () => 1, allowed, topK);
  const ids: number[] = [];
  let kept = 0;
  for (const id of allowed) {
    if (scores[id] > score || (scores[id] === score && ties-- > 0)) {
      ids.push(id);
      kept += weights[id];
    }
  }
  return { ids, probabilities: ids.map((id) => weights[id] / kept) };
}

/**
 * The candidate that a uniform number from [0, 1) selects.
 * @internal
 */
export function drawFrom({ ids, probabilities }: Candidates, uniform: number): number {
  let left = uniform;
  for (let index = 0; index < ids.length - 1; index++) {
    left -= probabilities[index];
    if (left < 0) return ids[index];
  }
  return ids[ids.length - 1];
}

/**
 * `log(sum(exp(scores)))`, without overflow.
 * @internal
 */
export function logSumExp(scores: ArrayLike<number>): number {
  let [best, total] = [-Infinity, 0];
  for (let id = 0; id < scores.length; id++) best = Math.max(best, scores[id]);
  for (let id = 0; id < scores.length; id++) total += Math.exp(scores[id] - best);
  return best + Math.log(total);
}
