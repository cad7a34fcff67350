import { answering, fitPredictor, greedy, type Mechanism, noRepeat, type Query } from "@artrip/core";
import { withBans } from "@artrip/core/internal";
import type { Answers } from "../plain-method";

/** A score that puts a POI after all others without banning it. */
export const LAST_RESORT = -1e4;

/** Answers from one score for each POI. By default the best come first; no stop repeats. */
export function rankingAnswers(
  poiCount: number,
  scoresOf: (query: Query) => Float32Array,
  picking: Mechanism = greedy(),
): Answers {
  return answering({
    poiCount,
    scorersFor: (queries) =>
      queries.map((query) => {
        const scores = scoresOf(query);
        // A ranking has no place for a stop that was made already, so the others share its probability.
        return { scoresAfter: (stops) => withBans(scores, [...stops, query.end]) };
      }),
    constraints: [noRepeat],
    picker: fitPredictor([picking], { trips: [], poiCount }).pickerFor(false),
  });
}
