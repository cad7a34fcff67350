import type { Limit } from "./constraints/limit";
import { refusalOf, tooFewAlternatives } from "./refusals";
import type { Outcome } from "./search/branch-and-bound";
import { loosened, type Plan, type Problem, problemOf } from "./search/problem";
import type { Steps } from "./steps";

export type Search = (problem: Problem) => Steps<Outcome>;

/** The problem of a plan that shares only so many of each rival's freely chosen visits. */
function unlike(problem: Problem, rivals: Plan[], mostShared: (free: number) => number): Problem {
  const quotas = rivals.map((rival) => {
    const free = new Set(rival.flat().map(({ poi }) => poi));
    for (const poi of problem.required) free.delete(poi);
    return { has: (poi: number) => free.has(poi), most: mostShared(free.size), isForPlan: true };
  });
  const limit: Limit = { name: "alternatives", describe: () => "alternatives", quotas };
  return problemOf(problem, [...problem.limits, limit]);
}

/** Adds to `known` until there are `count` plans. Each differs from the others in half its free visits or, failing that, in one. */
export function* plansOf(
  problem: Problem,
  strictly: Search,
  count: number,
  known: Plan[] = [],
): Steps<Plan[]> {
  const plans = [...known];
  const search: Search = function* (narrowed) {
    const outcome = yield* strictly(narrowed);
    const looser = !outcome.plan && loosened(narrowed);
    return looser ? yield* strictly(looser) : outcome;
  };
  if (plans.length === 0) {
    const { plan, isComplete } = yield* search(problem);
    if (!plan) throw yield* refusalOf(loosened(problem) ?? problem, isComplete);
    plans.push(plan);
  }
  while (plans.length < count) {
    let outcome = yield* search(unlike(problem, plans, (free) => Math.min(free - 1, Math.floor(free / 2))));
    if (!outcome.plan) outcome = yield* search(unlike(problem, plans, (free) => free - 1));
    if (!outcome.plan) throw tooFewAlternatives(plans.length, count, outcome.isComplete);
    plans.push(outcome.plan);
  }
  return plans;
}
