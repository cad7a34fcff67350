import { kindsIn } from "./place-kinds";
import {
  type Candidate,
  isInTime,
  keepsConstraints,
  minutesOf,
  type Plan,
  type Problem,
} from "./search/problem";

/** A stay may grow by its own length and this much more. */
const MOST_EXTRA_MINUTES = 30;
/** At a known kind of place, it grows no further than this many times the usual stay. */
const MOST_OF_USUAL = 1.75;
const ROUNDS = 8;
/** A timed visit, such as lunch, is moved past at most this many others. */
const FURTHEST_MOVE = 6;
/** A move must gain this many minutes of stay for each minute of travel or waiting that it adds. */
const IDLE_PRICE = 2;

function stretched(problem: Problem, planned: readonly Candidate[], day: number): Candidate[] {
  const visits = [...planned];
  const kinds = kindsIn(problem.pois);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, visit] of visits.entries()) {
      if (problem.pois[visit.poi].stayMinutes !== undefined) continue;
      const { stay } = planned[at];
      const extra = Math.min(
        stay + MOST_EXTRA_MINUTES,
        MOST_OF_USUAL * (kinds[visit.poi]?.stay ?? Infinity) - stay,
      );
      const longer = Math.floor(visit.stay + extra / ROUNDS);
      if (longer <= visit.stay) continue;
      visits[at] = visit.lasting(longer);
      if (!isInTime(problem, visits, day)) visits[at] = visit;
    }
  }
  return visits;
}

/**
 * The search plans with short stays, so it puts every sight before lunch to avoid a wait. That leaves the stays no
 * room to grow, and the afternoon empty. This tries each timed visit elsewhere in the order.
 */
function leisurely(problem: Problem, planned: Candidate[], day: number): Candidate[] {
  function tried(order: Candidate[]) {
    const visits = stretched(problem, order, day);
    const stays = visits.reduce((sum, { stay }) => sum + stay, 0);
    return { order, visits, merit: stays - IDLE_PRICE * (minutesOf(problem, visits, day) - stays) };
  }
  let best = tried(planned);
  for (const timed of planned.filter(({ isTimed }) => isTimed)) {
    const from = best.order.indexOf(timed);
    const others = best.order.filter((visit) => visit !== timed);
    for (
      let to = Math.min(others.length, from + FURTHEST_MOVE);
      to >= Math.max(0, from - FURTHEST_MOVE);
      to--
    ) {
      const order = [...others.slice(0, to), timed, ...others.slice(to)];
      const pois = order.map(({ poi }) => poi);
      if (!isInTime(problem, order, day) || !keepsConstraints(problem, pois)) continue;
      const moved = tried(order);
      if (moved.merit > best.merit) best = moved;
    }
  }
  return best.visits;
}

/**
 * Shares a day's spare time among its learned stays. A learned stay is the median of all outings, most of them
 * short, and someone who gives the same few places a whole day stays longer at each.
 */
export function lingering(problem: Problem, plan: Plan): Plan {
  return plan.map((visits, day) => leisurely(problem, visits, day));
}
