// Any other request: with no end or no length, an end at coordinates, several days, stops already made, or scores.

import { createRandom } from "@artrip/core";
import { plansOf, type Search } from "./alternatives";
import { modelGoal } from "./appeal";
import { type CheckedRequest, checkRoom, usableCount } from "./checked-request";
import { lingering } from "./linger";
import { kindsIn } from "./place-kinds";
import { costOf, type Goal } from "./search/goal";
import type { Plan, Problem } from "./search/problem";
import { worthiest } from "./search/worthiest";
import type { Steps } from "./steps";
import { stopsIn } from "./time/stop-count";

/** With no log to go by, the model is asked about a trip with a visit for each of these. */
const MINUTES_PER_VISIT = 60;

/** Nobody spends hours at a statue, so where the kinds of place are known a day has a visit for each of these. */
const MOST_MINUTES_PER_VISIT = 80;

/** How many visits a day should have: as many as the log's travellers make in that time, and all that were asked for. */
function usualVisits({ planner, problem }: CheckedRequest): number {
  const { pois, start, end, days, budget, quotas, most } = problem;
  const { stopCount } = planner.timing;
  // The log's trips begin and end at places of interest, which a hotel or a return to the start is not.
  const ends = +(start.index === start.poi) + +(end.index === end.poi && end.poi !== start.poi);
  const knownShare = kindsIn(pois).filter(Boolean).length / pois.length;
  const toFill = Math.floor((knownShare * budget) / MOST_MINUTES_PER_VISIT);
  const usual = stopCount ? Math.max(1 + stopsIn(stopCount, budget) - ends, toFill) : most;
  // A lunch comes on top of the sights.
  const timed = quotas.filter((quota) => quota.during).length;
  const needed = quotas.reduce(
    (sum, { least, isForPlan }) => sum + Math.ceil(least / (isForPlan ? days : 1)),
    0,
  );
  // In a small town, the first days must not use up all the places.
  const share = Math.ceil(usableCount(problem) / days);
  return Math.min(most, Math.max(1, needed, Math.min(usual + timed, share)));
}

/** The plans that are worth most, by the user's scores if there are any, and else by the model. */
export function* answerOpenRequest(checked: CheckedRequest, scores?: Goal): Steps<Plan[]> {
  const { problem, asked } = checked;
  const { fewest, most, days, budget } = problem;
  checkRoom(problem);
  const usual = scores || fewest === most ? most : usualVisits(checked);
  const expected = Math.max(1, fewest, Math.min(usual, Math.round(budget / MINUTES_PER_VISIT)));
  const goal = scores ?? modelGoal(checked, days * expected);

  const count = asked.alternatives ?? 1;
  const search: Search = function* (narrowed) {
    // The best plan gets a whole search, and the others share their time.
    const isAlternative = narrowed.limits.some(({ name }) => name === "alternatives");
    const aim = isAlternative ? { ...goal, searches: count - 1 } : goal;
    const within = (bounds: Partial<Problem>) =>
      worthiest({ ...narrowed, ...bounds }, aim, createRandom(asked.seed ?? 0));
    const outcome = yield* within({ most: usual });
    // The usual number of visits is only a habit, so it gives way before a request is refused.
    if (!outcome.plan) return usual === most ? outcome : yield* within({});
    if (scores || most === 0 || outcome.plan.every((visits) => visits.length > 0)) return outcome;
    // A visit that is hardly worth its way is still better than an empty day.
    const filled = yield* within({ fewest: 1, most: usual });
    return filled.plan ? filled : outcome;
  };
  const plans = yield* plansOf(problem, search, count);
  plans.sort((a, b) => costOf(problem, goal, a) - costOf(problem, goal, b));
  // Only where the log's habit, and not the time, has set the number of visits is there time to spare.
  const hasSpareTime = usual < most && checked.planner.timing.stopCount;
  return hasSpareTime ? plans.map((plan) => lingering(problem, plan)) : plans;
}
