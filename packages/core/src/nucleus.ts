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
const bandSizes = new Float64Array(BANDS);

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
  const weightOf = (id: number) => Math.exp(confidence * (scores[id] - best));

  const byMass = topK === undefined;
  const bandsPerScore = byMass
    ? Math.min(confidence * BANDS_PER_NAT, Number.MAX_VALUE)
    : spread(scores, best);
  const total = (byMass ? weighBands : countBands)(scores, best, bandsPerScore);
  let missing = topK ?? Math.max(Number.MIN_VALUE, (topP - MASS_TOLERANCE) * total);
  let cut = 0;
  for (; cut < BANDS - 1 && bandSizes[cut] < missing; cut++) missing -= bandSizes[cut];

  const reached = idsBefore(cut + 1, scores, best, bandsPerScore);
  const isBorderline = (id: number) => (best - scores[id]) * bandsPerScore >= cut;
  const dropped = new Set<number>();
  for (const id of reached.filter(isBorderline).sort((a, b) => scores[b] - scores[a])) {
    if (missing <= 0) dropped.add(id);
    missing -= byMass ? weightOf(id) : 1;
  }

  const ids = reached.filter((id) => !(isBorderline(id) && dropped.has(id)));
  const weights = ids.map(weightOf);
  const kept = weights.reduce((sum, weight) => sum + weight, 0);
  return { ids, probabilities: weights.map((weight) => weight / kept) };
}

/** The greatest score, or NaN if there is one. */
function bestOf(scores: Float32Array): number {
  let best = -Infinity;
  for (let id = 0; id < scores.length; id++) {
    if (scores[id] <= best) continue;
    best = scores[id];
    if (Number.isNaN(best)) break;
  }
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
  for (let id = 0; id < scores.length; id++) {
    const depth = (best - scores[id]) * bandsPerScore;
    if (!(depth < BANDS)) continue;
    const band = depth | 0;
    // So close to the band's middle, a cubic is within 3e-9 of Math.exp, and several times faster.
    const x = (band + 0.5 - depth) / BANDS_PER_NAT;
    sizes[band] += 1 + x + x * x * (1 / 2 + x * (1 / 6));
  }
  let total = 0;
  for (let band = 0; band < BANDS; band++) {
    if (sizes[band] === 0) continue;
    sizes[band] *= Math.exp(-(band + 0.5) / BANDS_PER_NAT);
    total += sizes[band];
  }
  return total;
}

function idsBefore(band: number, scores: Float32Array, best: number, bandsPerScore: number): number[] {
  const ids: number[] = [];
  for (let id = 0; id < scores.length; id++) if ((best - scores[id]) * bandsPerScore < band) ids.push(id);
  return ids;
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
