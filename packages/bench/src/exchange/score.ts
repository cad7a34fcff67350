import { join, parse } from "node:path";
import { type Dataset, InputError } from "@artrip/core";
import { badFile, checkOptions, conflict, groupedBy } from "@artrip/core/internal";
import { asCell } from "@artrip/formats/internal";
import { loadData } from "../datasets";
import { type BenchOptions, DATA_OPTIONS, type DataOptions, DEFAULT_OUT, splitOptions } from "../options";
import { withResultsFolder } from "../outputs";
import { type Results, resultsOf } from "../results";
import { foldsOf } from "../splits";
import { codeVersion, datasetChecksum } from "../version";
import { agreedSplit, checkSameTrips, manifestFor } from "./manifest";
import { type Line, readLines, seriesReader } from "./submission";

/**
 * What {@link scorePredictions} scores on. The split and the folds come from the manifests, and by default it
 * scores the datasets and seeds that every method has.
 * @expand
 */
export interface ScoreOptions extends DataOptions, Pick<BenchOptions, "onNotice"> {
  /** The folder that {@link exportSplits} wrote, or its `manifest.json`. By default one beside each file is used. */
  manifest?: string;
}

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

/** The lines of each method under each protocol. */
const byEntrant = (lines: Line[]): Line[][] =>
  groupedBy(lines, ({ protocol, method }) => `${protocol} ${method}`);

/** Tests need every method to have answered the same trips. */
function sharedBy<Value>(lines: Line[], what: string, valueIn: (line: Line) => Value): Value[] {
  const [first, ...others] = byEntrant(lines).map((own) => new Set(own.map(valueIn)));
  const shared = [...first].filter((value) => others.every((own) => own.has(value)));
  if (shared.length > 0) return shared;
  throw conflict(`No ${what} has predictions from every method. Score them one at a time.`);
}

const isOf = ({ name }: Dataset, line: Line): boolean =>
  [name, asCell(name)].some((own) => own.toLowerCase() === line.dataset.toLowerCase());

/** The lines of one dataset, for each method and protocol in turn. */
function entriesFor(dataset: Dataset, all: Line[], seeds: number[]): Line[][] {
  return byEntrant(all).map((lines) => {
    const own = lines.filter((line) => isOf(dataset, line) && seeds.includes(line.seed));
    if (own.length > 0) return own;
    const [{ file, method }] = lines;
    const found = distinct(lines.map((line) => line.dataset)).slice(0, 5);
    throw badFile(
      `${file} has no predictions of ${method} for ${dataset.name} with seed ${seeds[0]}. Its datasets are ${found.join(", ")}.`,
    );
  });
}

/**
 * Scores predictions that were made elsewhere, and writes the usual results and report, by default to
 * `bench-results/score`. A file has the columns `dataset,method,seed,trip,recommended`, the last a JSON array of POI
 * ids. Each method must answer each test trip exactly once for a seed. An answer with other ends, another length or an
 * unknown id fails its fold, which is listed in `failures`.
 *
 * @param files - One path or several. The bench's own `predictions.csv` may be among them, for paired tests against its methods.
 * @param options - The data, and the manifest that says which folds the predictions were made on.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const dataset = syntheticTown();
 * const run = await runBench({ dataset, methods: ["popularity"], seeds: 1, out: "run" });
 * (await scorePredictions("run/predictions.csv", { dataset })).rows[0].f1 === run.rows[0].f1; // => true
 * ```
 */
export async function scorePredictions(
  files: string | readonly string[],
  options: ScoreOptions = {},
): Promise<Results> {
  checkOptions("scorePredictions", options, [...DATA_OPTIONS, "manifest", "onNotice"]);
  const paths = [files].flat();
  if (paths.length === 0) throw new InputError("Name the files to score.", { field: "files" });
  const submissions = await Promise.all(
    paths.map(async (file) => ({
      file,
      lines: await readLines(file, paths.length === 1 ? "mine" : parse(file).name, options.onNotice),
      manifest: await manifestFor(file, options.manifest),
    })),
  );
  const lines = submissions.flatMap((submission) => submission.lines);
  const manifests = submissions.flatMap(({ manifest }) => manifest ?? []);
  const agreed = agreedSplit(manifests, options);
  const { split, folds, seeds: seedCount } = splitOptions(agreed);

  const cities =
    options.cities ??
    (options.dataset ? undefined : sharedBy(lines, "dataset", (line) => line.dataset.toLowerCase()));
  const data = await loadData({ ...agreed, cities }, []);
  const datasets = data.datasetsFor([]);
  const seeds =
    options.seeds === undefined
      ? sharedBy(lines, "seed", (line) => line.seed).sort((a, b) => a - b)
      : [...new Array(seedCount).keys()];

  const failed = manifests.flatMap((manifest) => manifest.failures);
  const scored = datasets.flatMap((dataset) => {
    for (const { manifest, lines } of submissions)
      if (manifest && lines.some((line) => isOf(dataset, line))) checkSameTrips(manifest, dataset);
    const foldsBySeed = new Map(seeds.map((seed) => [seed, foldsOf(dataset, { split, folds }, seed)]));
    return entriesFor(dataset, lines, seeds).map(seriesReader(dataset, foldsBySeed, failed));
  });

  const names = datasets.map((dataset) => dataset.name);
  if (lines.some((line) => !seeds.includes(line.seed) || !datasets.some((dataset) => isOf(dataset, line))))
    options.onNotice?.(
      `Scoring ${names.join(", ")} with the seeds ${seeds.join(", ")}. Other rows are left out.`,
    );
  const unconfirmed = submissions.flatMap(({ file, manifest, lines }) => {
    if (manifest) return manifest.unconfirmed;
    options.onNotice?.(
      `No manifest confirms the folds of ${file}, so the report does not name them. Add --manifest with the export's folder.`,
    );
    return distinct(lines.map((line) => line.method));
  });

  const protocols = distinct(lines.map((line) => line.protocol)).sort();
  const series = protocols.flatMap((protocol) =>
    scored.flatMap(({ series }) => (series.protocol === protocol ? series : [])),
  );
  const plan = {
    name: "score",
    title: "Predictions from files",
    datasets: names,
    methods: distinct(lines.map((line) => line.method)),
  };
  const checksums = Object.fromEntries(datasets.map((dataset) => [dataset.name, datasetChecksum(dataset)]));
  const results = resultsOf([plan], series, checksums, {
    source: data.source,
    settings: { split, folds, protocols, personalize: agreed.personalize || undefined },
    ...(unconfirmed.length > 0 && { unconfirmed }),
    seeds,
    code: { ...codeVersion([]), node: process.versions.node },
    trainings: [],
    failures: scored.flatMap(({ failures }) => failures),
  });
  const inputs = [...paths, ...manifests.map(({ path }) => path), ...(options.inputs ?? [])];
  await withResultsFolder(options.out ?? join(DEFAULT_OUT, "score"), inputs, (publish) =>
    publish(results, series),
  );
  return results;
}
