import {
  type BenchOptions,
  exportSplits,
  formatResults,
  type Results,
  runBench,
  scorePredictions,
} from "@artrip/bench";
import { InputError } from "@artrip/core";
import { readingSummary } from "../output/summary";
import { progressBar } from "../progress";
import { readOwnData, refuseFlags, type VisitsFlags } from "./data";

interface Flags extends Omit<BenchOptions, "plugins" | "cities">, VisitsFlags {
  city?: string[];
  plugin?: string[];
}

function show(results: Results): void {
  process.stdout.write(formatResults(results));
  const counts = new Map<string, number>();
  for (const { dataset, method, error } of results.failures) {
    const failure = `${method} on ${dataset}: ${error}`;
    counts.set(failure, (counts.get(failure) ?? 0) + 1);
  }
  for (const [failure, count] of counts) console.error(`failed (${count} of its cells): ${failure}`);
  if (counts.size > 0) process.exitCode = 1;
}

export async function bench(experiment: string, file: string | undefined, flags: Flags): Promise<void> {
  if ((file === undefined) === (experiment === "score")) {
    throw new InputError(
      file
        ? `Only score takes a file, but got "${file}". Run one experiment at a time.`
        : "Name the file to score.",
    );
  }

  const { own, rest } = await readOwnData(flags);
  if (own) console.error(readingSummary(own.dataset, own.report));
  const { city: cities, split, folds, seeds, out, ...running } = rest;
  const data = { cities, dataset: own?.dataset, split, folds, seeds, out };
  if (experiment === "export" || experiment === "score") refuseFlags(running, `for ${experiment}`);
  if (experiment === "export")
    return console.log(`Wrote the splits and queries to ${await exportSplits(data)}.`);
  if (file) return show(await scorePredictions(file, data));

  const { plugin: plugins, ...settings } = running;
  const bar = progressBar("trainings");
  show(
    await runBench({
      ...data,
      ...settings,
      experiment,
      plugins,
      onNotice: console.error,
      onProgress: bar.update,
    }).finally(bar.stop),
  );
  console.error(`The report and all results are in ${out ?? "bench-results"}.`);
}
