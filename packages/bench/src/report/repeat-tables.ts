// The tables of the repetition experiment.

import { heading, withMargin } from "./score-tables";
import type { Content, View } from "./view";
import { figure } from "./words";

const POSITIONS = [2, 3, 4, 5, 6, 7];

export function positionTable({ experiment: { repeatRates = [] }, results, nameOf }: View): Content {
  return {
    head: ["Method", "Stops", "Trips", ...POSITIONS.map((position) => `Stop ${position}`)],
    body: repeatRates
      .filter(({ position }) => position === 1)
      .map(({ method, length, count }) => {
        const own = repeatRates.filter((entry) => entry.method === method && entry.length === length);
        const trips = Math.round(count / results.seeds.length);
        return [
          nameOf(method),
          String(length),
          String(trips),
          ...POSITIONS.map((at) => figure(own[at - 1]?.rate)),
        ];
      }),
    notes: [
      "The share of recommendations whose stop at that position repeats an earlier one, for the trips of six and of seven stops in all the data. Lower is better.",
    ],
  };
}

export function cycleTable({ experiment: { methods, datasets, cycles = [] }, nameOf }: View): Content {
  return {
    head: ["Method", ...datasets],
    body: (cycles.length > 0 ? methods : []).map((method) => [
      nameOf(method),
      ...datasets.map((dataset) => {
        const found = cycles.find((entry) => entry.method === method && entry.dataset === dataset);
        return [found?.sparsity, found?.pmr].map(figure).join(" / ");
      }),
    ]),
    notes: [
      "Each cell is sparsity / PMR, from the first four moves of the recommendations.",
      "Sparsity is the paper's name for the share of possible moves that occur, so a higher figure means more varied trips.",
      "PMR is the paper's measure of how readily a walk along those moves comes back to where it was. Lower is better.",
    ],
  };
}

export const SWEEP_WORDS =
  "α weighs the drifting loss, and the threshold is the share of probability that adapting draws from.";

export function sweepTable({ experiment, scoreOf, isWhole, basis }: View): Content {
  const metrics = ["f1", "pairsF1", "rep"] as const;
  return {
    head: ["Sweep", "Value", ...metrics.map(heading)],
    body: (experiment.sweeps ?? []).flatMap(({ title, points }) =>
      points.map(({ value, method }) => [
        isWhole(method) ? title : `${title} †`,
        String(value),
        ...metrics.map((metric) => withMargin(scoreOf(method, metric))),
      ]),
    ),
    notes: [
      `From ${basis}.`,
      SWEEP_WORDS,
      "These are scores on test trips, so they describe a setting and must not choose it.",
    ],
  };
}
