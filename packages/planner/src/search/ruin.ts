// The ways in which a round of the local search takes a plan apart. None changes the tours that it is given.

import type { Random } from "@artrip/core";
import { type Board, type Tour, tourOf, visitsIn } from "./tours";

const LONGEST_RUN = 10;
/** About how many other days lose stops in a round. */
const OTHER_DAYS = 1.5;
/** The shares of a long search's rounds that do something other than drop one run. */
const ODDS = { swappingEnds: 0.15, twoRuns: 0.4 };

/** Drops a run of visits from one day, and often from others the run that is nearest to it. */
export function dropRun(board: Board, tours: readonly Tour[], random: Random, longest = LONGEST_RUN): Tour[] {
  const { size, legs } = board;
  const first = tours[random.integer(tours.length)];
  const centre = first.stops[1 + random.integer(visitsIn(first))];
  return tours.map((tour) => {
    const visits = visitsIn(tour);
    if (visits === 0 || (tour !== first && random.uniform() * tours.length > OTHER_DAYS)) return tour;
    let nearest = 1;
    for (let at = 2; at <= visits; at++)
      if (legs[centre * size + tour.stops[at]] < legs[centre * size + tour.stops[nearest]]) nearest = at;
    if (tour === first) nearest = tour.stops.indexOf(centre);
    const count = 1 + random.integer(Math.min(visits, longest));
    const from = Math.max(1, Math.min(nearest - random.integer(count), visits + 1 - count));
    const stops = tour.stops.slice();
    stops.splice(from, count);
    return tourOf(board, tour.day, stops);
  });
}

/** A day up to its stop number `last`, and then as much of another day's end as it is in time for. */
function joined(board: Board, head: Tour, last: number, tail: Tour, next: number): Tour {
  const arrivalAt = (at: number) =>
    head.departures[last] + board.legs[head.stops[last] * board.size + tail.stops[at]];
  let from = next;
  while (from <= visitsIn(tail) && arrivalAt(from) > tail.deadlines[from]) from++;
  return tourOf(board, head.day, head.stops.slice(0, last + 1).concat(tail.stops.slice(from)));
}

/**
 * Two days exchange all that comes after some time, which is more than a refill could move.
 * The result can break a limit, such as hours that differ between the days, and then has a shortfall.
 */
function swapEnds(board: Board, tours: readonly Tour[], random: Random): Tour[] {
  const [one, other] = random.shuffled(tours);
  const cut = random.integer(visitsIn(one) + 1);
  let otherCut = 0;
  while (otherCut < visitsIn(other) && other.departures[otherCut + 1] <= one.departures[cut]) otherCut++;
  const swapped = tours.slice();
  swapped[one.day] = joined(board, one, cut, other, otherCut + 1);
  swapped[other.day] = joined(board, other, otherCut, one, cut + 1);
  return swapped;
}

/** Any of the ways, for a long search. Two runs let a visit move to another part of its day, or give its time to one there. */
export function ruinAnyhow(board: Board, tours: readonly Tour[], random: Random): Tour[] {
  const draw = random.uniform();
  if (draw < ODDS.swappingEnds && tours.length > 1) return swapEnds(board, tours, random);
  if (draw < 1 - ODDS.twoRuns) return dropRun(board, tours, random);
  return dropRun(board, dropRun(board, tours, random, LONGEST_RUN / 2), random, LONGEST_RUN / 2);
}
