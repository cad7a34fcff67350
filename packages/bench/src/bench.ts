import type { Dataset } from "@artrip/core";
import { useBackend } from "./backends";
import { loadData } from "./datasets";
import { EXPERIMENTS } from "./experiments";
import { type Column, planGrid, runGrid } from "./grid";
import { type BenchOptions, checkedOptions } from "./options";
import { writeOutputs } from "./outputs";
import { registryOf } from "./plugins";
import { localRunner } from "./pool";
import { type Plan, type Results, resultsOf } from "./results";
import { seriesOf } from "./scores";
import { cellStore } from "./store";
import { codeVersion } from "./version";

const methodsIn = ({ methods, sweeps = [] }: Plan): string[] => [
  ...methods,
  ...sweeps.flatMap(({ points }) => points.map((point) => point.method)),
];

/** Experiments that want the same method on the same dataset share its cells. */
function columnsOf(plans: Plan[], datasets: Dataset[]): Column[] {
  return datasets.map((dataset) => ({
    dataset,
    methods: [...new Set(plans.filter((plan) => plan.datasets.includes(dataset.name)).flatMap(methodsIn))],
  }));
}

/**
 * Runs an experiment on all cores and writes its results and report to `out`. Cells that are stored there
 * already are not run again. A cell that fails is listed in `failures` and stops no other.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const results = await runBench({ dataset: syntheticTown(), methods: ["base"], folds: 2, seeds: 1, epochs: 2 });
 * results.rows.map((row) => row.protocol); // => ["held-out", "oracle"]
 * ```
 */
export async function runBench(options: BenchOptions = {}): Promise<Results> {
  const { experiment, grid: gridOptions, jobs, backend: backendName, plugins, out } = checkedOptions(options);
  const chosen = Object.entries(EXPERIMENTS).filter(([name]) => experiment === "all" || name === experiment);
  const cities = chosen.flatMap(([, own]) => own.cities);
  const data = await loadData(options, cities, options.onNotice);
  const backend = await useBackend(backendName);
  const registry = await registryOf(plugins);
  const plans: Plan[] = chosen.map(([name, { title, cities, methods, sweeps }]) => ({
    name,
    title,
    datasets: data.datasetsFor(cities).map((dataset) => dataset.name),
    methods: [...new Set(options.methods ?? [...methods, ...registry.added])],
    sweeps: options.methods ? undefined : sweeps,
  }));

  const code = codeVersion(plugins);
  const store = cellStore(out);
  const environment = { backend, code: code.checksum };
  const grid = await planGrid(columnsOf(plans, data.datasetsFor(cities)), gridOptions, {
    registry,
    store,
    environment,
  });
  const stored = grid.slots.filter((slot) => slot.outcome.cell).length;
  for (const plan of plans)
    options.onNotice?.(`${plan.title} on ${plan.datasets.join(", ")}: ${methodsIn(plan).join(", ")}.`);
  options.onNotice?.(
    `${grid.slots.length} cells, ${stored} of them stored already. ` +
      `${grid.tasks.length} trainings to run on the ${backend.name} backend.`,
  );

  if (grid.tasks.length > 0) {
    const runner =
      options.queue === undefined
        ? localRunner(Math.min(jobs, grid.tasks.length), { backend: backend.name, plugins })
        : await (await import("./queue/runner")).queueRunner(options.queue, environment, options.onNotice);
    let done = 0;
    options.onProgress?.(done, grid.tasks.length);
    await runGrid(grid, runner, store, () => options.onProgress?.(++done, grid.tasks.length)).finally(
      runner.close,
    );
  }

  const { split, folds, seeds, protocols, settings } = gridOptions;
  const series = seriesOf(grid.slots, protocols);
  const results = resultsOf(plans, series, grid.checksums, {
    source: data.source,
    settings: { split, folds, protocols, ...settings },
    seeds: Array.from({ length: seeds }, (_, seed) => seed),
    backend,
    code: { ...code, node: process.versions.node },
    failures: grid.slots.flatMap(({ dataset, seed, outcome: { method, error } }) =>
      error === undefined ? [] : { dataset: dataset.name, method, seed, error },
    ),
  });
  await writeOutputs(out, results, series);
  return results;
}
