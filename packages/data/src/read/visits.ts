import { basename, extname } from "node:path";
import { type Dataset, InputError, type Poi } from "@artrip/core";
import { checkNumber, checkOptions } from "@artrip/core/internal";
import { compareIds, readPois, unifyCategories } from "./catalogue";
import { VISIT_ROLES } from "./columns";
import { readLog } from "./log";
import { openTable } from "./table";
import type { TimeOptions } from "./times";
import { outingsOf, tripOf } from "./trips";

/**
 * How to read a visits file.
 * @expand
 */
export interface ReadOptions extends TimeOptions {
  /** A file that lists every POI. Without one, the catalogue is the sorted ids of the visits. */
  pois?: string;
  /** Columns by role, as headers or as numbers from 1: `{ poi: "venue", time: 8 }`. Common headers need no entry. */
  columns?: Record<string, string | number>;
  /** Of both files. The default is UTF-8. */
  encoding?: string;
  /** Without a trip column, a longer pause starts a user's next trip. The default is 8. */
  gapHours?: number;
}

/** What became of a file's rows. Each is a visit or was merged into one. */
export interface ReadReport {
  /** The header of each role's column. */
  columns: Record<string, string>;
  /** The headers of the other columns. */
  unusedColumns: string[];
  /** Rows that held a visit. */
  rows: number;
  /** Lines above the header. */
  titleLines: number;
  /** Rows with no value. */
  emptyRows: number;
  /** Copies of the header further down. */
  repeatedHeaders: number;
  /** Rows at a POI that their trip had visited already. */
  mergedRows: number;
  /** Rows dated before 1990, in the future, or over two days after their trip's last row. They are kept. */
  implausibleTimes: number;
  /** Where the first few of those are. */
  implausibleExamples: string[];
}

const EARLIEST_PLAUSIBLE = Date.UTC(1990, 0, 1) / 1000;
const TWO_DAYS = 2 * 86_400;
const EXAMPLES = 5;

/**
 * Reads a log of visits in CSV, TSV, JSON or JSON Lines, and makes trips of it. A bad row is an
 * {@link InputError} that gives its line, column and value.
 *
 * @example
 * ```js
 * const { dataset, report } = await readVisits("visits.csv", { pois: "pois.csv" });
 * report.rows === dataset.trips.flatMap((trip) => trip.visits).length + report.mergedRows; // => true
 * ```
 */
export async function readVisits(
  path: string,
  options: ReadOptions = {},
): Promise<{
  /** The catalogue and the trips, of any length. */
  dataset: Dataset;
  /** What became of the rows. */
  report: ReadReport;
}> {
  checkOptions("readVisits", options, ["pois", "columns", "encoding", "gapHours", "dateFormat", "timeZone"]);
  const { encoding, columns = {}, gapHours = 8 } = options;
  checkNumber("readVisits", "gapHours", gapHours, "a finite number above 0");
  const catalogue = options.pois ? await readPois(options.pois, encoding) : new Map<string, Poi>();
  const table = await openTable(path, { roles: VISIT_ROLES, required: ["poi"], choices: columns, encoding });
  if (!table.columns.trip && !table.columns.user) {
    throw new InputError(
      `${path} has no column for trip or user. Name one with --columns trip=HEADER or user=HEADER.`,
    );
  }
  const unread = !table.columns.time && table.unusedColumns.find((name) => /time|date/i.test(name));
  if (unread && !table.columns.date) {
    throw new InputError(
      `${path} has no known time column, but "${unread}" looks like one. Pass --columns "time=${unread}", or rename it.`,
    );
  }
  const log = readLog(path, table, catalogue, options.pois, options);
  if (log.places.length === 0) throw new InputError(`${path} has no visits below its header.`);

  const pois = [...catalogue.values()];
  if (!options.pois) pois.sort((a, b) => compareIds(a.id, b.id));
  unifyCategories(pois);
  const indexOf = new Map(pois.map((poi, index) => [poi, index]));
  const latest = Date.now() / 1000 + TWO_DAYS;
  const implausible: number[] = [];
  const trips = log.groups.flatMap((group) =>
    outingsOf(group, log, gapHours * 3600).map((rows, index) => {
      rows.forEach((row, at) => {
        if (log.undated.has(row)) return;
        const time = log.arrivals[row];
        if (time < EARLIEST_PLAUSIBLE || time > latest || time - log.arrivals[rows[at - 1]] > TWO_DAYS)
          implausible.push(row);
      });
      return tripOf(group.trip ?? `${group.user}-${index + 1}`, group.user, rows, log, indexOf);
    }),
  );

  const report: ReadReport = {
    columns: table.columns,
    unusedColumns: table.unusedColumns,
    rows: log.places.length,
    ...log.skipped,
    mergedRows: trips.reduce((left, trip) => left - trip.visits.length, log.places.length),
    implausibleTimes: implausible.length,
    implausibleExamples: implausible
      .slice(0, EXAMPLES)
      .map((row) => `${table.where(log.places[row])}: ${new Date(1000 * log.arrivals[row]).toISOString()}`),
  };
  return { dataset: { name: basename(path, extname(path)), pois, trips }, report };
}
