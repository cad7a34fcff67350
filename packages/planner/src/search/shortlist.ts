import type { Steps } from "../steps";
import type { Goal } from "./goal";
import { type Candidate, earliestIn, type Problem, TOLERANCE_MINUTES } from "./problem";

/** How many places each ranking adds for every visit that a plan may make, and at least. */
const PER_VISIT = 8;
const FEWEST = { usual: 30, exacting: 150 };
/** The local search keeps a table of the minutes between all of them. */
const MOST = 600;
const SPARE = 20;

interface Entry {
  candidate: Candidate;
  /** The legs from the start and to the end. */
  out: number;
  back: number;
  /** About what it would add to a day, and what it is worth after paying for that. */
  minutes: number;
  worth: number;
}

/**
 * The candidates that the local search works with: the worthiest, the worthiest for their time, the quickest, and some
 * for each quota. In a small town that is all those that can be reached while they are open.
 */
export function* shortlistOf(
  problem: Problem,
  goal: Goal,
): Steps<{ shortlist: Candidate[]; isAll: boolean }> {
  const { start, end, travel, isMetric, budget, days, most, quotas } = problem;
  const direct = Math.min(budget, travel(start.index, end.index));
  const reachable: Entry[] = [];
  for (const candidate of problem.candidates()) {
    const { poi, stay } = candidate;
    const [out, back] = [travel(start.index, poi), travel(poi, end.index)];
    if ((isMetric ? out + back : 0) + stay > budget + TOLERANCE_MINUTES) continue;
    // Among other visits, one costs only a part of the detour that it would need alone.
    const minutes = Math.min(Number.MAX_VALUE, stay + Math.max(0, out + back - direct) / 4);
    reachable.push({ candidate, out, back, minutes, worth: goal.worthOf(poi) - goal.minutePrice * minutes });
  }
  const isOpen = ({ candidate, out, back }: Entry) =>
    Array.from({ length: days }).some((_, day) => {
      const beginning = earliestIn(candidate.beginnings(day), isMetric ? out : 0);
      return beginning + candidate.stay + (isMetric ? back : 0) <= budget + TOLERANCE_MINUTES;
    });

  const chosen = new Set<Candidate>();
  let isAll = false;
  function* take(count: number, entries: Entry[], rank: (entry: Entry) => number): Steps<void> {
    let taken = 0;
    for (const entry of entries.sort((a, b) => rank(b) - rank(a))) {
      if (taken >= count) return;
      if (!chosen.has(entry.candidate)) yield;
      if (!isOpen(entry)) continue;
      chosen.add(entry.candidate);
      taken++;
    }
    isAll ||= entries === reachable;
  }

  const typical = reachable.reduce((sum, { candidate }) => sum + candidate.stay, 0) / reachable.length;
  const visits = days * Math.min(most, budget / (typical || 1));
  const count = Math.min(
    MOST,
    Math.max(goal.isExacting ? FEWEST.exacting : FEWEST.usual, PER_VISIT * visits),
  );
  // A day has room for one lunch, however many restaurants are worth more than its sights.
  const hasTimed = reachable.length > count && quotas.some(({ during }) => during);
  const untimed = hasTimed ? reachable.filter(({ candidate }) => !candidate.isTimed) : reachable;
  yield* take(Math.max(count, days * problem.fewest), untimed, ({ worth }) => worth);
  if (isAll) return { shortlist: [...chosen], isAll };
  yield* take(count, untimed, ({ worth, minutes }) => worth / (minutes + 1));
  yield* take(SPARE + days * problem.fewest, untimed, ({ minutes }) => -minutes);
  for (const [index, quota] of quotas.entries()) {
    // Where a quota has a least or times, its members are needed; where it has only a most, the others are.
    const needsMembers = quota.least > 0 || quota.during !== undefined;
    const isUseful = (candidate: Candidate) => candidate.quotas.includes(index) === needsMembers;
    if (!needsMembers && [...chosen].filter(isUseful).length >= count / 2) continue;
    const useful = (needsMembers ? reachable : untimed).filter(({ candidate }) => isUseful(candidate));
    yield* take(SPARE + days * Math.max(1, quota.least), useful, ({ worth }) => worth);
    yield* take(SPARE / 2, useful, ({ minutes }) => -minutes);
  }
  return { shortlist: [...chosen], isAll };
}
