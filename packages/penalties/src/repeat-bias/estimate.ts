import { solve } from "@artrip/core/internal";
import { BANDS, COUNTS, DISTANCES, LEAST_LOG_LIFT, type Past, SLOPES } from "./bias";

/** The weight of a prior that pulls each step and slope towards 0. It keeps the bias finite where no id ever recurs. */
const PRIOR = 0.25;
/** With more choices than this, a sample of them gives the first guess. */
const MANY_CHOICES = 8000;
/** A cell is a band of recency, with a band of frequency or none. */
const CELLS_PER_BAND = COUNTS.length + 1;
const CELLS = DISTANCES.length * CELLS_PER_BAND;

/** One real choice of a next id, reduced to what the bias can change. Its size does not depend on the number of ids. */
export interface Choice {
  /** For each id of the history: its cell, its log lift and its log count. */
  seen: Float32Array;
  /** The sum of the other ids' lifts. */
  unseen: number;
  /** Where in `seen` the id that came next begins, or a negative number if it was new. */
  taken: number;
  logDistinct: number;
  logRepeats: number;
}

/** `logLiftOf` gives the logarithm of the model's chance of an id times `idCount`. `unseenChance` is that of all new ids. */
export function choiceOf(
  { standings, logDistinct, logRepeats }: Past,
  next: number,
  idCount: number,
  logLiftOf: (id: number) => number,
  unseenChance: number,
): Choice {
  const seen = new Float32Array(3 * standings.length);
  standings.forEach(({ id, recencyBand, frequencyBand, logCount }, at) => {
    seen[3 * at] = recencyBand * CELLS_PER_BAND + frequencyBand + 1;
    seen[3 * at + 1] = logLiftOf(id);
    seen[3 * at + 2] = logCount;
  });
  const taken = 3 * standings.findIndex(({ id }) => id === next);
  return { seen, unseen: idCount * Math.max(unseenChance, Number.EPSILON), taken, logDistinct, logRepeats };
}

const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => first + at);
const stepsOfCell = (cell: number): number[] => [
  ...range(0, Math.floor(cell / CELLS_PER_BAND) + 1),
  ...range(DISTANCES.length, cell % CELLS_PER_BAND),
];

/** What multiplies a cell's steps, and then each slope. */
const TERMS = 1 + SLOPES.length;

/** Adds `share` times the product of each two of the terms 1, a, b, c and d to the lower half of a cell's table. */
function addProducts(
  products: Float64Array,
  cell: number,
  share: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const first = cell * TERMS * TERMS;
  const addRow = (row: number, part: number) => {
    const at = first + row * TERMS;
    products[at] += part;
    if (row > 0) products[at + 1] += part * a;
    if (row > 1) products[at + 2] += part * b;
    if (row > 2) products[at + 3] += part * c;
    if (row > 3) products[at + 4] += part * d;
  };
  addRow(0, share);
  addRow(1, share * a);
  addRow(2, share * b);
  addRow(3, share * c);
  addRow(4, share * d);
}

