import { createRandom, type Query, type Scorer, type Wishes } from "@artrip/core";
import { candidatesFor, roughScores } from "./candidates";
import type { City } from "./features";
import { latticeOf, potentialsOf, waysAhead } from "./lattice";

const MOST_DRAWS = 1000;
/** Long trips get fewer draws, so that a query takes at most this many steps. */
const MOST_DRAW_WORK = 4e6;
/** Makes paths through a wanted stop so much likelier that the other stops are chosen to suit it. */
const INCLUDE_BOOST = 1e3;
/** How far below the least likely candidate the other POIs are scored, for a search that needs them. */
const OUTSIDER_GAP = 10;

/** Writes each candidate's weight as the stop after `previous` (-1 for the start), and returns their sum. */
type NextWeights = (step: number, previous: number, isFree: Uint8Array, out: Float64Array) => number;

/** Draws paths with no repeat, keeps the stops drawn most often and orders them by their mean position. */
function consensus(nextWeights: NextWeights, size: number, steps: number): number[] {
  // A fixed stream: the draws only estimate an expectation, and the answer should not vary.
  const random = createRandom(0);
  const [hits, positions, weights] = [0, 0, 0].map(() => new Float64Array(size));
  const isFree = new Uint8Array(size);
  const draws = steps === 1 ? 1 : Math.min(MOST_DRAWS, Math.ceil(MOST_DRAW_WORK / (size * steps)));
  for (let draw = 0; draw < draws; draw++) {
    isFree.fill(1);
    for (let step = 0, previous = -1; step < steps; step++) {
      const total = nextWeights(step, previous, isFree, weights);
      // Counting every candidate's chance, and not only the one drawn, gives the same mean with less noise.
      let left = random.uniform() * total;
      for (let candidate = 0; candidate < size; candidate++) {
        const weight = weights[candidate];
        hits[candidate] += weight / total;
        positions[candidate] += (step * weight) / total;
        if (left >= 0 && weight > 0) previous = candidate;
        left -= weight;
      }
      isFree[previous] = 0;
    }
  }
  const chosen = [...hits.keys()].sort((a, b) => hits[b] - hits[a]).slice(0, steps);
  return chosen.sort((a, b) => positions[a] / hits[a] - positions[b] / hits[b]);
}

export interface PathScorer extends Scorer {
  /** The route whose stops are on the most paths. */
  consensus(): number[];
}

/** The query must leave enough POIs for its length. */
export function pathsOf(city: City, weights: number[], query: Query, wishes: Wishes): PathScorer {
  const rough = roughScores(city, query);
  const highest = rough.reduce((a, b) => Math.max(a, b));
  const candidates = candidatesFor(rough, query, wishes);
  const lattice = latticeOf(city, query, candidates);
  const { size, steps } = lattice;
  const potentials = potentialsOf(lattice, weights);
  const { first, moves } = potentials;
  const { ahead } = waysAhead(lattice, potentials);

  const weightsGiven =
    (ways: Float64Array[]): NextWeights =>
    (step, previous, isFree, out) => {
      const into = previous < 0 ? first : moves;
      const row = Math.max(0, previous) * size;
      const onward = ways[step];
      let total = 0;
      for (let candidate = 0; candidate < size; candidate++) {
        out[candidate] = isFree[candidate] * into[row + candidate] * onward[candidate];
        total += out[candidate];
      }
      return total;
    };
  const nextWeights = weightsGiven(ahead);
  // The wanted stops are the first candidates.
  const stops = potentials.stops.map((value, candidate) =>
    candidate < wishes.include.length ? value * INCLUDE_BOOST : value,
  );
  const wished =
    wishes.include.length > 0
      ? weightsGiven(waysAhead(lattice, { ...potentials, stops }).ahead)
      : nextWeights;

  return {
    consensus: () => [
      query.start,
      ...consensus(wished, size, steps).map((candidate) => candidates[candidate]),
      query.end,
    ],
    scoresAfter(route) {
      const isFree = Uint8Array.from(candidates, (poi) => +!route.includes(poi));
      const own = new Float64Array(size);
      nextWeights(route.length - 1, candidates.indexOf(route[route.length - 1]), isFree, own);
      const floor =
        Math.log(own.reduce((least, weight) => (weight > 0 ? Math.min(least, weight) : least), 1)) -
        OUTSIDER_GAP;
      const scores = rough.map((score) => score - highest + floor);
      for (const [candidate, poi] of candidates.entries())
        if (own[candidate] > 0) scores[poi] = Math.log(own[candidate]);
      return scores;
    },
  };
}
