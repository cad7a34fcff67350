/** A few ids, in rising order, and the probability of each. @internal */
export interface Candidates {
  ids: number[];
  probabilities: number[];
}

/** Rounding must not let in one more id when the mass is exactly `topP`. */
const MASS_TOLERANCE = 1e-6;

/** Ids are put in bands by score, about this many to a band. Only the band in which the cut falls is sorted. */
const IDS_PER_BAND = 8;

const scratchOf = (size: number) => ({
  weights: new Float64Array(size),
  bands: new Int32Array(size),
  bandSizes: new Float64Array(size),
});
/** Typed arrays are slow to make, so these are kept and grown. */
let scratch = scratchOf(0);

/**
 * The best-scored ids, ties going to the lower id, with their `softmax(confidence * scores)` renormalised.
 * They are the `topK` best if that is given, else the fewest whose mass reaches `topP`.
 * A score of -Infinity is never a candidate; at least one must be finite.
 */
export function nucleus(
  scores: Float32Array,
  { confidence = 1, topP = 1, topK }: { confidence?: number; topP?: number; topK?: number },
): Candidates {
  const count = scores.length;
  let best = -Infinity;
  let worst = Infinity;
  for (let id = 0; id < count; id++) {
    if (scores[id] > best) best = scores[id];
    if (scores[id] < worst && scores[id] > -Infinity) worst = scores[id];
  }
  if (scratch.weights.length < count) scratch = scratchOf(count);
  const { weights, bands, bandSizes } = scratch;

  const lastBand = Math.floor(count / IDS_PER_BAND);
  const bandsPerScore = best > worst ? lastBand / (best - worst) : 0;
  bandSizes.fill(0, 0, lastBand + 1);
  let total = 0;
  for (let id = 0; id < count; id++) {
    if (scores[id] === -Infinity) {
      bands[id] = lastBand + 1;
      continue;
    }
    bands[id] = (best - scores[id]) * bandsPerScore;
    weights[id] = Math.exp(confidence * (scores[id] - best));
    bandSizes[bands[id]] += topK === undefined ? weights[id] : 1;
    total += weights[id];
  }

  let missing = topK ?? Math.max(Number.MIN_VALUE, (topP - MASS_TOLERANCE) * total);
  let cut = 0;
  for (; cut < lastBand && bandSizes[cut] < missing; cut++) missing -= bandSizes[cut];
  const borderline: number[] = [];
  for (let id = 0; id < count; id++) if (bands[id] === cut) borderline.push(id);
  for (const id of borderline.sort((a, b) => scores[b] - scores[a])) {
    if (missing > 0) bands[id] = cut - 1;
    missing -= topK === undefined ? weights[id] : 1;
  }

  const ids: number[] = [];
  const probabilities: number[] = [];
  let kept = 0;
  for (let id = 0; id < count; id++) {
    if (bands[id] >= cut) continue;
    ids.push(id);
    kept += weights[id];
  }
  for (let rank = 0; rank < ids.length; rank++) probabilities.push(weights[ids[rank]] / kept);
  return { ids, probabilities };
}

/** The candidate that a uniform number from [0, 1) selects. */
export function drawFrom({ ids, probabilities }: Candidates, uniform: number): number {
  let left = uniform;
  for (let index = 0; index < ids.length - 1; index++) {
    left -= probabilities[index];
    if (left < 0) return ids[index];
  }
  return ids[ids.length - 1];
}

/** `log(sum(exp(scores)))`, without overflow. */
export function logSumExp(scores: ArrayLike<number>): number {
  let [best, total] = [-Infinity, 0];
  for (let id = 0; id < scores.length; id++) best = Math.max(best, scores[id]);
  for (let id = 0; id < scores.length; id++) total += Math.exp(scores[id] - best);
  return best + Math.log(total);
}
