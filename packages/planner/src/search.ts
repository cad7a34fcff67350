import type { Scorer } from "@artrip/core";
import { checkScores, logSumExp } from "@artrip/core/internal";
import { allowedAfter, meets, type Rule } from "./rule";

export interface Outcome {
  /** The best route found. */
  stops?: number[];
  cost: number;
  /** True if every route was tried or ruled out. */
  isComplete: boolean;
}

/** What a route has cost once `poi` follows its stops so far. It never falls as a route grows. */
type Costs = (stops: readonly number[], sofar: number) => (poi: number, leastMinutes: number) => number;

// Limits count stops considered and never seconds, so that one request always gets one answer.
const WORK_TO_FIND = 2e6;
const WORK_TO_IMPROVE = 3e4;
/** A model's scores cost about as much as considering this many stops. */
const WORK_PER_STEP = 30;

/** Depth-first branch and bound, cheapest stop first. */
function search(rule: Rule, costs: Costs): Outcome {
  const { start, end, length } = rule.demands.query;
  const outcome: Outcome = { cost: Infinity, isComplete: true };
  const stepWork = rule.usable.length + WORK_PER_STEP;
  let workLeft = WORK_TO_FIND + length * stepWork;

  function extend(stops: number[], sofar: number): void {
    if (stops.length === length - 1) {
      if (!meets(rule, [...stops, end], false)) return;
      if (!outcome.stops) workLeft = WORK_TO_IMPROVE;
      Object.assign(outcome, { stops: [...stops, end], cost: sofar });
      return;
    }
    workLeft -= stepWork;
    const allowed = allowedAfter(rule, stops);
    if (allowed.length === 0) return;
    const costOf = costs(stops, sofar);
    const options = allowed.map(({ poi, least }) => ({ poi, cost: costOf(poi, least) }));
    for (const { poi, cost } of options
      .filter((option) => option.cost < outcome.cost)
      .sort((a, b) => a.cost - b.cost)) {
      if (cost >= outcome.cost) return;
      outcome.isComplete &&= workLeft > 0;
      if (!outcome.isComplete) return;
      extend([...stops, poi], cost);
    }
  }
  extend([start], 0);
  return outcome;
}

/** The log-probability of each stop that could follow. */
export function logProbabilitiesAfter(model: Scorer, stops: readonly number[]): (poi: number) => number {
  const scores = model.scoresAfter(stops);
  checkScores("planTrip", scores, `position ${stops.length}`);
  const normaliser = logSumExp(scores);
  return (poi) => Math.min(0, scores[poi] - normaliser);
}

export function likeliest(rule: Rule, model: Scorer): Outcome {
  return search(rule, (stops, sofar) => {
    const logProbability = logProbabilitiesAfter(model, stops);
    return (poi) => sofar - logProbability(poi);
  });
}

/** Its cost is in minutes, if the rule has a bound. A stop that the model bans stays banned. */
export function quickest(rule: Rule, model: Scorer): Outcome {
  return search(rule, (stops) => {
    const scores = model.scoresAfter(stops);
    return (poi, leastMinutes) => (scores[poi] === -Infinity ? Infinity : leastMinutes);
  });
}
