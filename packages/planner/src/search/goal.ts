import type { Costs } from "./branch-and-bound";
import { type Candidate, delayOf, minutesOf, type Plan, type Problem, passagesOf } from "./problem";

/** What makes a plan good: the worth of its visits, less a price for each minute that it takes. */
export interface Goal {
  worthOf(poi: number): number;
  minutePrice: number;
  /** True if the worths are the user's own, so that the last point is worth a long search. */
  isExacting?: boolean;
  /** How many searches share their time with this one, as a request's alternatives do. The default is 1. */
  searches?: number;
  /** True if a minute of waiting on the way costs more than any other. */
  isImpatient?: boolean;
}

export const QUICKEST: Goal = { worthOf: () => 0, minutePrice: 1 };

const worthIn = (goal: Goal, plan: Plan): number =>
  plan.flat().reduce((sum, { poi }) => sum + goal.worthOf(poi), 0);

/** A minute of waiting on the way counts for this many. */
const WAITING_MINUTE = 3;

/** A day's minutes as an impatient traveller feels them. `delay` is the part of its waits that leaving later saves. */
export const feltMinutes = (minutes: number, waits: number, delay: number): number =>
  minutes + (WAITING_MINUTE - 1) * (waits - delay);

const waitsOf = (problem: Problem, visits: readonly Candidate[], day: number): number =>
  passagesOf(problem, visits, day).reduce(
    (sum, { arrival, beginning }) => sum + (beginning > arrival ? beginning - arrival : 0),
    0,
  );

export function costOf(problem: Problem, goal: Goal, plan: Plan): number {
  const minutes = plan.reduce((sum, visits, day) => {
    const own = minutesOf(problem, visits, day);
    return (
      sum +
      (goal.isImpatient
        ? feltMinutes(own, waitsOf(problem, visits, day), delayOf(problem, visits, day))
        : own)
    );
  }, 0);
  return goal.minutePrice * minutes - worthIn(goal, plan);
}

/** A draft's cost supposes that all its free slots go to the best places that are left. */
export function costsOf(problem: Problem, goal: Goal, candidates: readonly Candidate[]): Costs {
  const { days, most } = problem;
  const { worthOf, minutePrice, isImpatient } = goal;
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
    of: ({ plan }, minutes) =>
      isImpatient ? costOf(problem, goal, plan) : minutePrice * minutes - worthIn(goal, plan),
  };
}
