import { type Constraint, MAX_STOPS, type Query } from "@artrip/core";
import { brokenBy, hasTests, listedIn } from "@artrip/core/internal";
import { type Limit, type Quota, type Spans, visitsAsked } from "../constraints/limit";
import type { Setting } from "../setting";
import { untilMidnight } from "../time/windows";

/** A visit that a plan could make. A POI is one candidate, and one more for each timed quota that it could meet. */
export interface Candidate {
  poi: number;
  stay: number;
  /** The quotas that it counts for, as indices. */
  quotas: number[];
  /** True if one of them has times. */
  isTimed: boolean;
  /** When it may begin on a day. */
  beginnings(day: number): Spans;
  /** The model's, given the visits before it, once it is part of a route that the model has scored. */
  probability?: number;
  /** The same visit with another stay. */
  lasting(minutes: number): Candidate;
}

/** Each day's visits, in order. */
export type Plan = Candidate[][];

/** All the limits of a request together: an orienteering problem with time windows. */
export interface Problem extends Setting {
  limits: readonly Limit[];
  /** The most minutes in a day. */
  budget: number;
  /** The fewest and the most visits in a day. */
  fewest: number;
  most: number;
  required: number[];
  barred: Set<number>;
  quotas: (Quota & { least: number; most: number })[];
  /** What only replaying a day can check, which is slower. */
  constraints: Constraint[];
  /** The visits that could be made to a POI. */
  candidatesAt(poi: number): Candidate[];
  /** Every visit that no limit bars. */
  candidates(): Candidate[];
}

/** Rounding must not refuse a plan that fits exactly. */
export const TOLERANCE_MINUTES = 1e-7;
const ANY_TIME: Spans = [0, Infinity];

function overlap(a: Spans, b: Spans): Spans {
  const both: number[] = [];
  for (let inA = 0; inA < a.length; inA += 2) {
    for (let inB = 0; inB < b.length; inB += 2) {
      const [from, to] = [Math.max(a[inA], b[inB]), Math.min(a[inA + 1], b[inB + 1])];
      if (from <= to) both.push(from, to);
    }
  }
  return both;
}

/** The earliest beginning at or after an arrival, or Infinity. */
export function earliestIn(spans: Spans, arrival: number): number {
  for (let at = 0; at < spans.length; at += 2)
    if (arrival <= spans[at + 1] + TOLERANCE_MINUTES) return Math.max(arrival, spans[at]);
  return Infinity;
}

/** The latest beginning at or before a deadline, or -Infinity. */
export function latestIn(spans: Spans, deadline: number): number {
  for (let at = spans.length - 2; at >= 0; at -= 2)
    if (deadline >= spans[at] - TOLERANCE_MINUTES) return Math.min(deadline, spans[at + 1]);
  return -Infinity;
}

/** Nobody waits overnight for a door to open. */
function before(midnight: number, spans: Spans): Spans {
  const tomorrow = spans.findIndex((minutes, at) => at % 2 === 0 && minutes >= midnight);
  return tomorrow < 0 ? spans : spans.slice(0, tomorrow);
}

export function problemOf(setting: Setting, limits: readonly Limit[]): Problem {
  const { pois, start, end, calendar, stayAt } = setting;
  const ends = { start: start.index, end: end.index };
  const barred = new Set([start.index, end.index]);
  for (const { exclude = [] } of limits) for (const poi of exclude) barred.add(poi);
  const required = listedIn(limits, "include", ends);
  const quotas = [
    ...(required.length > 0
      ? [{ has: (poi: number) => required.includes(poi), least: required.length, isForPlan: true }]
      : []),
    ...limits.flatMap((limit) => limit.quotas ?? []),
  ].map((quota: Quota) => ({ least: 0, most: Infinity, ...quota }));
  const quotaIndices = [...quotas.keys()];
  const visits = visitsAsked(limits);
  const timedIndices = quotaIndices.filter((index) => quotas[index].during);
  const midnights: number[] = [];

  function candidateAt(poi: number, timed?: number, stay = stayAt(poi)): Candidate {
    const byDay: Spans[] = [];
    function beginnings(day: number): Spans {
      const isAskedFor = timed !== undefined && quotas[timed].least > 0;
      midnights[day] ??= calendar ? untilMidnight(calendar, day) : Infinity;
      byDay[day] ??= limits.reduce(
        (spans, limit) => {
          const own = limit.beginnings?.(poi, day, stay, isAskedFor);
          return own ? overlap(spans, isAskedFor ? own : before(midnights[day], own)) : spans;
        },
        timed === undefined ? ANY_TIME : (quotas[timed].during?.(day) as Spans),
      );
      return byDay[day];
    }
    const counts = (index: number) => (quotas[index].during ? index === timed : quotas[index].has(poi));
    const lasting = (minutes: number) => candidateAt(poi, timed, minutes);
    return {
      poi,
      stay,
      quotas: quotaIndices.filter(counts),
      isTimed: timed !== undefined,
      beginnings,
      lasting,
    };
  }
  function candidatesAt(poi: number): Candidate[] {
    const timed = timedIndices
      .filter((index) => quotas[index].has(poi))
      .map((index) => candidateAt(poi, index));
    return limits.some((limit) => limit.isTimedOnly?.(poi)) ? timed : [candidateAt(poi), ...timed];
  }
  let all: Candidate[] | undefined;
  function candidates(): Candidate[] {
    all ??= [...pois.keys()].filter((poi) => !barred.has(poi)).flatMap(candidatesAt);
    return all;
  }
  // A spread with fields after it is many times slower, and every request comes through here.
  return Object.assign({}, setting, {
    limits,
    budget: Math.min(Number.MAX_VALUE, ...limits.map((limit) => limit.minutes ?? Infinity)),
    // A day that may end anywhere ends with a visit, so it needs one.
    fewest: visits ?? (end.place ? 0 : 1),
    most: visits ?? MAX_STOPS - 2,
    required,
    barred,
    quotas,
    constraints: limits.filter(hasTests).map(({ include, exclude, ...tests }) => tests),
    candidatesAt,
    candidates,
  });
}

