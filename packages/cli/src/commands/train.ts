import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { type Dataset, hasMiddle, type Progress } from "@artrip/core";
import { badFile, conflict } from "@artrip/core/internal";
import { checkTarget, writeWhole } from "@artrip/data/write";
import { counted, textTable } from "@artrip/formats/internal";
import {
  describeMethod,
  type Evaluation,
  evaluate,
  type Model,
  saveModel,
  type TrainOptions,
  train as trainModel,
} from "@artrip/recommenders";
import { readingSummary } from "../output/summary";
import { note, print } from "../output/terminal";
import { progressBar } from "../progress";
import { prepareBackend } from "./backend";
import { inputsOf, readData, readPlaces, readTravel, refuseFlags, type VisitsFlags } from "./data";

interface Flags extends VisitsFlags, Omit<TrainOptions, "travelTimes"> {
  city?: string;
  travelTimes?: string;
  out: string;
  method: string;
  backend?: string;
  evaluate: boolean;
}

const TICK_MS = 3000;

async function isModel(path: string): Promise<boolean> {
  const start = await text(createReadStream(path, { end: 99 }));
  return start.trimStart().startsWith('{"format":"artrip-model","version":');
}

function verdict({ method, settings }: Model, evaluation?: Evaluation): string {
  if (!evaluation) return "There are too few trips of three or more stops for a held-out score.";
  const lines = [[method, evaluation.method] as const, ["popularity", evaluation.popularity] as const].map(
    ([name, { f1, pairsF1 }]) => [name, f1.toFixed(3), pairsF1.toFixed(3)],
  );
  const personal = settings.personalize ? ", each asked for by its own traveller" : "";
  const heading = `Held-out scores on ${counted(evaluation.trips, "trip")} in ${counted(evaluation.folds, "fold")}${personal}, where 1 is a perfect match:`;
  return `\n${heading}\n\n${textTable([["Method", "F1", "Pairs-F1"], ...lines], "lrr")}`;
}

async function withProgress<Result>(
  options: TrainOptions,
  run: (options: TrainOptions) => Promise<Result>,
): Promise<Result> {
  const bar = progressBar("epochs");
  // Only networks have epochs to count.
  const began = Date.now();
  const ticker = setInterval(() => note(`  ${Math.round((Date.now() - began) / 1000)} s so far`), TICK_MS);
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
    throw badFile(
      `${name} has no trip of three or more stops to learn from. See what was read with artrip trips, or raise --gap-hours.`,
      "visits",
    );
  }
}

async function datasetFor(flags: Flags): Promise<Dataset> {
  const { visits, city, pois, method, columns, gapHours, dateFormat, timeZone, personalize } = flags;
  if (visits === undefined && city === undefined && pois !== undefined) {
    refuseFlags({ columns, gapHours, dateFormat, timeZone, personalize }, "without --visits");
    if (method === "route") return (await readPlaces(flags)).dataset;
    throw conflict(
      `${method} learns from trips, so it needs --visits. Only route can do with --pois alone.`,
      "method",
    );
  }
  // With a public city, these two are about the travel times alone.
  const isCityWithFile = city !== undefined && flags.travelTimes !== undefined;
  const { dataset, report } = await readData(
    isCityWithFile ? { ...flags, encoding: undefined, skipBadRows: undefined } : flags,
  );
  note(readingSummary(dataset, report));
  checkEnough(dataset);
  return dataset;
}

export async function train(flags: Flags): Promise<void> {
  const { method, seed, epochs, batchSize, feedForward, personalize, out } = flags;
  await checkTarget(out, { inputs: inputsOf(flags), isOurs: () => isModel(out) });
  const dataset = await datasetFor(flags);
  const travelTimes = await readTravel(flags, dataset.pois);
  const options = { method, seed, epochs, batchSize, feedForward, personalize, travelTimes };
  await prepareBackend(method, flags.backend);

  note(`Training ${method}…`);
  const model = await withProgress(options, (own) => trainModel(dataset, own));
  await writeWhole(out, await saveModel(model));
  model.dispose();
  await print(`Saved the ${method} model to ${out}.\n`);
  if ((model.settings.personalize || describeMethod(method).recallsTrips) && flags.city === undefined)
    note("This model can give its travellers' trips or histories back. Keep the file as private as the log.");
  else if (dataset.trips.length > 0 && dataset.trips.every(({ user }) => user === undefined))
    note(
      "The log names no users, so each trip counts as a traveller, and one person's habits can show in the file.",
    );
  if (!flags.evaluate || dataset.trips.length === 0) return;
  note("Scoring it on held-out trips…");
  await print(`${verdict(model, await withProgress(options, (own) => evaluate(dataset, own)))}\n`);
}
