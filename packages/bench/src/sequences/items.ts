import { marginOf } from "../statistics";
import { DROPOUT, NETWORK_TITLES, type NetworkName, WIDTH } from "./backbones";
import { CANDIDATES, POSITIONS } from "./batches";
import { findingsOf, keyOf, type Row } from "./item-findings";
import { type Log, targetsIn, whole } from "./log";
import { meanOver, measure, noScores, type Targets, TOP } from "./measure";
import { asTrained, RETRAINED } from "./mechanisms";
import { LEARNING_RATE, LONGEST_HISTORY, type Schedule, withNetwork } from "./network";
import type { Measure, Study, StudyPoint } from "./study";

export interface ItemsOptions extends Pick<Schedule, "length" | "steps"> {
  title: string;
  networks: NetworkName[];
  retrain: (keyof typeof RETRAINED)[];
  seeds: number;
  onProgress?(done: number, total: number): void;
}

const ACCURACY = [
  { key: "ndcg", label: `NDCG@${TOP}` },
  { key: "hits", label: `Hit@${TOP}` },
] as const;
const PARTS = [
  { suffix: "OfRepeats", words: "repeats", isRepeat: true },
  { suffix: "OfNew", words: "new items", isRepeat: false },
];
const MEASURES: Measure[] = [
  ...ACCURACY.map((measure) => ({ ...measure, isShare: true, isAside: measure.key === "hits" })),
  { key: "loss", label: "Loss" },
  { key: "sampled", label: "Sampled repeats", isShare: true, isRepeats: true },
  ...ACCURACY.flatMap(({ key, label }) =>
    PARTS.map(({ suffix, words }) => ({
      key: key + suffix,
      label: `${label}, ${words}`,
      isShare: true,
      detail: "Targets that are repeats, and those that are new",
    })),
  ),
];

function pointOf({ mechanism, strength, isRule, group, totals }: Row, targets: Targets): StudyPoint {
  const estimates = [
    ...ACCURACY.flatMap(({ key }) => [
      [key, meanOver(totals[key], targets)] as const,
      ...PARTS.map(
        ({ suffix, isRepeat }) => [key + suffix, meanOver(totals[key], targets, isRepeat)] as const,
      ),
    ]),
    ...(isRule ? [] : (["loss", "sampled"] as const)).map(
      (key) => [key, meanOver(totals[key], targets)] as const,
    ),
  ];
  const point = { mechanism, strength, group, repeats: meanOver(totals.topRepeats, targets)?.mean ?? 0 };
  const [values, margins]: Record<string, number>[] = [{}, {}];
  for (const [key, estimate] of estimates) {
    if (estimate) values[key] = estimate.mean;
    if (estimate?.freedom && key !== "sampled") margins[key] = marginOf(estimate);
  }
  return { ...point, values, margins };
}

function notesOn({ idCount, test }: Log, { length, steps, seeds }: ItemsOptions): string[] {
  const isCut = test.some(({ ids }) => ids.length > LONGEST_HISTORY + 1);
  return [
    `Each network has a width of ${WIDTH} and dropout of ${DROPOUT}, and reads up to ${length} items. ` +
      `Adam trains it at ${LEARNING_RATE}, on about ${POSITIONS} targets a step, until its validation loss stops falling` +
      `${steps ? ` or ${steps} steps are done` : ""}. Its settings are not tuned.`,
    ...(idCount > CANDIDATES
      ? [
          `A training step scores a sample of ${whole(CANDIDATES)} items. The logits are then given the temperature with the lowest validation loss.`,
        ]
      : []),
    `The bias is fitted on the validation targets. It and the rules see ${isCut ? `the last ${whole(LONGEST_HISTORY)} items of each history` : "whole histories"}.`,
    `Figures are for the test targets, ranked among all ${whole(idCount)} items, and are means over ${seeds} seed${seeds > 1 ? "s" : ""}. ` +
      "After ± is the 95% interval, clustered by user.",
  ];
}

/** Scoring the test targets is taken for this share of a training's time. */
const TESTING_SHARE = 0.2;

/** Trains each network, and scores it on the test targets with each mechanism. */
export async function benchItems(log: Log, options: ItemsOptions): Promise<Study> {
  const { title, networks, retrain, seeds, length, steps, onProgress } = options;
  const makers = [asTrained, ...retrain.flatMap((name) => RETRAINED[name])];
  const count = targetsIn(log.test);
  const targets = { users: new Int32Array(count), areRepeats: new Uint8Array(count) };
  const rows: Row[] = [];
  let done = 0;
  const report = (share: number) =>
    onProgress?.(Math.floor(100 * (done + share)) / 100, networks.length * makers.length * seeds);

  report(0);
  for (const network of networks) {
    for (const trialOf of makers) {
      const first = rows.length;
      for (let seed = 0; seed < seeds; seed++, done++) {
        const trial = trialOf(log, length);
        const onProgress = (share: number) => report(share * (1 - TESTING_SHARE));
        await withNetwork(log, { network, length, steps, seed, onProgress }, trial, async (predict) => {
          const mechanisms = (await trial.variants(predict)).map(({ offsets, ...name }, at) => {
            rows[first + at] ??= { ...name, group: NETWORK_TITLES[network], totals: noScores(count) };
            return { offsets, totals: rows[first + at].totals };
          });
          const onTarget = (tested: number) => report(1 - TESTING_SHARE * (1 - tested / count));
          await measure(predict(log.test), mechanisms, 1 / seeds, targets, onTarget);
        }).finally(trial.dispose);
      }
    }
  }
  report(0);

  const dataRepeats = meanOver(targets.areRepeats, targets)?.mean as number;
  return {
    title,
    findings: findingsOf(rows, targets, dataRepeats),
    key: keyOf(rows),
    notes: [...log.notes, ...notesOn(log, options)],
    repeatsLabel: "Greedy repeats",
    dataRepeats,
    measures: MEASURES,
    points: rows.map((row) => pointOf(row, targets)),
  };
}