/** The problem once its customs have given way, if it has any that do. */
export function loosened(problem: Problem): Problem | undefined {
  const { limits } = problem;
  if (!limits.some((limit) => limit.givesWayTo)) return undefined;
  return problemOf(
    problem,
    limits.flatMap((limit) => limit.givesWayTo ?? [limit]),
  );
}

/** One stop's times, in minutes since its day's start. */
export interface Passage {
  /** The leg that leads to it. */
  travel: number;
  arrival: number;
  beginning: number;
  departure: number;
}

/** The times of a day's visits and then of its end. They are Infinity from the first one that cannot be made. */
export function passagesOf(
  { start, end, travel }: Problem,
  visits: readonly Candidate[],
  day: number,
  delay = 0,
): Passage[] {
  let [here, departure] = [start.index, delay];
  return [...visits, undefined].map((visit) => {
    const next = visit?.poi ?? end.index;
    const leg = travel(here, next);
    const arrival = departure + leg;
    const beginning = visit ? earliestIn(visit.beginnings(day), arrival) : arrival;
    [here, departure] = [next, beginning + (visit?.stay ?? 0)];
    return { travel: leg, arrival, beginning, departure };
  });
}

export const minutesOf = (problem: Problem, visits: readonly Candidate[], day: number): number =>
  passagesOf(problem, visits, day)[visits.length].arrival;

/** How much later a day can start without ending later, since it would only wait. */
export function delayOf(problem: Problem, visits: readonly Candidate[], day: number): number {
  const passages = passagesOf(problem, visits, day);
  if (!passages.some(({ arrival, beginning }) => beginning > arrival)) return 0;
  const { arrival: finish, travel: lastLeg } = passages[visits.length];
  const latest = visits.reduceRight(
    (leaving, visit, at) => latestIn(visit.beginnings(day), leaving - visit.stay) - passages[at].travel,
    finish - lastLeg,
  );
  return latest > TOLERANCE_MINUTES ? latest : 0;
}

export const isInTime = (problem: Problem, visits: readonly Candidate[], day: number): boolean =>
  minutesOf(problem, visits, day) <= problem.budget + 2 * TOLERANCE_MINUTES;

/** How a day of so many visits is shown to a {@link Constraint}, which knows only POIs. */
export const queryFor = ({ start, end }: Problem, visits: number): Query => ({
  start: start.poi,
  end: end.poi,
  length: visits + 2,
});

/** Whether the constraints that are not built in accept a day's POIs. If it is not whole, what it must have can still come. */
export function keepsConstraints(problem: Problem, visits: readonly number[], isWhole = true): boolean {
  const { constraints, start, end, fewest } = problem;
  if (constraints.length === 0) return true;
  const tests = isWhole
    ? constraints
    : constraints.map((constraint) => ({ ...constraint, accepts: undefined }));
  const query = queryFor(problem, isWhole ? visits.length : Math.max(fewest, visits.length));
  return !brokenBy(tests, query, [start.poi, ...visits, end.poi]);
}

/** Whether a plan keeps every limit. Repeats are the caller's concern. */
export function keepsLimits(problem: Problem, plan: Plan): boolean {
  const { fewest, most, quotas, barred, start, end } = problem;
  const isAllowed = ({ poi }: Candidate) => !barred.has(poi) || poi === start.index || poi === end.index;
  const keepsDay = (visits: Candidate[], day: number) =>
    visits.every(isAllowed) &&
    visits.length >= fewest &&
    visits.length <= most &&
    isInTime(problem, visits, day) &&
    keepsConstraints(
      problem,
      visits.map(({ poi }) => poi),
    );
  const keepsQuota = (quota: Problem["quotas"][number], index: number) =>
    (quota.isForPlan ? [plan.flat()] : plan).every((visits) => {
      const count = new Set(visits.filter((visit) => visit.quotas.includes(index)).map(({ poi }) => poi))
        .size;
      return count >= quota.least && count <= quota.most;
    });
  return plan.every(keepsDay) && quotas.every(keepsQuota);
}
