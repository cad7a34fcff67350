import type { Costs } from "./branch-and-bound";
import { type Candidate, minutesOf, type Plan, type Problem } from "./problem";

/** What makes a plan good: the worth of its visits, less a price for each minute that it takes. */
export interface Goal {
  worthOf(poi: number): number;
  minutePrice: number;
  /** True if the worths are the user's own, so that the last point is worth a long search. */
  isExacting?: boolean;
}

export const QUICKEST: Goal = { worthOf: () => 0, minutePrice: 1 };

const worthIn = (goal: Goal, plan: Plan): number =>
  plan.flat().reduce((sum, { poi }) => sum + goal.worthOf(poi), 0);

export function costOf(problem: Problem, goal: Goal, plan: Plan): number {
  const minutes = plan.reduce((sum, visits, day) => sum + minutesOf(problem, visits, day), 0);
  return goal.minutePrice * minutes - worthIn(goal, plan);
}

/** A draft's cost supposes that all its free slots go to the best places that are left. */
export function costsOf({ days, most }: Problem, goal: Goal, candidates: readonly Candidate[]): Costs {
  const { worthOf, minutePrice } = goal;
  const bestFirst = [...new Set(candidates.map(({ poi }) => poi))].sort((a, b) => worthOf(b) - worthOf(a));
  return {
    isByMinutes: true,
    after({ plan, earlier }) {
      const taken = new Set(plan.flat().map(({ poi }) => poi));
      const slots = most * (days - plan.length + 1) - plan[plan.length - 1].length;
      const best = bestFirst.filter((poi) => !taken.has(poi)).slice(0, slots);
      const hoped = best.reduce((sum, poi) => sum + worthOf(poi), worthIn(goal, plan));
      const weakest = worthOf(best[best.length - 1]);
      return ({ candidate, least }) =>
        minutePrice * (earlier + least) - hoped + Math.max(0, weakest - worthOf(candidate.poi));
    },
    of: ({ plan }, minutes) => minutePrice * minutes - worthIn(goal, plan),
  };
}
