import type { Dataset } from "@artrip/core";
import { describeBackend, useBackend } from "./backends";
import { loadData } from "./datasets";
import { EXPERIMENTS, type Outline, outlineOf } from "./experiments";
import { type Column, type Grid, planGrid, runGrid } from "./grid";
import { type BenchOptions, checkedOptions } from "./options";
import { withResultsFolder } from "./outputs";
import { registryOf } from "./plugins";
import { localRunner } from "./pool";
import { type Results, resultsOf } from "./results";
import { seriesOf } from "./scores";
import { type CellStore, cellStore } from "./store";
import { trainingsOf } from "./training";
import { codeVersion } from "./version";

const methodsIn = ({ methods, sweeps = [] }: Outline): string[] => [
  ...methods,
  ...sweeps.flatMap(({ points }) => points.map((point) => point.method)),
];

/** Experiments that want the same method on the same dataset share its cells. */
function columnsOf(outlines: Outline[], datasets: Dataset[]): Column[] {
  return datasets.map((dataset) => ({
    dataset,
    methods: [
      ...new Set(outlines.filter((outline) => outline.datasets.includes(dataset.name)).flatMap(methodsIn)),
    ],
  }));
}

function announcements(outlines: Outline[], { slots, pending }: Grid, backend: string): string[] {
  const stored = slots.filter((slot) => slot.outcome.cell).length;
  return [
    ...outlines.map(
      (outline) => `${outline.title} on ${outline.datasets.join(", ")}: ${methodsIn(outline).join(", ")}.`,
    ),
    `${slots.length} cells, ${stored} of them stored already. ${pending.length} trainings to run on the ${backend}.`,
  ];
}

/**
 * Runs an experiment on all cores and writes its results and report to `out`. A cell is one method on one fold with
 * one seed. Cells that are stored in `out` already are not run again. One that fails is listed in `failures` and stops
 * no other.
 *
 * @param options - What to run, on which data, and where to write.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const results = await runBench({ dataset: syntheticTown(), methods: ["base"], folds: 2, seeds: 1, epochs: 2 });
 * results.rows.map((row) => row.protocol); // => ["held-out", "oracle"]
 * ```
 */
export async function runBench(options: BenchOptions = {}): Promise<Results> {
  const {
    experiment,
    grid: gridOptions,
    jobs,
    backend: backendName,
    plugins,
    inputs,
    out,
  } = checkedOptions(options);
  const chosen = Object.entries(EXPERIMENTS).filter(([name]) => experiment === "all" || name === experiment);
  const cities = chosen.flatMap(([, own]) => own.cities);
  const data = await loadData(options, cities, options.onNotice);
  const backend = await useBackend(backendName, options.onNotice);
  const registry = await registryOf(plugins);
  const outlines = chosen.map(([name]) => outlineOf(name, data, options.methods, registry.added));
  const code = codeVersion(plugins);
  const environment = { backend, code: code.checksum };

  async function runMissing(grid: Grid, store: CellStore): Promise<void> {
    const runner =
      options.queue === undefined
        ? localRunner(Math.min(jobs, grid.pending.length), { backend: backend.name, plugins })
        : await (await import("./queue/runner")).queueRunner(
            options.queue,
            { backend, plugins },
            options.onNotice,
          );
    let done = 0;
    options.onProgress?.(done, grid.pending.length);
    await runGrid(grid, runner, store, () => options.onProgress?.(++done, grid.pending.length)).finally(
      runner.close,
    );
  }

  return withResultsFolder(out, [...inputs, ...plugins], async (publish) => {
    const store = cellStore(out);
    const columns = columnsOf(outlines, data.datasetsFor(cities));
    const grid = await planGrid(columns, gridOptions, { registry, store, environment });
    for (const notice of announcements(outlines, grid, describeBackend(backend))) options.onNotice?.(notice);
    if (grid.pending.length > 0) await runMissing(grid, store);

    const { split, folds, seeds, protocols, settings, patience } = gridOptions;
    const series = seriesOf(grid.slots, protocols);
    const results = resultsOf(outlines, series, grid.checksums, {
      source: data.source,
      settings: { split, folds, protocols, ...settings, patience },
      seeds: Array.from({ length: seeds }, (_, seed) => seed),
      backend,
      code: { ...code, node: process.versions.node },
      trainings: trainingsOf(grid.slots),
      failures: grid.slots.flatMap(({ dataset, seed, outcome: { method, error } }) =>
        error === undefined ? [] : { dataset: dataset.name, method, seed, error },
      ),
    });
    await publish(results, series);
    return results;
  });
}
