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
  /** Its middle stops, as indices of candidates. */
  path: number[];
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
  { lattice, path, importance }: Example,
  weights: Float64Array,
  gradient: Float64Array,
): number {
  const potentials = potentialsOf(lattice, weights);
  const { ahead, logScale } = waysAhead(lattice, potentials);
  const first = firstChances(potentials, ahead[0]);
  let loss = logScale + first.logScale;

  const uses = expectedUses(potentials, ahead, first.chances);
  const taken: Parts<number[]> = {
    stops: path,
    first: path.slice(0, 1),
    last: path.slice(-1),
    moves: path.slice(1).map((to, step) => path[step] * lattice.size + to),
  };
  gradient.fill(0);
  for (const part of PART_NAMES) {
    const excess = uses[part];
    for (const row of taken[part]) {
      loss -= Math.log(potentials[part][row]);
      excess[row] -= 1;
    }
    addRows(gradient, ...weightsOf(part), lattice.features[part], excess);
  }
  for (let at = 0; at < gradient.length; at++) gradient[at] *= importance;
  return loss * importance;
}
