import { bestOf, type Shortlist, shortlistByCount, shortlistByWeight } from "./bands";

/** A few ids, in rising order, and the probability of each. @internal */
export interface Candidates {
  ids: number[];
  probabilities: number[];
}

/** Rounding must not let in one more id when the mass is exactly `topP`. */
const MASS_TOLERANCE = 1e-6;

/** Up to this many ids are sorted faster than they are shortlisted. */
const FEW_IDS = 48;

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

  const sizeOf = (id: number) => (topK === undefined ? Math.exp(confidence * (scores[id] - best)) : 1);
  const wanted = (total: number) => topK ?? Math.max(Number.MIN_VALUE, (topP - MASS_TOLERANCE) * total);

  let shortlist: Shortlist;
  if (scores.length <= FEW_IDS) shortlist = allOf(scores, sizeOf, wanted);
  else if (topK === undefined) shortlist = shortlistByWeight(scores, best, confidence, wanted);
  else shortlist = shortlistByCount(scores, best, topK);

  let { missing } = shortlist;
  let last = -1;
  for (const id of shortlist.borderline.sort((a, b) => scores[b] - scores[a])) {
    if (missing <= 0) break;
    missing -= sizeOf(id);
    last = id;
  }
  return softmaxDownTo(last, shortlist.reached, scores, best, confidence);
}

function allOf(
  scores: Float32Array,
  sizeOf: (id: number) => number,
  wanted: (total: number) => number,
): Shortlist {
  const reached: number[] = [];
  let total = 0;
  for (let id = 0; id < scores.length; id++) {
    if (scores[id] === -Infinity) continue;
    reached.push(id);
    total += sizeOf(id);
  }
  return { reached, borderline: [...reached], missing: wanted(total) };
}

/** The softmax over those of `reached` that rank no lower than the id `last`, or over all of them if that is -1. */
function softmaxDownTo(
  last: number,
  reached: ArrayLike<number>,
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
  let best = -Infinity;
  let total = 0;
  for (let id = 0; id < scores.length; id++) if (scores[id] > best) best = scores[id];
  for (let id = 0; id < scores.length; id++) total += Math.exp(scores[id] - best);
  return best + Math.log(total);
}
