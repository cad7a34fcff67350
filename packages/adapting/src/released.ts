import { type Candidates, nucleus, sum } from "@artrip/core/internal";

const MOST_CONFIDENCE = 0.5;

/**
 * What the paper's authors' released code draws a stop from. It differs from the paper's text in three ways: the
 * confidence is capped, only the `length` best stops take part, and the kept probabilities go through a second softmax.
 *
 * @param scores - `[pois]`.
 */
export function releasedCandidates(
  scores: Float32Array,
  { confidence, topP, length }: { confidence: number; topP: number; length: number },
): Candidates {
  const capped = Math.min(confidence, MOST_CONFIDENCE);
  const best = nucleus(scores, { confidence: capped, topK: length });
  const bestScores = Float32Array.from(best.ids, (id) => scores[id]);
  const kept = nucleus(bestScores, { confidence: capped, topP }).ids;
  const weights = kept.map((index) => Math.exp(best.probabilities[index]));
  const total = sum(weights);
  return {
    ids: kept.map((index) => best.ids[index]),
    probabilities: weights.map((weight) => weight / total),
  };
}
