/** Returns the value at a point, and adds the gradient there to its second argument. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 30;
const MOST_ITERATIONS = 100;
const MOST_HALVINGS = 30;
/** A step must gain this share of what its slope promised. */
const SUFFICIENT_DECREASE = 1e-4;
const RELATIVE_TOLERANCE = 1e-5;

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((sum, value, at) => sum + value * b[at], 0);
const plus = (a: Float64Array, scale: number, b: Float64Array): Float64Array =>
  a.map((value, at) => value + scale * b[at]);

/** A past step, and the change in the gradient that came with it. Newest first. */
type Memory = { step: Float64Array; change: Float64Array; curvature: number }[];

/** The two-loop recursion: the gradient times the inverse Hessian that the memory implies. */
function newtonStep(gradient: Float64Array, memory: Memory): Float64Array {
  let direction = gradient;
  const shares = memory.map(({ step, change, curvature }) => {
    const share = dot(step, direction) / curvature;
    direction = plus(direction, -share, change);
    return share;
  });
  const [newest] = memory;
  const scale = newest
    ? newest.curvature / dot(newest.change, newest.change)
    : 1 / (1 + Math.hypot(...gradient));
  direction = direction.map((value) => value * scale);
  for (let age = memory.length - 1; age >= 0; age--) {
    const { step, change, curvature } = memory[age];
    direction = plus(direction, shares[age] - dot(change, direction) / curvature, step);
  }
  return direction;
}

/** Minimises a convex function by L-BFGS. It yields each better point, so that the caller can pause or stop. */
export function* descend(objective: Objective, start: Float64Array): Generator<Float64Array> {
  function evaluate(point: Float64Array) {
    const gradient = new Float64Array(point.length);
    return { point, value: objective(point, gradient), gradient };
  }
  const memory: Memory = [];
  let here = evaluate(start);
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const direction = newtonStep(here.gradient, memory);
    const promised = dot(direction, here.gradient);
    let next = evaluate(plus(here.point, -1, direction));
    for (
      let halvings = 1;
      !(next.value <= here.value - SUFFICIENT_DECREASE * promised * 2 ** (1 - halvings));
      halvings++
    ) {
      if (halvings > MOST_HALVINGS) return;
      next = evaluate(plus(here.point, -(2 ** -halvings), direction));
    }
    yield next.point;
    if (here.value - next.value <= RELATIVE_TOLERANCE * Math.abs(next.value)) return;
    const [step, change] = [plus(next.point, -1, here.point), plus(next.gradient, -1, here.gradient)];
    if (dot(step, change) > 0) memory.unshift({ step, change, curvature: dot(step, change) });
    memory.splice(MEMORY);
    here = next;
  }
}
