import { bannedBy } from "@artrip/core/internal";
import type { Steps } from "../steps";
import { boundOf } from "./bound";
import {
  type Candidate,
  earliestIn,
  keepsLimits,
  type Plan,
  type Problem,
  queryFor,
  TOLERANCE_MINUTES,
} from "./problem";

export interface Outcome {
  /** The best plan found. */
  plan?: Plan;
  cost: number;
  /** True if every plan was tried or ruled out. */
  isComplete: boolean;
}

/** A plan in the making. Its last day is still open. */
export interface Draft {
  plan: Plan;
  /** The index of the place where the traveller is. */
  here: number;
  /** The minute at which they can leave it. */
  now: number;
  /** The minutes of the days before. */
  earlier: number;
  /** No finished plan that begins like this one costs less. */
  cost: number;
}

/** A visit that may come next. */
export interface Option {
  candidate: Candidate;
  wait: number;
  departure: number;
  /** The fewest minutes that the day could take with it. */
  least: number;
}

/** What a search minimises. */
export interface Costs {
  /** The cost of a draft once an option follows it. */
  after(draft: Draft): (option: Option) => number;
  /** The cost of a finished plan, whose days take so many minutes in all. */
  of(draft: Draft, minutes: number): number;
  /** True if only the set of visits and the minutes matter, and not their order. */
  isByMinutes?: boolean;
}

/** Work is counted in visits considered and never in seconds, so that one request always gets one answer. */
export interface Effort {
  toFind: number;
  /** What is left once there is a plan. */
  toImprove: number;
}

/** Extending a draft, which may ask a model for scores, costs about as much as considering this many visits. */
const WORK_PER_DRAFT = 30;
/** Up to this many candidates, a set of them is the bits of a number. */
const MOST_BITS = 16;

/** Says whether a draft is outdone by an earlier one that made the same visits, to the same place, no later. */
function outdoneAmong(candidates: readonly Candidate[]): (draft: Draft) => boolean {
  const bitsOf = (visits: Candidate[]) =>
    visits.reduce((bits, visit) => bits | (1 << candidates.indexOf(visit)), 0);
  const seen = new Map<string, Draft>();
  return (draft) => {
    const { plan, here, now, earlier } = draft;
    const key = `${plan.length} ${bitsOf(plan.flat())} ${bitsOf(plan[plan.length - 1])} ${here}`;
    const other = seen.get(key);
    if (other && other.now <= now && other.earlier <= earlier) return true;
    seen.set(key, draft);
    return false;
  };
}

/** Lists what may follow a draft. It never leaves out a visit that leads to a valid plan. */
function optionsIn(
  problem: Problem,
  candidates: readonly Candidate[],
  costs: Costs,
): (draft: Draft) => Option[] {
  const { travel, quotas, budget, fewest, most, days, constraints, start, pois } = problem;
  const isTimed = budget < Number.MAX_VALUE || problem.own || costs.isByMinutes;
  const bound = isTimed ? boundOf(problem, [...new Set(candidates.map(({ poi }) => poi))]) : () => 0;

  return ({ plan, here, now }) => {
    const day = plan.length - 1;
    const [today, all] = [plan[day], plan.flat()];
    const room = most - today.length;
    if (room === 0) return [];
    const taken = new Set(all.map(({ poi }) => poi));
    // A constraint may look at the day's length, so it can judge a beginning only if that is fixed.
    for (const constraint of fewest === most ? constraints : []) {
      const stops = [start.poi, ...today.map(({ poi }) => poi)];
      for (const poi of bannedBy(constraint, queryFor(problem, most), stops, pois.keys())) taken.add(poi);
    }
    const [full, pressing]: number[][] = [[], []];
    for (const [index, quota] of quotas.entries()) {
      const count = (quota.isForPlan ? all : today).filter((visit) => visit.quotas.includes(index)).length;
      const roomLeft = room + (quota.isForPlan ? most * (days - 1 - day) : 0);
      const isOutOfReach =
        count < quota.least &&
        quota.during &&
        earliestIn(quota.during(day), now) > budget + TOLERANCE_MINUTES;
      if (isOutOfReach || quota.least - count > roomLeft) return [];
      if (quota.least - count === roomLeft) pressing.push(index);
      if (count >= quota.most) full.push(index);
    }
    const missing =
      day === days - 1 ? problem.required.filter((poi) => !all.some((visit) => visit.poi === poi)) : [];
    const visitsAfter = Math.max(0, fewest - today.length - 1);

    const options: Option[] = [];
    for (const candidate of candidates) {
      const { poi, stay, quotas: own } = candidate;
      if (taken.has(poi) || full.some((index) => own.includes(index))) continue;
      if (!pressing.every((index) => own.includes(index))) continue;
      const arrival = now + travel(here, poi);
      const rest = stay + bound(poi, visitsAfter, missing);
      // Opening hours are slow to read, so a place that is out of reach is dropped first.
      if (arrival + rest > budget + TOLERANCE_MINUTES) continue;
      const beginning = earliestIn(candidate.beginnings(day), arrival);
      if (beginning + rest > budget + TOLERANCE_MINUTES) continue;
      options.push({
        candidate,
        wait: beginning - arrival,
        departure: beginning + stay,
        least: beginning + rest,
      });
    }
    return options;
  };
}

