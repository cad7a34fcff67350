import { join } from "node:path";
import { queryOf } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import { CITY_NAMES } from "@artrip/data";
import { toCsv } from "@artrip/formats/internal";
import { loadData } from "./datasets";
import { DATA_OPTIONS, type DataOptions, DEFAULT_OUT, splitOptions } from "./options";
import { writeFiles } from "./outputs";
import { tripLabels } from "./predictions";
import { foldsOf } from "./splits";

type Line = (string | number | undefined)[];

/**
 * Writes the data, splits and queries as CSV, for a method that runs elsewhere. For each seed and fold, train on
 * `visits.csv` less the trips in `withheld.csv`, and answer the rows of `queries.csv`. By default it exports all
 * five cities to `bench-results/export`.
 *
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
  const splitting = splitOptions(options);
  const data = await loadData(
    { ...options, cities: options.cities ?? (options.dataset ? undefined : [...CITY_NAMES]) },
    [],
  );
  const pois: Line[] = [["dataset", "poi", "name", "category", "lat", "lon"]];
  const visits: Line[] = [["dataset", "trip", "user", "position", "poi", "time", "hour", "stay", "records"]];
  const withheld: Line[] = [["dataset", "seed", "fold", "trip"]];
  const queries: Line[] = [
    [
      "dataset",
      "seed",
      "fold",
      "trip",
      "start",
      "end",
      "length",
      "start_time",
      "end_time",
      "start_hour",
      "end_hour",
    ],
  ];

  for (const dataset of data.datasetsFor([])) {
    const labels = tripLabels(dataset);
    const idOf = (poi: number) => dataset.pois[poi].id;
    for (const { id, name, category, lat, lon } of dataset.pois)
      pois.push([dataset.name, id, name, category, lat, lon]);
    dataset.trips.forEach((trip, index) => {
      for (const [position, { poi, arrival, hour, stay, records }] of trip.visits.entries()) {
        visits.push([
          dataset.name,
          labels[index],
          trip.user,
          position,
          idOf(poi),
          arrival,
          hour,
          stay,
          records,
        ]);
      }
    });
    for (let seed = 0; seed < splitting.seeds; seed++) {
      for (const [number, fold] of foldsOf(dataset, splitting, seed).entries()) {
        for (const trip of fold.withheld) withheld.push([dataset.name, seed, number, labels[trip]]);
        for (const trip of fold.test) {
          const { start, end, length, startTime, endTime, startHour, endHour } = queryOf(dataset.trips[trip]);
          queries.push([
            dataset.name,
            seed,
            number,
            labels[trip],
            idOf(start),
            idOf(end),
            length,
            startTime,
            endTime,
            startHour,
            endHour,
          ]);
        }
      }
    }
  }
  const out = options.out ?? join(DEFAULT_OUT, "export");
  const files = Object.entries({ pois, visits, withheld, queries }).map(([name, lines]) => [
    `${name}.csv`,
    toCsv(lines),
  ]);
  await writeFiles(out, Object.fromEntries(files));
  return out;
}
