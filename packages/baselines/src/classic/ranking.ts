import {
  type Answers,
  answering,
  greedy,
  noRepeat,
  type Query,
  type Scorer,
  type StopPicker,
} from "@artrip/core";
import { withBans } from "@artrip/core/internal";

/** A score that puts a POI after all others without banning it. */
export const LAST_RESORT = -1e4;

/** Scores that give each POI a chance in proportion to its weight. */
export const logsOf = (weights: readonly number[]): Float32Array =>
  Float32Array.from(weights, (weight) => (weight > 0 ? Math.log(weight) : LAST_RESORT));

/** A ranking has no place for a stop that was made already, so the others share its probability. */
export const rankingScorer = (scores: Float32Array, { end }: Query): Scorer => ({
  scoresAfter: (stops) => withBans(scores, [...stops, end]),
});

/** Answers from one score for each POI. By default the best come first; no stop repeats. */
export function rankingAnswers(
  poiCount: number,
  scoresOf: (query: Query) => Float32Array,
  picker: StopPicker = greedy(),
): Answers {
  return answering({
    poiCount,
    scorersFor: (questions) => questions.map(({ query }) => rankingScorer(scoresOf(query), query)),
    constraints: [noRepeat],
    picker,
  });
}
