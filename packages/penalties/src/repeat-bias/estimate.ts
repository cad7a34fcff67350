import { solve } from "@artrip/core/internal";
import { COUNTS, DISTANCES, standingsIn } from "./bias";

const STEPS = DISTANCES.length + COUNTS.length;
/** The weight of a prior that pulls each step towards 0. It keeps the bias finite where no id ever recurs. */
const PRIOR = 0.25;

/** One real choice of a next id, reduced to what the bias can change. */
export interface Choice {
  /** The ids on offer, grouped by the steps that apply to them, with the model's chance of each group. */
  groups: { steps: number[]; chance: number }[];
  /** The steps that apply to the id that came next. */
  taken: number[];
}

const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => first + at);
/** The steps that apply at each standing, by its distance bands and then its count bands. */
const stepTable = (): number[][][] =>
  range(0, DISTANCES.length + 1).map((distances) =>
    range(0, COUNTS.length + 1).map((counts) => [...range(0, distances), ...range(DISTANCES.length, counts)]),
  );

/** Makes a {@link Choice} from a history, the id that followed it, and the model's chance of any id. */
export function choiceMaker(idCount: number, padId?: number) {
  const stepsAt = stepTable();
  return (history: ArrayLike<number>, next: number, chanceOf: (id: number) => number): Choice => {
    const chances = new Map<number[], number>();
    let [unseen, taken] = [1, stepsAt[0][0]];
    for (const [id, { distanceBands, countBands }] of standingsIn(history, idCount, padId)) {
      const [steps, chance] = [stepsAt[distanceBands][countBands], chanceOf(id)];
      chances.set(steps, (chances.get(steps) ?? 0) + chance);
      unseen -= chance;
      if (id === next) taken = steps;
    }
    chances.set(stepsAt[0][0], Math.max(unseen, Number.EPSILON));
    return { groups: Array.from(chances, ([steps, chance]) => ({ steps, chance })), taken };
  };
}

/** The cross-entropy of the choices plus the prior, up to a constant, with its first and second derivatives. */
function objective(choices: Choice[], values: number[]) {
  const biasOf = (steps: number[]) => steps.reduce((sum, step) => sum + values[step], 0);
  let loss = (PRIOR / 2) * values.reduce((sum, value) => sum + value * value, 0);
  const slopes = values.map((value) => PRIOR * value);
  const curvature = values.map((_, row) => values.map((_, column) => (row === column ? PRIOR : 0) as number));
  // Choices share their lists of steps, so each list's part of the curvature is added once, at the end.
  const expected = new Map<number[], number>();
  const mean = new Float64Array(STEPS);
  for (const { groups, taken } of choices) {
    const odds = groups.map(({ steps, chance }) => chance * Math.exp(biasOf(steps)));
    const total = odds.reduce((sum, value) => sum + value);
    loss += Math.log(total) - biasOf(taken);
    mean.fill(0);
    groups.forEach(({ steps }, group) => {
      const share = odds[group] / total;
      expected.set(steps, (expected.get(steps) ?? 0) + share);
      for (const step of steps) mean[step] += share;
    });
    for (const step of taken) slopes[step]--;
    for (let row = 0; row < STEPS; row++) {
      slopes[row] += mean[row];
      for (let column = 0; column < STEPS; column++) curvature[row][column] -= mean[row] * mean[column];
    }
  }
  for (const [steps, share] of expected)
    for (const row of steps) for (const column of steps) curvature[row][column] += share;
  return { loss, slopes, curvature };
}

/** The steps that make the choices likeliest, by Newton's method. The loss is convex, so there is one answer. */
export function likeliestSteps(choices: Choice[]): number[] {
  let values: number[] = new Array(STEPS).fill(0);
  let here = objective(choices, values);
  for (let reach = 2, round = 0; round < 100; round++) {
    const direction = solve(Float64Array.from(here.curvature.flat()), Float64Array.from(here.slopes));
    const longest = Math.max(...direction.map(Math.abs));
    if (Math.min(longest, reach) < 1e-4) break;
    // Far from the answer a whole step can overshoot, so no value moves by more than `reach`.
    const tried = values.map((value, step) => value - direction[step] * Math.min(1, reach / longest));
    const there = objective(choices, tried);
    if (there.loss < here.loss) [values, here] = [tried, there];
    else reach = Math.min(reach, longest) / 2;
  }
  return values;
}
