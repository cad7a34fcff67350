import { createRandom } from "@artrip/core";
import { greatest } from "@artrip/core/internal";
import { firstChances, type Parts } from "./lattice";

/** Long trips get fewer draws, so that a query takes at most this many steps. */
const MOST_DRAW_WORK = 4e6;

/** The weights of one query's paths. */
export interface Paths {
  potentials: Parts<Float64Array>;
  /** From `waysAhead`: a row for each middle stop. */
  ahead: Float64Array[];
}

/** Writes each free candidate's weight as the stop after `previous` (-1 for the start), and returns their sum. */
export function nextWeights(
  { potentials, ahead }: Paths,
  step: number,
  previous: number,
  isFree: Uint8Array,
  out: Float64Array,
): number {
  const into = previous < 0 ? potentials.first : potentials.moves;
  const row = Math.max(0, previous) * out.length;
  const onward = ahead[step];
  let total = 0;
  for (let candidate = 0; candidate < out.length; candidate++) {
    out[candidate] = isFree[candidate] * into[row + candidate] * onward[candidate];
    total += out[candidate];
  }
  return total;
}

/** Draws paths with no repeat. It gives each candidate's share of their stops, and its mean position on them. */
function drawn(paths: Paths, mostDraws: number) {
  const [steps, size] = [paths.ahead.length, paths.ahead[0].length];
  // A fixed stream: the draws only estimate an expectation, and the answer should not vary.
  const random = createRandom(0);
  const [hits, positions, weights] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const isFree = new Uint8Array(size);
  const draws = steps === 1 ? 1 : Math.min(mostDraws, Math.ceil(MOST_DRAW_WORK / (size * steps)));
  for (let draw = 0; draw < draws; draw++) {
    isFree.fill(1);
    for (let step = 0, previous = -1; step < steps; step++) {
      const total = nextWeights(paths, step, previous, isFree, weights);
      // Counting every candidate's chance, and not only the one drawn, gives the same mean with less noise.
      let left = random.uniform() * total;
      const scale = 1 / total;
      for (let candidate = 0; candidate < size; candidate++) {
        const weight = weights[candidate];
        const chance = weight * scale;
        hits[candidate] += chance;
        positions[candidate] += step * chance;
        if (left >= 0 && weight > 0) previous = candidate;
        left -= weight;
      }
      isFree[previous] = 0;
    }
  }
  for (let candidate = 0; candidate < size; candidate++) {
    positions[candidate] /= hits[candidate];
    hits[candidate] /= draws * steps;
  }
  return { shares: hits, positions };
}

/**
 * Each candidate's expected share of a trip's middle stops, and its mean position among them.
 *
 * In a sparse log much of a real trip is spent at places that no shortlist holds, so a long chain of candidates
 * overrates those that cluster together. Paths of full length therefore count only for the share `wholePaths`, and
 * paths of one stop make up the rest.
 */
export function presenceOn(paths: Paths, { draws, wholePaths }: { draws: number; wholePaths: number }) {
  const { shares, positions } = drawn(paths, draws);
  const alone = firstChances(paths.potentials, paths.ahead[paths.ahead.length - 1]).chances;
  for (let at = 0; at < shares.length; at++)
    shares[at] = wholePaths * shares[at] + (1 - wholePaths) * alone[at];
  return { shares, positions };
}

/** The candidates with the greatest shares, in order of their mean positions. */
export function consensus({ shares, positions }: ReturnType<typeof presenceOn>, steps: number): number[] {
  return greatest(shares, steps).sort((a, b) => positions[a] - positions[b]);
}
