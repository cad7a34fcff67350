/** A few ids, in rising order, and the probability of each. @internal */
export interface Candidates {
  ids: number[];
  probabilities: number[];
}

/** Rounding must not let in one more id when the mass is exactly `topP`. */
const MASS_TOLERANCE = 1e-6;

// Sorting a whole vocabulary is slow. So ids are put in bands by their distance from the best score, and only the
// band in which the cut falls is sorted. Past the last band, an id is e^40 times less likely than the best one.
const BANDS_PER_NAT = 32;
const BANDS = 40 * BANDS_PER_NAT;

// Large arrays are slow to make, so these are kept.
const bandSizes = new Float64Array(BANDS);
let spareIds = new Int32Array(0);

/**
 * The best-scored ids, ties going to the lower id, with their `softmax(confidence * scores)` renormalised.
 * They are the `topK` best if that is given, else the fewest whose mass reaches `topP`.
 * A score of -Infinity is never a candidate. There are none at all if no score is finite, or if one is NaN or Infinity.
 */
export function nucleus(
  scores: Float32Array,
  { confidence = 1, topP = 1, topK }: { confidence?: number; topP?: number; topK?: number },
): Candidates {
  const best = bestOf(scores);
  if (!Number.isFinite(best)) return { ids: [], probabilities: [] };

  const byMass = topK === undefined;
  const bandsPerScore = byMass
    ? Math.min(confidence * BANDS_PER_NAT, Number.MAX_VALUE)
    : spread(scores, best);
  const total = (byMass ? weighBands : countBands)(scores, best, bandsPerScore);
  let missing = topK ?? Math.max(Number.MIN_VALUE, (topP - MASS_TOLERANCE) * total);
  let cut = 0;
  for (; cut < BANDS - 1 && bandSizes[cut] < missing; cut++) missing -= bandSizes[cut];

  const { reached, borderline } = idsUpTo(cut, scores, best, bandsPerScore);
  let last = -1;
  for (const id of borderline.sort((a, b) => scores[b] - scores[a])) {
    if (missing <= 0) break;
    missing -= byMass ? Math.exp(confidence * (scores[id] - best)) : 1;
    last = id;
  }
  return softmaxDownTo(last, reached, scores, best, confidence);
}

/**
 * Where to read on from `id` for a score that is not below `least`. It may stop a few ids early.
 * Nearly all of a vocabulary is far below its best, and passing over four ids at a time is three times as fast.
 */
function skipBelow(least: number, scores: Float32Array, id: number): number {
  const end = scores.length - 4;
  let at = id;
  while (
    at < end &&
    scores[at] < least &&
    scores[at + 1] < least &&
    scores[at + 2] < least &&
    scores[at + 3] < least
  )
    at += 4;
  return at;
}

/** The greatest score, or NaN if there is one. */
function bestOf(scores: Float32Array): number {
  let best = -Infinity;
  for (let id = 0; id < scores.length; id = skipBelow(best, scores, id + 1))
    best = Math.max(best, scores[id]);
  return best;
}

/** The bands per unit of score that spread the finite scores over all the bands. */
function spread(scores: Float32Array, best: number): number {
  let worst = best;
  for (let id = 0; id < scores.length; id++)
    if (scores[id] < worst && scores[id] > -Infinity) worst = scores[id];
  return best > worst ? (BANDS - 1) / (best - worst) : 0;
}

/** Sets each band's size to its number of ids, and returns their sum. */
function countBands(scores: Float32Array, best: number, bandsPerScore: number): number {
  bandSizes.fill(0);
  for (let id = 0; id < scores.length; id++) {
    const depth = (best - scores[id]) * bandsPerScore;
    if (depth < BANDS) bandSizes[depth | 0]++;
  }
  return bandSizes.reduce((sum, size) => sum + size);
}

/** Sets each band's size to the weight of its ids, the best id weighing 1, and returns their sum. */
function weighBands(scores: Float32Array, best: number, bandsPerScore: number): number {
  const sizes = bandSizes.fill(0);
  const bands = sizes.length;
  const width = 1 / BANDS_PER_NAT;
  for (let id = 0; id < scores.length; id++) {
    const depth = (best - scores[id]) * bandsPerScore;
    if (!(depth < bands)) continue;
    const band = depth | 0;
    // So close to the band's middle, a cubic is within 3e-9 of Math.exp, and several times faster.
    const x = (band + 0.5 - depth) * width;
    sizes[band] += 1 + x + x * x * (1 / 2 + x * (1 / 6));
  }
  let total = 0;
  for (let band = 0; band < bands; band++) {
    if (sizes[band] === 0) continue;
    sizes[band] *= Math.exp(-(band + 0.5) * width);
    total += sizes[band];
  }
  return total;
}

/** The ids of the bands up to `cut`, which last until the next call, and those of that band alone. */
function idsUpTo(cut: number, scores: Float32Array, best: number, bandsPerScore: number) {
  if (spareIds.length < scores.length) spareIds = new Int32Array(scores.length);
  const reached = spareIds;
  const borderline: number[] = [];
  // A band to spare, so that rounding loses no id.
  const least = best - (cut + 2) / bandsPerScore;
  let count = 0;
  for (let id = 0; id < scores.length; id = skipBelow(least, scores, id + 1)) {
    const depth = (best - scores[id]) * bandsPerScore;
    if (!(depth < cut + 1)) continue;
    reached[count++] = id;
    if (depth >= cut) borderline.push(id);
  }
  return { reached: reached.subarray(0, count), borderline };
}

/** The softmax over those of `reached` that rank no lower than the id `last`, or over all of them if that is -1. */
function softmaxDownTo(
  last: number,
  reached: Int32Array,
  scores: Float32Array,
  best: number,
  confidence: number,
): Candidates {
  const least = last < 0 ? -Infinity : scores[last];
  const ids = new Array<number>(reached.length);
  const probabilities = new Array<number>(reached.length);
  let [count, total] = [0, 0];
  for (let at = 0; at < reached.length; at++) {
    const id = reached[at];
    if (scores[id] < least || (scores[id] === least && id > last)) continue;
    ids[count] = id;
    probabilities[count] = Math.exp(confidence * (scores[id] - best));
    total += probabilities[count++];
  }
  ids.length = count;
  probabilities.length = count;
  for (let at = 0; at < count; at++) probabilities[at] /= total;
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
