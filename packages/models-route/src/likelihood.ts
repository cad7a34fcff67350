import {
  type Lattice,
  normalise,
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
}

/** How often each part is used, on average over all paths, given the chance of each first stop. */
function expectedUses(
  { size, steps }: Lattice,
  { moves }: Parts<Float64Array>,
  ahead: Float64Array[],
  first: Float64Array,
) {
  const uses = { stops: first.slice(), first, last: first, moves: new Float64Array(moves.length) };
  for (let step = 1; step < steps; step++) {
    const [here, onward, next] = [uses.last, ahead[step], new Float64Array(size)];
    for (let from = 0; from < size; from++) {
      const row = from * size;
      let total = 0;
      for (let to = 0; to < size; to++) total += moves[row + to] * onward[to];
      const scale = here[from] / total;
      for (let to = 0; to < size; to++) {
        const flow = scale * moves[row + to] * onward[to];
        uses.moves[row + to] += flow;
        next[to] += flow;
      }
    }
    for (let to = 0; to < size; to++) uses.stops[to] += next[to];
    uses.last = next;
  }
  return { ...uses, last: uses.last.slice() };
}

/** The negative log-likelihood of a trip. Its gradient is added to `gradient`. */
export function surprise({ lattice, path }: Example, weights: Float64Array, gradient: Float64Array): number {
  const potentials = potentialsOf(lattice, weights);
  const { ahead, logScale } = waysAhead(lattice, potentials);
  const first = ahead[0].map((ways, candidate) => ways * potentials.first[candidate]);
  let loss = logScale + normalise(first);

  const uses = expectedUses(lattice, potentials, ahead, first);
  const taken: Parts<number[]> = {
    stops: path,
    first: path.slice(0, 1),
    last: path.slice(-1),
    moves: path.slice(1).map((to, step) => path[step] * lattice.size + to),
  };
  for (const part of PART_NAMES) {
    const [offset, width] = weightsOf(part);
    const rows = lattice.features[part];
    const excess = uses[part];
    for (const row of taken[part]) {
      loss -= Math.log(potentials[part][row]);
      excess[row] -= 1;
    }
    const slopes = new Float64Array(width);
    for (let row = 0, at = 0; row < excess.length; row++) {
      const times = excess[row];
      for (let column = 0; column < width; column++) slopes[column] += times * rows[at++];
    }
    for (let column = 0; column < width; column++) gradient[offset + column] += slopes[column];
  }
  return loss;
}
