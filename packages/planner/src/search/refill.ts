import { earliestIn, keepsConstraints, TOLERANCE_MINUTES } from "./problem";
import { type Board, countFor, isLate, poisIn, type Tour, tourOf, visitsIn } from "./tours";

/** How one refill ranks insertions: by a candidate's weight over the minutes that it adds. */
export interface Taste {
  weights: Float64Array;
  /** Added to every insertion's minutes. A large number makes the weights all that matters. */
  fixedMinutes: number;
  /** How much a minute of waiting counts among the minutes. */
  waitShare: number;
}

/** What a visit is worth, and what a minute costs, as in the goal. */
export interface Prices {
  worths: Float64Array;
  minutePrice: number;
  isImpatient?: boolean;
}

/** A visit that a quota still needs comes before any other. */
const URGENCY = 1e12;
/** Replaying a day for a constraint of the user's own costs about as much as testing so many gaps for each stop. */
const WORK_PER_REPLAYED_STOP = 100;

/** Where {@link cheapestGap} leaves its answer, since it runs too often to make an object. */
const found = { gap: 0, minutes: 0, work: 0 };

/** Finds the gap of a tour, after stop number `gap`, in which a candidate fits and adds the fewest minutes. */
function cheapestGap(board: Board, tour: Tour, candidate: number, waitShare: number): boolean {
  const { size, legs } = board;
  const { stops, departures, deadlines } = tour;
  const cell = tour.day * size + candidate;
  // Days only get fuller in a refill, so what did not fit is not tried again.
  if (board.notes.isTooFull[cell]) return false;
  const stay = board.stays[candidate];
  const soonestEnd = board.firstBeginnings[cell] + stay - TOLERANCE_MINUTES;
  const lastBeginning = board.lastBeginnings[cell] + TOLERANCE_MINUTES;
  const gaps = stops.length - 1;
  let least = Infinity;
  let gap = 0;
  while (gap < gaps && deadlines[gap + 1] < soonestEnd) gap++;
  for (; gap < gaps && departures[gap] <= lastBeginning; gap++) {
    const deadline = deadlines[gap + 1];
    const there = legs[stops[gap] * size + candidate];
    const onward = stay + legs[candidate * size + stops[gap + 1]];
    const arrival = departures[gap] + there;
    if (arrival + onward > deadline + TOLERANCE_MINUTES) continue;
    const beginning = earliestIn(board.beginnings[tour.day][candidate], arrival);
    if (beginning + onward > deadline + TOLERANCE_MINUTES) continue;
    const detour = there + onward - legs[stops[gap] * size + stops[gap + 1]];
    const minutes = Math.max(0, detour) + waitShare * (beginning - arrival);
    if (minutes >= least) continue;
    least = minutes;
    found.gap = gap;
  }
  found.minutes = least;
  found.work += gap + 4;
  if (least === Infinity) board.notes.isTooFull[cell] = 1;
  return least < Infinity;
}

/** -1 if a quota has no room for the candidate on this day, 1 if one still needs it, and else 0. */
function standing(board: Board, tours: readonly Tour[], tour: Tour, candidate: number): number {
  let result = 0;
  for (const index of board.candidates[candidate].quotas) {
    const count = countFor(board, tours, tour, index);
    if (count >= board.problem.quotas[index].most) return -1;
    if (count < board.problem.quotas[index].least) result = 1;
  }
  return result;
}

/** Whether the user's own constraints allow each visit after those before it. */
function isAllowedSoFar(board: Board, stops: readonly number[]): boolean {
  const { problem } = board;
  if (problem.constraints.length === 0) return true;
  found.work += WORK_PER_REPLAYED_STOP * stops.length;
  return keepsConstraints(problem, poisIn(board, stops), false);
}

/** Makes the best insertion again and again, until none fits or is worth its minutes. It returns the work done. */
export function refill(board: Board, tours: Tour[], { worths, minutePrice }: Prices, taste: Taste): number {
  const { candidates, problem, stays } = board;
  const { weights, fixedMinutes, waitShare } = taste;
  const isFull = (tour: Tour) => visitsIn(tour) >= problem.most;
  const isWanting = (tour: Tour) => visitsIn(tour) < problem.fewest || isLate(board, tour);
  const hasQuotas = problem.quotas.length > 0;
  const { isTaken, isTooFull, hopeful } = board.notes;
  isTaken.fill(0);
  isTooFull.fill(0);
  for (const { stops } of tours) for (let at = 1; at < stops.length - 1; at++) isTaken[stops[at]] = 1;
  // Only a timed quota makes two candidates of one POI.
  const takenPois = hasQuotas ? new Set(tours.flatMap(({ stops }) => poisIn(board, stops))) : undefined;
  let hopefuls = 0;
  for (let candidate = 0; candidate < candidates.length; candidate++)
    if (!isTaken[candidate]) hopeful[hopefuls++] = candidate;
  found.work = 4 * candidates.length;

  for (;;) {
    if (tours.every(isFull)) return found.work + hopefuls;
    let bestRank = -1;
    let best = -1;
    let bestDay = 0;
    let bestGap = 0;
    let kept = 0;
    for (let at = 0; at < hopefuls; at++) {
      const candidate = hopeful[at];
      if (isTaken[candidate] || takenPois?.has(candidates[candidate].poi)) continue;
      // A visit adds at least its stay, so one that would lose even then is left for later.
      const isOutranked =
        !board.mayBeUrgent[candidate] && weights[candidate] <= bestRank * (stays[candidate] + fixedMinutes);
      let fits = isOutranked;
      for (let day = 0; day < tours.length && !isOutranked; day++) {
        const tour = tours[day];
        if (isFull(tour)) continue;
        const need = hasQuotas ? standing(board, tours, tour, candidate) : 0;
        if (need < 0 || !cheapestGap(board, tour, candidate, waitShare)) continue;
        fits = true;
        if (need === 0 && worths[candidate] <= minutePrice * found.minutes && !isWanting(tour)) continue;
        const rank = ((need > 0 ? URGENCY : 1) * weights[candidate]) / (found.minutes + fixedMinutes);
        if (rank <= bestRank) continue;
        bestRank = rank;
        best = candidate;
        bestDay = day;
        bestGap = found.gap;
      }
      if (fits) hopeful[kept++] = candidate;
    }
    found.work += hopefuls;
    if (best < 0) return found.work;
    hopefuls = kept;
    isTaken[best] = 1;
    const stops = tours[bestDay].stops.slice();
    stops.splice(bestGap + 1, 0, best);
    if (!isAllowedSoFar(board, stops)) continue;
    takenPois?.add(candidates[best].poi);
    tours[bestDay] = tourOf(board, bestDay, stops);
    found.work += 4 * stops.length;
  }
}
