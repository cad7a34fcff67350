import { solve } from "@artrip/core/internal";

/** One term of a sum. It returns its value at a point, and writes its gradient there. */
export type Term = (point: Float64Array, gradient: Float64Array) => number;

const MOST_STEPS = 30;
const MOST_HALVINGS = 8;

/** What to minimise: the terms' sum, plus `penalty / 2` times the squared distance from `centre`. */
export interface Minimisation {
  terms: readonly Term[];
  centre: Float64Array;
  penalty: number;
  /** The descent ends once a step promises less than this. */
  enough: number;
}

function survey({ terms, centre, penalty }: Minimisation, point: Float64Array) {
  const size = point.length;
  const gradient = point.map((value, at) => penalty * (value - centre[at]));
  let value = gradient.reduce((sum, slope) => sum + slope ** 2 / (2 * penalty), 0);
  const curvature = new Float64Array(size * size);
  for (let at = 0; at < size; at++) curvature[at * size + at] = penalty;
  const own = new Float64Array(size);
  for (const term of terms) {
    value += term(point, own);
    for (let row = 0; row < size; row++) {
      gradient[row] += own[row];
      for (let at = row; at < size; at++) curvature[row * size + at] += own[row] * own[at];
    }
  }
  const step = solve(curvature, gradient.slice());
  return { value, step, promise: step.reduce((sum, part, at) => sum + (part * gradient[at]) / 2, 0) };
}

/**
 * Minimises a sum of negative log-likelihoods from `centre`, by Newton steps in which the outer products of the terms'
 * gradients stand for the curvature (Berndt, Hall, Hall and Hausman's method). From a good start it needs only a few.
 * It yields each better point, so that the caller can pause or stop.
 */
export function* descend(minimisation: Minimisation): Generator<Float64Array> {
  let point = minimisation.centre;
  let here = survey(minimisation, point);
  for (let steps = 0, halvings = 0; steps < MOST_STEPS && halvings < MOST_HALVINGS; steps++) {
    const next = point.map((value, at) => value - here.step[at] / 2 ** halvings);
    // So short a step is safe, and is not worth a pass over the terms to check.
    if (here.promise < minimisation.enough) return yield next;
    const there = survey(minimisation, next);
    if (there.value < here.value) [point, here, halvings] = [next, there, 0];
    else halvings++;
    yield point;
  }
}
