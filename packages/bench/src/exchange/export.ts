import { join } from "node:path";
import { type Dataset, queryOf } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import { CITY_NAMES } from "@artrip/data";
import { toCsv } from "@artrip/formats/internal";
import { loadData } from "../datasets";
import { DATA_OPTIONS, type DataOptions, DEFAULT_OUT, splitOptions } from "../options";
import { writeExport } from "../outputs";
import { tripLabels } from "../predictions";
import { type Fold, foldsOf } from "../splits";
import { MANIFEST, manifestOf } from "./manifest";

const HEADERS = {
  pois: "dataset,poi,name,category,lat,lon",
  visits: "dataset,trip,user,position,poi,time,hour,stay,records",
  withheld: "dataset,seed,fold,trip",
  queries: "dataset,seed,fold,trip,start,end,length,start_time,end_time,start_hour,end_hour",
};
type Tables = Record<keyof typeof HEADERS, (string | number | undefined)[][]>;

function tablesOf(dataset: Dataset, foldsBySeed: Fold[][], personalize: boolean): Tables {
  const { name, pois, trips } = dataset;
  const labels = tripLabels(dataset);
  const linesFor = (part: keyof Fold, rest: (trip: number) => Tables["queries"][0]) =>
    foldsBySeed.flatMap((folds, seed) =>
      folds.flatMap((fold, number) =>
        fold[part].map((trip) => [name, seed, number, labels[trip], ...rest(trip)]),
      ),
    );
  return {
    pois: pois.map((poi) => [name, poi.id, poi.name, poi.category, poi.lat, poi.lon]),
    visits: trips.flatMap(({ user, visits }, trip) =>
      visits.map(({ poi, arrival, hour, stay, records }, position) => [
        name,
        labels[trip],
        user,
        position,
        pois[poi].id,
        arrival,
        hour,
        stay,
        records,
      ]),
    ),
    withheld: linesFor("withheld", () => []),
    queries: linesFor("test", (trip) => {
      const { start, end, length, startTime, endTime, startHour, endHour } = queryOf(trips[trip]);
      const user = personalize ? [trips[trip].user] : [];
      return [pois[start].id, pois[end].id, length, startTime, endTime, startHour, endHour, ...user];
    }),
  };
}

/**
 * Writes the data, splits and queries as CSV, for a method that runs elsewhere. For each seed and fold, train on
 * `visits.csv` less the trips in `withheld.csv`, and answer the rows of `queries.csv`. `manifest.json` records the
 * folds for {@link scorePredictions}.
 *
 * @param options - The data and its split. By default it exports all five cities to `bench-results/export`.
 * @returns The folder.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * await exportSplits({ dataset: syntheticTown(), seeds: 1, out: "splits" }); // => "splits"
 * ```
 */
export async function exportSplits(options: DataOptions = {}): Promise<string> {
  checkOptions("exportSplits", options, DATA_OPTIONS);
  const { seeds: seedCount, ...splitting } = splitOptions(options);
  const { personalize = false, inputs = [], out = join(DEFAULT_OUT, "export") } = options;
  const cities = options.cities ?? (options.dataset ? undefined : [...CITY_NAMES]);
  const datasets = (await loadData({ ...options, cities }, [])).datasetsFor([]);
  const seeds = [...new Array(seedCount).keys()];
  const tables = datasets.map((dataset) =>
    tablesOf(
      dataset,
      seeds.map((seed) => foldsOf(dataset, splitting, seed)),
      personalize,
    ),
  );
  const headers = { ...HEADERS, queries: HEADERS.queries + (personalize ? ",user" : "") };
  const files = Object.entries(headers).map(([name, header]) => [
    `${name}.csv`,
    toCsv([header.split(","), ...tables.flatMap((own) => own[name as keyof Tables])]),
  ]);
  await writeExport(out, inputs, {
    ...Object.fromEntries(files),
    [MANIFEST]: manifestOf(datasets, { ...splitting, personalize }, seeds),
  });
  return out;
}
