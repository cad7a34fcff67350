// The local search's working copy of a plan. Its stops are indices into a shortlist, followed by the start and the end.

import type { Spans } from "../constraints/limit";
import type { Steps } from "../steps";
import { feltMinutes } from "./goal";
import {
  type Candidate,
  earliestIn,
  keepsConstraints,
  latestIn,
  type Problem,
  TOLERANCE_MINUTES,
} from "./problem";

/** A problem's numbers, laid out for speed. */
export interface Board {
  problem: Problem;
  candidates: readonly Candidate[];
  /** The candidates and the two ends. */
  size: number;
  /** `[size, size]` minutes. */
  legs: Float64Array;
  stays: Float64Array;
  /** `[days][size]` */
  beginnings: Spans[][];
  /** `[days, size]`: the first and the last of those beginnings, which rule out most gaps. */
  firstBeginnings: Float64Array;
  lastBeginnings: Float64Array;
  /** `[size]`: 1 for a candidate that counts for a quota which has a least. */
  mayBeUrgent: Uint8Array;
  /** Room for a refill's notes, since making it anew takes a good part of a round. */
  notes: {
    /** `[size]` */
    isTaken: Uint8Array;
    /** `[days, size]`: 1 where a day is known to have no gap for a candidate. */
    isTooFull: Uint8Array;
    /** `[size]`: starts with the candidates that may still fit. */
    hopeful: Int32Array;
  };
}

/** One day. Its two rows of times let an insertion be tested without going through the day again. */
export interface Tour {
  day: number;
  /** With both ends. */
  stops: number[];
  /** The earliest departure from each stop. At the end, that is the day's minutes. */
  departures: number[];
  /** The latest arrival at each stop that keeps the rest of the day in time. */
  deadlines: number[];
  /** How many of its visits count for each quota. */
  counts: number[];
}

export function* boardOf(problem: Problem, candidates: readonly Candidate[]): Steps<Board> {
  const { start, end, days, travel, own } = problem;
  const indices = [...candidates.map(({ poi }) => poi), start.index, end.index];
  const size = indices.length;
  const legs = new Float64Array(size * size);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++)
      legs[from * size + to] =
        to < from && !own ? legs[to * size + from] : travel(indices[from], indices[to]);
    yield;
  }
  const beginnings = Array.from({ length: days }, (_, day) => candidates.map((each) => each.beginnings(day)));
  const allSpans = beginnings.flatMap((ofDay) => [...ofDay, [], []]);
  return {
    problem,
    candidates,
    size,
    legs,
    stays: Float64Array.from([...candidates.map(({ stay }) => stay), 0, 0]),
    beginnings,
    firstBeginnings: new Float64Array(allSpans.map((spans) => spans.at(0) ?? Infinity)),
    lastBeginnings: new Float64Array(allSpans.map((spans) => spans.at(-1) ?? -Infinity)),
    mayBeUrgent: Uint8Array.from(
      candidates,
      ({ quotas }) => +quotas.some((at) => problem.quotas[at].least > 0),
    ),
    notes: {
      isTaken: new Uint8Array(size),
      isTooFull: new Uint8Array(days * size),
      hopeful: new Int32Array(size),
    },
  };
}

export function tourOf(board: Board, day: number, stops: number[]): Tour {
  const { size, legs, stays, problem, candidates } = board;
  const beginnings = board.beginnings[day];
  const last = stops.length - 1;
  const departures = new Array<number>(last + 1);
  const deadlines = new Array<number>(last + 1);
  const counts = problem.quotas.map(() => 0);
  departures[0] = 0;
  for (let at = 1; at <= last; at++) {
    const stop = stops[at];
    const arrival = departures[at - 1] + legs[stops[at - 1] * size + stop];
    departures[at] = at === last ? arrival : earliestIn(beginnings[stop], arrival) + stays[stop];
    if (at < last && counts.length > 0) for (const quota of candidates[stop].quotas) counts[quota]++;
  }
  deadlines[last] = problem.budget;
  for (let at = last - 1; at > 0; at--) {
    const stop = stops[at];
    deadlines[at] = latestIn(
      beginnings[stop],
      deadlines[at + 1] - legs[stop * size + stops[at + 1]] - stays[stop],
    );
  }
  return { day, stops, departures, deadlines, counts };
}

export const visitsIn = ({ stops }: Tour): number => stops.length - 2;
export const minutesIn = ({ departures }: Tour): number => departures[departures.length - 1];

/** See {@link feltMinutes}. */
export function feltMinutesIn({ size, legs, stays, beginnings }: Board, tour: Tour): number {
  const { stops, day } = tour;
  const minutes = minutesIn(tour);
  if (minutes === Infinity) return minutes;
  let [waits, latest] = [minutes, minutes];
  for (let at = stops.length - 2; at >= 0; at--) {
    const stop = stops[at];
    const spent = legs[stop * size + stops[at + 1]] + stays[stop];
    waits -= spent;
    latest = at > 0 ? latestIn(beginnings[day][stop], latest - spent) : latest - spent;
  }
  return feltMinutes(minutes, waits, Math.max(0, latest));
}

export const poisIn = ({ candidates }: Board, stops: readonly number[]): number[] =>
  stops.slice(1, -1).map((stop) => candidates[stop].poi);

/** With the user's own travel times, a day can become too long by losing a stop, or be so with none. */
export const isLate = ({ problem }: Board, tour: Tour): boolean =>
  minutesIn(tour) > problem.budget + 2 * TOLERANCE_MINUTES;

/** How many visits count for a quota, on a tour's day or in the whole plan as the quota says. */
export function countFor({ problem }: Board, tours: readonly Tour[], tour: Tour, quota: number): number {
  if (!problem.quotas[quota].isForPlan) return tour.counts[quota];
  let count = 0;
  for (const { counts } of tours) count += counts[quota];
  return count;
}

const distanceTo = (least: number, most: number, count: number): number =>
  Math.max(0, least - count, count - most);

/** How far a plan is from keeping its limits, roughly in visits. It is 0 if it keeps them. */
export function shortfallOf(board: Board, tours: readonly Tour[]): number {
  const { problem } = board;
  let shortfall = 0;
  for (const tour of tours) {
    shortfall +=
      distanceTo(problem.fewest, problem.most, visitsIn(tour)) +
      (isLate(board, tour) ? problem.fewest + 2 : 0);
    if (problem.constraints.length > 0 && !keepsConstraints(problem, poisIn(board, tour.stops))) shortfall++;
    problem.quotas.forEach(({ least, most, isForPlan }, quota) => {
      if (tour.day === 0 || !isForPlan)
        shortfall += distanceTo(least, most, countFor(board, tours, tour, quota));
    });
  }
  return shortfall;
}
