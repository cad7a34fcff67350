import { isInTime, type Plan, type Problem } from "./search/problem";

/** A stay may grow by its own length and this much more. */
const MOST_EXTRA_MINUTES = 30;
const ROUNDS = 8;

/**
 * Shares a day's spare time among its learned stays. A learned stay is the median of all outings, most of them
 * short, and someone who gives the same few places a whole day stays longer at each.
 */
export function lingering(problem: Problem, plan: Plan): Plan {
  const days = plan.map((visits) => [...visits]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [day, visits] of days.entries()) {
      for (const [at, visit] of visits.entries()) {
        if (problem.pois[visit.poi].stayMinutes !== undefined) continue;
        const longer = Math.floor(visit.stay + (plan[day][at].stay + MOST_EXTRA_MINUTES) / ROUNDS);
        visits[at] = visit.lasting(longer);
        if (!isInTime(problem, visits, day)) visits[at] = visit;
      }
    }
  }
  return days;
}
