import { type BenchOptions, formatResults, runBench } from "@artrip/bench";
import { progressBar } from "../progress";

interface Flags extends BenchOptions {
  city?: string[];
  plugin?: string[];
}

export async function bench(experiment: string, { city, plugin, ...flags }: Flags): Promise<void> {
  const bar = progressBar("trainings");
  const results = await runBench({
    ...flags,
    experiment,
    cities: city,
    plugins: plugin,
    onNotice: console.error,
    onProgress: bar.update,
  }).finally(bar.stop);
  process.stdout.write(formatResults(results));
  for (const { dataset, method, seed, error } of results.failures) {
    console.error(`failed: ${method} on ${dataset}, seed ${seed}: ${error}`);
    process.exitCode = 1;
  }
}
