import type { Scorer } from "@artrip/core";
import { checkScores, logSumExp } from "@artrip/core/internal";
import type { Steps } from "../steps";
import { branchAndBound, type Outcome } from "./branch-and-bound";
import { type Candidate, type Problem, passagesOf } from "./problem";

const EFFORT = { toFind: 1e5, toImprove: 3e4 };
/** A traveller puts up with this much of a wait or a delay. Each as much again makes a route e times less likely. */
const PATIENCE_MINUTES = 15;

const impatience = (minutes: number): number => Math.max(0, minutes / PATIENCE_MINUTES - 1);

/** The model expects a leg to suit its distance, so one that the user's times make over twice as slow is news to it. */
const slowness = ({ own, travel, estimate }: Problem, from: number, to: number): number =>
  own ? impatience(travel(from, to) - 2 * estimate(from, to)) : 0;

/** What a route's waits and slow legs take from its log-probability. */
export function annoyanceOf(problem: Problem, visits: readonly Candidate[]): number {
  const stops = [problem.start.index, ...visits.map(({ poi }) => poi), problem.end.index];
  return passagesOf(problem, visits, 0).reduce(
    (sum, { arrival, beginning }, at) =>
      sum + impatience(beginning - arrival) + slowness(problem, stops[at], stops[at + 1]),
    0,
  );
}

/** The log-probability of each stop that could follow. */
function logProbabilitiesAfter(scorer: Scorer, stops: readonly number[]): (poi: number) => number {
  if (scorer.logProbabilitiesAfter) return scorer.logProbabilitiesAfter(stops);
  const scores = scorer.scoresAfter(stops);
  checkScores("recommend", scores, `position ${stops.length}`);
  const normaliser = logSumExp(scores);
  return (poi) => Math.min(0, scores[poi] - normaliser);
}

/** Of each visit, given those before it. */
export function logProbabilitiesAlong(
  { start }: Problem,
  scorer: Scorer,
  visits: readonly Candidate[],
): number[] {
  const stops = [start.poi, ...visits.map(({ poi }) => poi)];
  return visits.map(({ poi }, at) => logProbabilitiesAfter(scorer, stops.slice(0, at + 1))(poi));
}

/** The one-day route of a fixed length that the model finds likeliest, among those that keep the limits. */
export function likeliest(problem: Problem, scorer: Scorer): Steps<Outcome> {
  return branchAndBound(
    problem,
    problem.candidates(),
    {
      after({ plan, here, cost }) {
        const logProbability = logProbabilitiesAfter(scorer, [
          problem.start.poi,
          ...plan[0].map(({ poi }) => poi),
        ]);
        return ({ candidate: { poi }, wait }) =>
          cost - logProbability(poi) + impatience(wait) + slowness(problem, here, poi);
      },
      of: ({ here, cost }) => cost + slowness(problem, here, problem.end.index),
    },
    EFFORT,
  );
}
