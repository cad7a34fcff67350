import { join } from "node:path";
import {
  type BenchOptions,
  exportSplits,
  formatResults,
  type Results,
  runBench,
  scorePredictions,
} from "@artrip/bench";
import { conflict, groupedBy } from "@artrip/core/internal";
import { readingSummary } from "../output/summary";
import { note, print } from "../output/terminal";
import { progressBar } from "../progress";
import { inputsOf, readOwnData, refuseFlags, type VisitsFlags } from "./data";

interface Flags extends Omit<BenchOptions, "plugins" | "cities">, VisitsFlags {
  city?: string[];
  plugin?: string[];
  manifest?: string;
}

/** A method that is broken fails in every cell, often with another message each time, so one stands for all. */
function noteFailures({ failures }: Results): void {
  for (const own of groupedBy(failures, ({ method, dataset }) => `${method} on ${dataset}`)) {
    const [{ method, dataset, error }] = own;
    note(`failed (${own.length} of its cells): ${method} on ${dataset}: ${error}`);
    process.exitCode = 1;
  }
}

async function show(results: Results, out: string): Promise<void> {
  await print(formatResults(results, { brief: true }));
  noteFailures(results);
  note(`Open ${join(out, "report.html")} for every table, with figures and maps.`);
}

export async function bench(experiment: string, files: string[], flags: Flags): Promise<void> {
  if (experiment !== "score" && files.length > 0)
    throw conflict(
      `Only score takes files, but got "${files[0]}". Run one experiment at a time.`,
      "experiment",
    );

  const { own, rest } = await readOwnData(flags);
  if (own) note(readingSummary(own.dataset, own.report));
  const { city: cities, split, folds, seeds, personalize, out, manifest, ...running } = rest;
  const data = {
    cities,
    dataset: own?.dataset,
    split,
    folds,
    seeds,
    personalize,
    inputs: inputsOf(flags),
    out,
  };
  if (experiment !== "score") refuseFlags({ manifest }, `for ${experiment}`);
  if (experiment === "export" || experiment === "score") refuseFlags(running, `for ${experiment}`);
  if (experiment === "export") return print(`Wrote the splits and queries to ${await exportSplits(data)}.\n`);
  if (experiment === "score")
    return show(
      await scorePredictions(files, { ...data, manifest, onNotice: note }),
      out ?? "bench-results/score",
    );

  const { plugin: plugins, ...settings } = running;
  const bar = progressBar("trainings");
  const run = runBench({ ...data, ...settings, experiment, plugins, onNotice: note, onProgress: bar.update });
  await show(await run.finally(bar.stop), out ?? "bench-results");
}
