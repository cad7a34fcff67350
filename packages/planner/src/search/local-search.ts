// Ruin and refill, with annealing: drop a run of stops, insert what fits best, and sometimes keep a worse plan.

import type { Random } from "@artrip/core";
import type { Steps } from "../steps";
import type { Goal } from "./goal";
import type { Candidate, Plan, Problem } from "./problem";
import { type Prices, refill, type Taste } from "./refill";
import { dropRun, ruinAnyhow } from "./ruin";
import {
  type Board,
  boardOf,
  feltMinutesIn,
  minutesIn,
  shortfallOf,
  type Tour,
  tourOf,
  visitsIn,
} from "./tours";

/**
 * For one day: the rounds and the work, in gaps tested, for each visit of the plan, and the most work in all.
 * Days compete for places, so their work grows as their number to the power of `growth`.
 * Searches that share their time together get no more than `mostSearches` would alone.
 */
const EFFORT = {
  usual: { roundsPerVisit: 25, workPerVisit: 1e5, work: 1e6, growth: 2, mostSearches: 8 },
  exacting: { roundsPerVisit: 300, workPerVisit: 7e5, work: 1.8e7, growth: 1.7, mostSearches: 1.5 },
};
/** No number of days gets more than this many times one day's work. */
const MOST_WORK_FACTOR = 30;
/** The temperature, as a share of a visit's mean worth. */
const HEAT = { first: 0.5, last: 0.05 };
/** An exacting search cools several times, since one cooling can settle in the wrong part of town or the wrong order. */
const PASSES = { oneDay: 6, severalDays: 3 };
/** Most rounds rank an insertion by its worth squared over its minutes. These shares of them do not. */
const ODDS = { ignoringWorth: 0.05, plainWorth: 0.25 };

/** A plan with what the search compares it by. */
interface State {
  tours: Tour[];
  shortfall: number;
  worth: number;
  minutes: number;
  visits: number;
}

function stateOf(board: Board, { worths, isImpatient }: Prices, tours: Tour[]): State {
  const state = { tours, shortfall: shortfallOf(board, tours), worth: 0, minutes: 0, visits: 0 };
  for (const tour of tours) {
    for (let at = 1; at <= visitsIn(tour); at++) state.worth += worths[tour.stops[at]];
    state.minutes += isImpatient ? feltMinutesIn(board, tour) : minutesIn(tour);
    state.visits += visitsIn(tour);
  }
  return state;
}

/** Each round ranks insertions a little differently, so that it can find what the others missed. */
function tasteOf(gains: Float64Array, weights: Float64Array, typicalMinutes: number, random: Random): Taste {
  const noise = random.uniform();
  const draw = random.uniform();
  const power = draw < ODDS.ignoringWorth ? 0 : draw < ODDS.ignoringWorth + ODDS.plainWorth ? 1 : 2;
  for (let candidate = 0; candidate < gains.length; candidate++) {
    const gain = gains[candidate];
    const luck = 1 - noise * random.uniform();
    weights[candidate] = (power === 0 ? 1 : power === 1 ? gain : gain * gain) * luck * luck;
  }
  return {
    weights,
    fixedMinutes: typicalMinutes * (1e-3 + random.uniform() ** 3),
    waitShare: 2 * random.uniform(),
  };
}

/** The best plan found among some candidates, if any keeps the limits. */
export function* localSearch(
  problem: Problem,
  candidates: readonly Candidate[],
  goal: Goal,
  random: Random,
): Steps<Plan | undefined> {
  const { days } = problem;
  const { minutePrice, isImpatient } = goal;
  const board = yield* boardOf(problem, candidates);
  const prices = {
    worths: Float64Array.from(candidates, ({ poi }) => goal.worthOf(poi)),
    minutePrice,
    isImpatient,
  };
  const most = prices.worths.reduce((a, b) => Math.max(a, b), 0) || 1;
  // What is left of a visit's worth once its stay is paid for, scaled so that its square is safe.
  const gains = prices.worths.map((worth, at) =>
    Math.max(1e-3, (worth - minutePrice * board.stays[at]) / most),
  );
  const weights = gains.map((gain) => gain * gain);
  const meritOf = ({ worth, minutes }: State) => worth - minutePrice * minutes;

  const empty = Array.from({ length: days }, (_, day) =>
    tourOf(board, day, [board.size - 2, board.size - 1]),
  );
  const greedy = empty.slice();
  let work = refill(board, greedy, prices, { weights, fixedMinutes: 1, waitShare: 0.5 });
  let current = stateOf(board, prices, greedy);
  let best = current;

  const effort = goal.isExacting ? EFFORT.exacting : EFFORT.usual;
  const share = Math.min(1, effort.mostSearches / (goal.searches ?? 1));
  const workFactor = share * Math.min(days ** effort.growth, MOST_WORK_FACTOR);
  const ruin = goal.isExacting ? ruinAnyhow : dropRun;
  const passes = goal.isExacting ? Math.ceil(share * (days === 1 ? PASSES.oneDay : PASSES.severalDays)) : 1;
  for (let round = 0, pass = 0, progress = 0; progress < 1; round++) {
    if (progress * passes >= pass + 1) {
      pass++;
      // One day is quick to build again from nothing. Several days, and the last pass, go on from the best plan.
      current = days === 1 && pass < passes - 1 ? stateOf(board, prices, empty) : best;
    }
    const visits = Math.max(1, current.visits);
    const typicalMinutes = Math.min(current.minutes / visits, 1e4) || 1;
    const tours = ruin(board, current.tours, random);
    const taste = tasteOf(gains, weights, typicalMinutes, random);
    // While a limit is broken, every other round looks only for what is quick.
    if (current.shortfall > 0 && round % 2 === 0) weights.set(weights.map(() => 1 + random.uniform()));
    work += refill(board, tours, prices, taste);
    const next = stateOf(board, prices, tours);

    const scale = Math.max(current.worth, minutePrice * current.minutes) / visits;
    const heat = scale * HEAT.first * (HEAT.last / HEAT.first) ** Math.max(0, progress * passes - pass);
    const isGoodEnough =
      current.shortfall > 0 || meritOf(next) > meritOf(current) + heat * Math.log(random.uniform());
    if (next.shortfall < current.shortfall || (next.shortfall === current.shortfall && isGoodEnough))
      current = next;
    if (next.shortfall < best.shortfall || (next.shortfall === 0 && meritOf(next) > meritOf(best)))
      best = next;

    const rounds = effort.roundsPerVisit * (best.visits + 2) * days * (best.shortfall > 0 ? 4 : 1);
    const mostWork = workFactor * Math.min(effort.work, effort.workPerVisit * (best.visits + 2));
    progress = Math.max(round / rounds, work / mostWork);
    yield;
  }
  if (best.shortfall > 0) return undefined;
  return best.tours.map(({ stops }) => stops.slice(1, -1).map((stop) => candidates[stop]));
}