/** Depth first, cheapest visit first. It returns only a plan that costs less than `known`, or else that one. */
export function* branchAndBound(
  problem: Problem,
  candidates: readonly Candidate[],
  costs: Costs,
  effort: Effort,
  known?: Outcome,
): Steps<Outcome> {
  const { start, end, days, budget, fewest, travel } = problem;
  const outcome: Outcome = { cost: Infinity, ...known, isComplete: true };
  const optionsAfter = optionsIn(problem, candidates, costs);
  const canCompare = costs.isByMinutes && problem.constraints.length === 0 && candidates.length <= MOST_BITS;
  const isOutdone = canCompare ? outdoneAmong(candidates) : () => false;
  const draftWork = candidates.length + WORK_PER_DRAFT;
  let workLeft = outcome.plan ? effort.toImprove : effort.toFind + (fewest + 2) * days * draftWork;

  function* endDay(draft: Draft): Steps<void> {
    const { plan, here, now, earlier } = draft;
    const minutes = now + travel(here, end.index);
    if (plan[plan.length - 1].length < fewest || minutes > budget + TOLERANCE_MINUTES) return;
    if (plan.length < days) {
      const quotas = problem.quotas.map((quota) => (quota.isForPlan ? { ...quota, least: 0 } : quota));
      if (keepsLimits({ ...problem, quotas }, plan))
        yield* extend({
          ...draft,
          plan: [...plan, []],
          here: start.index,
          now: 0,
          earlier: earlier + minutes,
        });
      return;
    }
    const cost = costs.of(draft, earlier + minutes);
    if (cost >= outcome.cost || !keepsLimits(problem, plan)) return;
    if (!outcome.plan) workLeft = effort.toImprove;
    Object.assign(outcome, { plan, cost });
  }

  function* extend(draft: Draft): Steps<void> {
    if (isOutdone(draft)) return;
    const today = draft.plan[draft.plan.length - 1];
    if (today.length < problem.most) {
      workLeft -= draftWork;
      yield;
      const options = optionsAfter(draft);
      const costOf = options.length > 0 ? costs.after(draft) : () => Infinity;
      const ranked = options
        .map((option) => ({ option, cost: costOf(option) }))
        .filter(({ cost }) => cost < outcome.cost)
        .sort((a, b) => a.cost - b.cost);
      for (const { option, cost } of ranked) {
        if (cost >= outcome.cost) break;
        outcome.isComplete &&= workLeft > 0;
        if (!outcome.isComplete) return;
        const plan = [...draft.plan.slice(0, -1), [...today, option.candidate]];
        yield* extend({
          plan,
          here: option.candidate.poi,
          now: option.departure,
          earlier: draft.earlier,
          cost,
        });
      }
    }
    yield* endDay(draft);
  }

  yield* extend({ plan: [[]], here: start.index, now: 0, earlier: 0, cost: 0 });
  return outcome;
}
