import { type Answers, answering, type Query, type Scorer } from "@artrip/core";
import { infeasible, logSumExp } from "@artrip/core/internal";

/** A walk's score is the sum of these over its middle stops and its moves. Both are logarithms to base 10. */
export interface WalkScores {
  stops: ArrayLike<number>;
  moves: Float64Array[];
}

function middleOf({ start, end, length }: Query, poiCount: number): number[] {
  const middle = [...new Array(poiCount).keys()].filter((poi) => poi !== start && poi !== end);
  if (middle.length > 0 || length === 2) return middle;
  throw infeasible(`recommend: no POI exists to put between the ends of ${length} stops.`, "length");
}

/** The best walk of the query's length, by Viterbi. It may repeat any stop but the ends. Ties go to the lower id. */
export function bestWalk({ stops, moves }: WalkScores, query: Query): number[] {
  const middle = middleOf(query, moves.length);
  let layer = [{ poi: query.start, score: 0, walk: [query.start] }];
  for (let position = 1; position < query.length; position++) {
    const before = layer;
    layer = (position < query.length - 1 ? middle : [query.end]).map((poi) => {
      let best = before[0];
      let score = -Infinity;
      for (const from of before) {
        if (from.score + moves[from.poi][poi] <= score) continue;
        best = from;
        score = from.score + moves[from.poi][poi];
      }
      return { poi, score: score + stops[poi], walk: [...best.walk, poi] };
    });
  }
  return layer[0].walk;
}

/** Each next stop's share of all the walks that go on from here. */
function walkScorer(walks: WalkScores, query: Query): Scorer & { walks: WalkScores } {
  const { stops, moves } = walks;
  const middle = middleOf(query, moves.length);
  const step = (from: number, to: number) => Math.LN10 * (moves[from][to] + stops[to]);
  const onward = [middle.map((poi) => Math.LN10 * moves[poi][query.end])];
  return {
    walks,
    scoresAfter(route) {
      // Viterbi needs none of this, so it is put off until a search asks.
      while (onward.length < query.length - 2)
        onward.unshift(
          middle.map((poi) => logSumExp(middle.map((next, at) => step(poi, next) + onward[0][at]))),
        );
      const scores = new Float32Array(moves.length).fill(-Infinity);
      for (const [at, poi] of middle.entries())
        scores[poi] = step(route[route.length - 1], poi) + onward[route.length - 1][at];
      return scores;
    },
  };
}

export function walkAnswers(poiCount: number, scoresOf: (query: Query) => WalkScores): Answers {
  return answering({
    poiCount,
    scorersFor: (questions) => questions.map(({ query }) => walkScorer(scoresOf(query), query)),
    constraints: [],
    picker: { name: "viterbi", route: ({ walks }, { query }) => bestWalk(walks, query) },
  });
}
