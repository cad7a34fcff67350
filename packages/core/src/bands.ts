// Sorting a whole vocabulary is slow. So ids are put in bands by their distance from the best score, and only the
// band in which the cut falls is sorted. Past the last band, an id is e^40 times less likely than the best one.

const BANDS_PER_NAT = 32;
const BANDS = 40 * BANDS_PER_NAT;

// Large arrays are slow to make, so these are kept.
const bandSizes = new Float64Array(BANDS);
let spareIds = new Int32Array(0);

/** The ids that may be among the best. */
export interface Shortlist {
  /** All of them, in rising order. The array lasts until the next shortlist is made. */
  reached: ArrayLike<number>;
  /** Those that only sorting can decide on. The others are certain. */
  borderline: number[];
  /** The weight or the count that the borderline ids have to make up. */
  missing: number;
}

/** For the best ids whose weights, `exp(confidence * (score - best))`, reach what is `wanted` of their total. */
export function shortlistByWeight(
  scores: Float32Array,
  best: number,
  confidence: number,
  wanted: (total: number) => number,
): Shortlist {
  const bandsPerScore = Math.min(confidence * BANDS_PER_NAT, Number.MAX_VALUE);
  return shortlist(wanted(weighBands(scores, best, bandsPerScore)), scores, best, bandsPerScore);
}

/** For the `count` best ids. */
export function shortlistByCount(scores: Float32Array, best: number, count: number): Shortlist {
  let worst = best;
  for (let id = 0; id < scores.length; id++)
    if (scores[id] < worst && scores[id] > -Infinity) worst = scores[id];
  const bandsPerScore = best > worst ? (BANDS - 1) / (best - worst) : 0;
  bandSizes.fill(0);
  for (let id = 0; id < scores.length; id++) {
    if (scores[id] > -Infinity) bandSizes[((best - scores[id]) * bandsPerScore) | 0]++;
  }
  return shortlist(count, scores, best, bandsPerScore);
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

/** Takes whole bands until the next one would make up what is `wanted`. */
function shortlist(wanted: number, scores: Float32Array, best: number, bandsPerScore: number): Shortlist {
  let [cut, missing] = [0, wanted];
  for (; cut < BANDS - 1 && bandSizes[cut] < missing; cut++) missing -= bandSizes[cut];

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
  return { reached: reached.subarray(0, count), borderline, missing };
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
export function bestOf(scores: Float32Array): number {
  let best = -Infinity;
  for (let id = 0; id < scores.length; id = skipBelow(best, scores, id + 1))
    best = Math.max(best, scores[id]);
  return best;
}
