// Chooses among a recipe's listed values, and when to stop training. It is given a fold's training trips and no others.

import { type Dataset, f1, InputError, type Method, stopsOf } from "@artrip/core";
import type { MethodSettings } from "@artrip/recommenders";
import { divided, examiner, namesTraveller } from "./examiner";
import { candidatesOf, described } from "./recipes";
import { foldsOf, type SplitOptions } from "./splits";

/** The part of a job that tuning reads. It has no test trip. */
export interface Tuning {
  methods: string[];
  settings: MethodSettings;
  /** Epochs without a better validation score after which training stops. */
  patience?: number;
  seed: number;
  split: SplitOptions["split"];
}

/** What the validation trips chose. */
export interface Choice {
  /** The recipe with one value in place of each list. */
  recipe: string;
  /** The best epoch, under early stopping. */
  epoch?: number;
}

/** One of this many parts of the training trips is the validation trips. */
const PARTS = 5;

/** A plug-in's method may have epochs, for all that the bench knows. */
const hasEpochs = (recipe: string): boolean => described(recipe)?.settings.includes("epochs") ?? true;

export const isTuned = (recipe: string, patience?: number): boolean =>
  (patience !== undefined && hasEpochs(recipe)) || candidatesOf(recipe).length > 1;

/** The validation trips are set aside as the test trips were: at random, by traveller or by time. */
function withValidation(dataset: Dataset, { split, seed }: Tuning) {
  const named = { ...dataset, name: `The training part of ${dataset.name}` };
  try {
    return divided(dataset, foldsOf(named, { split, folds: PARTS }, seed)[0]);
  } catch (cause) {
    const message = `Tuning and early stopping set aside a fifth of the training trips, and ${dataset.name} has too few.`;
    throw new InputError(message, { cause });
  }
}

/** The candidate, and under early stopping its epoch, with the highest F1 on the validation trips. A tie goes to the first. */
export async function tune(
  job: Tuning,
  dataset: Dataset,
  load: (recipe: string) => Promise<Method>,
  seed: number,
): Promise<Choice> {
  const { training, tests: validation } = withValidation(dataset, job);
  const totalF1 = (answers: number[][]) =>
    answers.reduce((sum, stops, trip) => sum + f1(stopsOf(validation[trip]), stops), 0);

  async function trial(recipe: string): Promise<Choice & { score: number }> {
    const ask = examiner(validation, dataset.pois.length, namesTraveller(recipe, job.settings));
    let best: { epoch: number; score: number } | undefined;
    const trained = await (await load(recipe)).fit(training, {
      seed,
      onEpoch({ epoch }, current) {
        if (job.patience === undefined) return undefined;
        const score = totalF1(ask(current, seed));
        if (!best || score > best.score) best = { epoch, score };
        return epoch - best.epoch >= job.patience ? "stop" : undefined;
      },
    });
    try {
      return { recipe, ...(best ?? { score: totalF1(ask(trained, seed)) }) };
    } finally {
      trained.dispose();
    }
  }

  const trials = [];
  for (const recipe of candidatesOf(job.methods[0])) trials.push(await trial(recipe));
  const { recipe, epoch } = trials.reduce((best, next) => (next.score > best.score ? next : best));
  return { recipe, epoch };
}
