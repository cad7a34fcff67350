import {
  expectedUses,
  firstChances,
  type Lattice,
  PART_NAMES,
  type Parts,
  potentialsOf,
  waysAhead,
  weightsOf,
} from "./lattice";

/** A real trip among the paths that it could have taken. */
export interface Example {
  lattice: Lattice;
  /** Its middle stops, as indices of candidates: all on one path, or each on a path of its own. */
  paths: number[][];
  /** How much it counts. */
  importance: number;
}

function addRows(
  gradient: Float64Array,
  offset: number,
  width: number,
  rows: Float32Array,
  times: Float64Array,
): void {
  for (let column = 0; column < width; column++) {
    let slope = 0;
    for (let row = 0; row < times.length; row++) slope += times[row] * rows[row * width + column];
    gradient[offset + column] += slope;
  }
}

/** The negative log-likelihood of a trip, times its importance. Its gradient is written to `gradient`. */
export function surprise(
  { lattice, paths, importance }: Example,
  weights: Float64Array,
  gradient: Float64Array,
): number {
  const potentials = potentialsOf(lattice, weights);
  const { ahead, logScale } = waysAhead(lattice, potentials);
  const first = firstChances(potentials, ahead[0]);
  let loss = paths.length * (logScale + first.logScale);

  const uses = expectedUses(potentials, ahead, first.chances);
  const taken: Parts<number[]> = {
    stops: paths.flat(),
    first: paths.map((path) => path[0]),
    last: paths.map((path) => path[path.length - 1]),
    moves: paths.flatMap((path) => path.slice(1).map((to, step) => path[step] * lattice.size + to)),
  };
  gradient.fill(0);
  for (const part of PART_NAMES) {
    const excess = uses[part];
    for (const row of taken[part]) {
      loss -= Math.log(potentials[part][row]);
      excess[row] -= 1 / paths.length;
    }
    addRows(gradient, ...weightsOf(part), lattice.features[part], excess);
  }
  for (let at = 0; at < gradient.length; at++) gradient[at] *= importance * paths.length;
  return loss * importance;
}
