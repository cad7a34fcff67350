import type { Random } from "@artrip/core";
import type { Steps } from "../steps";
import { branchAndBound, type Outcome } from "./branch-and-bound";
import { costOf, costsOf, type Goal } from "./goal";
import { localSearch } from "./local-search";
import type { Problem } from "./problem";
import { shortlistOf } from "./shortlist";

/** With no more candidates than this, every plan is tried or ruled out. */
const MOST_FOR_EXACT = 10;
const EXACT = { toFind: 3e6, toImprove: 3e6 };
/** For a larger problem in which the local search found nothing: enough to show that many have no plan. */
const LAST_RESORT = { toFind: 3e5, toImprove: 3e4 };

/**
 * The plan that does best by a goal: by local search, and exactly where the problem is small.
 * With `wantsProof`, it tries briefly to show that a larger problem's plan is the best.
 */
export function* worthiest(problem: Problem, goal: Goal, random: Random, wantsProof = false): Steps<Outcome> {
  const { shortlist, isAll } = yield* shortlistOf(problem, goal);
  const isSmall = isAll && shortlist.length <= MOST_FOR_EXACT;
  // Before an exact search, the local one only supplies a plan to beat.
  const plan = yield* localSearch(
    problem,
    shortlist,
    isSmall ? { ...goal, isExacting: false } : goal,
    random,
  );
  const found = plan && { plan, cost: costOf(problem, goal, plan), isComplete: false };
  if (found && !isSmall && !wantsProof) return found;
  const candidates = isAll ? shortlist : problem.candidates();
  const costs = costsOf(problem, goal, candidates);
  return yield* branchAndBound(problem, candidates, costs, isSmall ? EXACT : LAST_RESORT, found);
}
