import { allowedScores, checkPick, type RoutePicker } from "./decode";
import { followedBy, noRepeat } from "./no-repeat";

/**
 * A picker for one-shot models, from a function that picks for all positions at once. Rescoring and constraints
 * depend on the stops before, which that function cannot know. So this walks along its plan, and plans the rest
 * again wherever they change a position's scores.
 */
export function lookAhead(
  name: string,
  pickAll: (rows: Float32Array[], banned: number[]) => number[],
): RoutePicker {
  return {
    name,
    route(scorer, question) {
      const { query, constraints } = question;
      // What `noRepeat` bans stays banned, so the plan can allow for it.
      const passing = { ...question, constraints: constraints.filter((each) => each !== noRepeat) };
      const stops = [query.start];
      let plan: number[] = [];
      while (stops.length < query.length - 1) {
        const foreseen = scorer.ahead?.[stops.length - 1];
        const scores = allowedScores(scorer, passing, stops);
        const isForeseen = scores === foreseen || scores.every((score, poi) => score === foreseen?.[poi]);
        if (plan.length === 0 || !isForeseen) {
          const rows = [scores, ...(scorer.ahead?.slice(stops.length) ?? [])];
          plan = [...pickAll(rows, constraints.includes(noRepeat) ? followedBy(stops, query.end) : [])];
        }
        checkPick(name, plan[0], scores);
        stops.push(plan.shift() as number);
      }
      return followedBy(stops, query.end);
    },
  };
}
