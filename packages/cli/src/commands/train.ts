import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { type Dataset, hasMiddle, InputError, type Progress } from "@artrip/core";
import {
  type Evaluation,
  evaluate,
  saveModel,
  type TrainOptions,
  train as trainModel,
} from "@artrip/recommenders";
import writeFileAtomic from "write-file-atomic";
import { counted, readingSummary } from "../output/summary";
import { textTable } from "../output/table";
import { progressBar } from "../progress";
import { prepareBackend } from "./backend";
import { readData, type VisitsFlags } from "./data";

interface Flags extends VisitsFlags, TrainOptions {
  city?: string;
  out: string;
  method: string;
  backend?: string;
  evaluate: boolean;
}

const TICK_MS = 3000;

/** Finds out before training, and not after, that the model cannot go there. */
function checkTarget({ out, visits, pois }: Flags): void {
  try {
    accessSync(dirname(out), constants.W_OK);
  } catch {
    throw new InputError(
      `--out is in ${dirname(out)}, which is not a folder that can be written to. Create it first.`,
    );
  }
  if (!existsSync(out)) return;
  if (!statSync(out).isFile()) throw new InputError(`--out must name a file, and ${out} is not one.`);
  if (
    [visits, pois].some((input) => input && existsSync(input) && realpathSync(input) === realpathSync(out))
  ) {
    throw new InputError(`--out would overwrite the input ${out}. Choose another name.`);
  }
}

function verdict(method: string, evaluation?: Evaluation): string {
  if (!evaluation) return "There are too few trips of three or more stops for a held-out score.";
  const lines = [[method, evaluation.method] as const, ["popularity", evaluation.popularity] as const].map(
    ([name, { f1, pairsF1 }]) => [name, f1.toFixed(3), pairsF1.toFixed(3)],
  );
  const heading = `Held-out scores on ${counted(evaluation.trips, "trip")} in ${counted(evaluation.folds, "fold")}, where 1 is a perfect match:`;
  return `\n${heading}\n\n${textTable([["Method", "F1", "Pairs-F1"], ...lines], "lrr")}`;
}

async function withProgress<Result>(
  options: TrainOptions,
  run: (options: TrainOptions) => Promise<Result>,
): Promise<Result> {
  const bar = progressBar("epochs");
  // Only networks have epochs to count.
  const began = Date.now();
  const ticker = setInterval(
    () => console.error(`  ${Math.round((Date.now() - began) / 1000)} s so far`),
    TICK_MS,
  );
  function onProgress({ epoch, epochs }: Progress): void {
    clearInterval(ticker);
    bar.update(epoch, epochs);
  }
  try {
    return await run({ ...options, onProgress });
  } finally {
    clearInterval(ticker);
    bar.stop();
  }
}

function checkEnough({ name, trips }: Dataset): void {
  if (!trips.some((trip) => hasMiddle(trip) || trip.returned)) {
    throw new InputError(
      `${name} has no trip of three or more stops to learn from. See what was read with artrip trips, or raise --gap-hours.`,
    );
  }
}

export async function train(flags: Flags): Promise<void> {
  const { method, seed, epochs, batchSize, feedForward, personalize, out } = flags;
  const options = { method, seed, epochs, batchSize, feedForward, personalize };
  checkTarget(flags);
  const { dataset, report } = await readData(flags);
  console.error(readingSummary(dataset, report));
  checkEnough(dataset);
  await prepareBackend(method, flags.backend);

  console.error(`Training ${method}…`);
  const model = await withProgress(options, (own) => trainModel(dataset, own));
  await writeFileAtomic(out, await saveModel(model));
  model.dispose();
  console.log(`Saved the ${method} model to ${out}.`);
  if (!flags.evaluate) return;
  console.error("Scoring it on held-out trips…");
  console.log(verdict(method, await withProgress(options, (own) => evaluate(dataset, own))));
}
