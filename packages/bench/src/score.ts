import { join } from "node:path";
import { type Dataset, InputError, stopsOf } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import { openTable } from "@artrip/data";
import { asCell } from "@artrip/formats/internal";
import { loadData } from "./datasets";
import type { Protocol } from "./job";
import { DATA_OPTIONS, type DataOptions, DEFAULT_OUT, splitOptions } from "./options";
import { writeOutputs } from "./outputs";
import { tripLabels } from "./predictions";
import { type Results, resultsOf } from "./results";
import type { Series } from "./scores";
import { foldsOf } from "./splits";
import { checksumOf, codeVersion } from "./version";

const ROLES = {
  dataset: "dataset city",
  method: "method",
  protocol: "protocol",
  seed: "seed",
  trip: "trip tripid",
  recommended: "recommended",
};

async function readPredictions(file: string) {
  const table = await openTable(file, { roles: ROLES, required: ["dataset", "trip", "recommended"] });
  const rows: {
    place: number;
    seed: number;
    protocol: Protocol;
    dataset: string;
    method: string;
    trip: string;
    recommended: string;
  }[] = [];
  table.each((row) => {
    const protocol = row.text("protocol") ?? "held-out";
    if (protocol !== "held-out" && protocol !== "oracle")
      throw table.fault(row.place, "protocol", protocol, "is neither held-out nor oracle");
    const [dataset, trip, recommended] = (["dataset", "trip", "recommended"] as const).map(row.required);
    rows.push({
      place: row.place,
      seed: row.number("seed", 0) ?? 0,
      protocol,
      dataset,
      method: row.text("method") ?? "mine",
      trip,
      recommended,
    });
  });
  if (rows.length === 0) throw new InputError(`${file} has no predictions.`);
  return { table, rows };
}

/** Finds an index by its name, as it is or as our CSV files spell it. */
function indexOf(names: string[]): Map<string, number> {
  return new Map([...names.map(asCell).entries(), ...names.entries()].map(([index, name]) => [name, index]));
}

function idsIn(json: string): string[] | undefined {
  try {
    return JSON.parse(json).map(String);
  } catch {
    return undefined;
  }
}

/**
 * Scores predictions that were made elsewhere, and writes the usual results and report, by default to
 * `bench-results/score`. The file has the columns `dataset,method,seed,trip,recommended`, the last a JSON array of
 * POI ids. Every method must answer every test trip of every dataset and seed in the file exactly once.
 * Give the options that you gave to {@link exportSplits}.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const dataset = syntheticTown();
 * const run = await runBench({ dataset, methods: ["popularity"], seeds: 1, out: "run" });
 * (await scorePredictions("run/predictions.csv", { dataset })).rows[0].f1 === run.rows[0].f1; // => true
 * ```
 */
export async function scorePredictions(file: string, options: DataOptions = {}): Promise<Results> {
  checkOptions("scorePredictions", options, DATA_OPTIONS);
  const splitting = splitOptions(options);
  const { table, rows } = await readPredictions(file);
  const valuesOf = <Key extends keyof (typeof rows)[0]>(key: Key) => [
    ...new Set(rows.map((row) => row[key])),
  ];
  const data = await loadData(
    { ...options, cities: options.cities ?? (options.dataset ? undefined : valuesOf("dataset")) },
    [],
  );
  const datasets = data.datasetsFor([]);
  const seeds =
    options.seeds === undefined ? valuesOf("seed") : Array.from({ length: options.seeds }, (_, seed) => seed);
  const protocols = valuesOf("protocol").sort();
  const belongs = (name: string, dataset: Dataset) =>
    [dataset.name, asCell(dataset.name)].some((own) => own.toLowerCase() === name.toLowerCase());
  for (const { place, dataset, seed } of rows) {
    if (!datasets.some((known) => belongs(dataset, known)))
      throw table.fault(place, "dataset", dataset, "is not among the datasets being scored");
    if (!seeds.includes(seed))
      throw table.fault(place, "seed", String(seed), "is not among the seeds being scored");
  }

  function seriesFor(dataset: Dataset, method: string, protocol: Protocol): Series {
    const labels = tripLabels(dataset);
    const [trips, pois] = [indexOf(labels), indexOf(dataset.pois.map((poi) => poi.id))];
    const owed = new Map(
      seeds.map((seed) => [seed, new Set(foldsOf(dataset, splitting, seed).flatMap((fold) => fold.test))]),
    );
    const own = rows.filter(
      (row) => belongs(row.dataset, dataset) && row.method === method && row.protocol === protocol,
    );
    const predictions = own.map(({ place, seed, trip: label, recommended }) => {
      const trip = trips.get(label) ?? -1;
      if (!owed.get(seed)?.delete(trip))
        throw table.fault(place, "trip", label, `is doubled, or is no test trip of ${dataset.name}`);
      const stops = idsIn(recommended)?.map((id) => pois.get(id) ?? -1) ?? [-1];
      if (stops.includes(-1))
        throw table.fault(
          place,
          "recommended",
          recommended,
          `is not a JSON array of ${dataset.name}'s POI ids`,
        );
      const real = stopsOf(dataset.trips[trip]);
      if (stops[0] !== real[0] || stops.at(-1) !== real.at(-1))
        throw table.fault(place, "recommended", recommended, "does not start and end at the query's POIs");
      return { seed, trip, stops };
    });
    for (const [seed, left] of owed) {
      if (left.size === 0) continue;
      const examples = [...left]
        .slice(0, 5)
        .map((trip) => labels[trip])
        .join(", ");
      throw new InputError(
        `${file} is missing ${left.size} trips of ${dataset.name} for ${method}, ${protocol}, seed ${seed}, such as ${examples}.`,
      );
    }
    return {
      dataset,
      method,
      protocol,
      predictions: predictions.sort((a, b) => a.seed - b.seed || a.trip - b.trip),
      failedCells: 0,
    };
  }

  const methods = valuesOf("method");
  const series = protocols.flatMap((protocol) =>
    datasets.flatMap((dataset) => methods.map((method) => seriesFor(dataset, method, protocol))),
  );
  const plan = {
    name: "score",
    title: "Predictions made elsewhere",
    datasets: datasets.map((dataset) => dataset.name),
    methods,
  };
  const checksums = Object.fromEntries(
    datasets.map((dataset) => [dataset.name, checksumOf(JSON.stringify(dataset))]),
  );
  const results = resultsOf([plan], series, checksums, {
    source: data.source,
    settings: { split: splitting.split, folds: splitting.folds, protocols },
    seeds,
    code: { ...codeVersion([]), node: process.versions.node },
    failures: [],
  });
  await writeOutputs(options.out ?? join(DEFAULT_OUT, "score"), results, series);
  return results;
}