/** The cross-entropy of the choices plus the prior, up to a constant, with its first and second derivatives. */
function objective(choices: Choice[], values: number[]) {
  const size = values.length;
  const [liftSlope = 0, countSlope = 0, distinctSlope = 0, repeatsSlope = 0] = values.slice(BANDS);
  const cellSteps = range(0, CELLS).map(stepsOfCell);
  const cellBias = Float64Array.from(cellSteps, (steps) =>
    steps.reduce((sum, step) => sum + values[step], 0),
  );

  let loss = (PRIOR / 2) * values.reduce((sum, value) => sum + value * value, 0);
  const gradient = Float64Array.from(values, (value) => PRIOR * value);
  const curvature = new Float64Array(size * size);
  // Ids of one cell share their steps, so the products of their terms are summed by cell, and spread out at the end.
  const products = new Float64Array(CELLS * TERMS * TERMS);
  const odds = new Float64Array(choices.reduce((most, { seen }) => Math.max(most, seen.length), 0));
  const mean = new Float64Array(BANDS + SLOPES.length);

  for (const { seen, unseen, taken, logDistinct, logRepeats } of choices) {
    const shared = distinctSlope * logDistinct + repeatsSlope * logRepeats;
    let total = unseen;
    for (let at = 0; at < seen.length; at += 3) {
      const own = liftSlope * Math.max(seen[at + 1], LEAST_LOG_LIFT) + countSlope * seen[at + 2];
      const offset = cellBias[seen[at] | 0] + own + shared;
      odds[at] = Math.exp(seen[at + 1] + offset);
      total += odds[at];
      if (at === taken) loss -= offset;
    }
    loss += Math.log(total);

    // An id's share goes to its own bands, and from there to the steps that lead up to them.
    mean.fill(0);
    let [held, lifts, counts] = [0, 0, 0];
    for (let at = 0; at < seen.length; at += 3) {
      const cell = seen[at] | 0;
      const share = odds[at] / total;
      const lift = Math.max(seen[at + 1], LEAST_LOG_LIFT);
      const count = seen[at + 2];
      held += share;
      lifts += share * lift;
      counts += share * count;
      mean[(cell / CELLS_PER_BAND) | 0] += share;
      if (cell % CELLS_PER_BAND > 0) mean[DISTANCES.length + (cell % CELLS_PER_BAND) - 1] += share;
      addProducts(products, cell, share, lift, count, logDistinct, logRepeats);
      if (at !== taken) continue;
      for (const step of cellSteps[cell]) gradient[step]--;
      const measures = [lift, count, logDistinct, logRepeats];
      for (let slope = BANDS; slope < size; slope++) gradient[slope] -= measures[slope - BANDS];
    }
    for (let step = BANDS - 1; step > 0; step--) if (step !== DISTANCES.length) mean[step - 1] += mean[step];
    mean.set([lifts, counts, held * logDistinct, held * logRepeats], BANDS);
    for (let row = 0; row < size; row++) {
      gradient[row] += mean[row];
      for (let column = 0; column < size; column++)
        curvature[row * size + column] -= mean[row] * mean[column];
    }
  }

  const termOf = (value: number) => Math.max(0, value - BANDS + 1);
  for (const [cell, steps] of cellSteps.entries()) {
    const used = [...steps, ...range(BANDS, size - BANDS)];
    for (const row of used) {
      for (const column of used) {
        const [low, high] = [termOf(Math.min(row, column)), termOf(Math.max(row, column))];
        curvature[row * size + column] += products[(cell * TERMS + high) * TERMS + low];
      }
    }
  }
  for (let at = 0; at < size; at++) curvature[at * size + at] += PRIOR;
  return { loss, gradient, curvature };
}

/**
 * The steps, and if `size` has room for them the slopes, that make the choices likeliest, by Newton's method.
 * The loss is convex, so there is one answer.
 */
export function likeliestSteps(choices: Choice[], size = BANDS + SLOPES.length): number[] {
  const sample = choices.length > MANY_CHOICES && choices.filter((_, at) => at % 13 === 0);
  let values: number[] = sample ? likeliestSteps(sample, size) : new Array(size).fill(0);
  let here = objective(choices, values);
  for (let reach = 2, round = 0; round < 100; round++) {
    const direction = solve(here.curvature.slice(), here.gradient.slice());
    const longest = Math.max(...direction.map(Math.abs));
    if (Math.min(longest, reach) < 1e-4) break;
    // Far from the answer a whole step can overshoot, so no value moves by more than `reach`.
    const tried = values.map((value, step) => value - direction[step] * Math.min(1, reach / longest));
    // So near the answer, the step needs no check.
    const gain = direction.reduce((sum, value, step) => sum + value * here.gradient[step], 0);
    if (gain < 1e-7 * choices.length) return tried;
    const there = objective(choices, tried);
    if (there.loss < here.loss) [values, here, reach] = [tried, there, Math.min(2, 2 * reach)];
    else reach = Math.min(reach, longest) / 2;
  }
  return values;
}
