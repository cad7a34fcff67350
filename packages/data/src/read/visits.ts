import type { Dataset, Poi } from "@artrip/core";
import { checkChoice, checkNumber, checkOptions, conflict, reject } from "@artrip/core/internal";
import { catalogueOf, compareIds, type PoiOptions, strayNotes, unifyCategories } from "./catalogue";
import { contentOf, type InputFile } from "./input";
import { addToLog, emptyLog, type Log, tableAt, whereIs } from "./log";
import { checkNotEmpty, type FileReport } from "./report";
import type { TimeOptions } from "./times";
import { LONGEST_STAY_SECONDS, type Outing, outingsOf, tripOf } from "./trips";
import { EARLIEST_PLAUSIBLE, type VisitTable, visitTable } from "./visit-table";

/**
 * How to read visits from memory.
 * @expand
 */
export interface ParseOptions extends TimeOptions, PoiOptions {
  /** A file that lists every POI. Without one, the catalogue is the sorted ids of the visits. */
  pois?: InputFile;
  /** Columns by role, as headers or as numbers from 1: `{ poi: "venue", time: 8 }`. Common headers need no entry. */
  columns?: Record<string, string | number>;
  /** Without a trip column, a longer pause starts a user's next trip. The default is 8. */
  gapHours?: number;
}

/** What became of the rows of all visits files together. Each row that was used is a visit, or was merged into one. */
export interface ReadReport extends Omit<FileReport, "file" | "faults" | "notes"> {
  /** Each visits file by itself. */
  files: FileReport[];
  /** The POI file, if there is one. */
  poiFile?: FileReport;
  /** Rows at a POI that their trip had visited already. */
  mergedRows: number;
  /** Rows dated before 1990, in the future, or over two days after their trip's last row. They are kept. */
  implausibleTimes: number;
  /** Where the first few of those are. */
  implausibleExamples: string[];
  /** What a person should know about the data as a whole, in sentences. */
  notes: string[];
}

/** What a log of visits held. */
export interface ReadResult {
  /** The catalogue and the trips, of any length. */
  dataset: Dataset;
  /** What became of the columns and rows. */
  report: ReadReport;
  /** Where the POI with this id was first read, such as `"pois.csv, line 3"`. */
  locate(id: string): string;
}

const TWO_DAYS = 2 * 86_400;
const EXAMPLES = 5;
const OPTIONS = [
  "pois",
  "columns",
  "poiColumns",
  "encoding",
  "gapHours",
  "dateFormat",
  "timeZone",
  "skipBadRows",
] as const;

/** Files make one log only if trips are made from them in the same way. */
function checkAlike(table: VisitTable, { files }: Log): void {
  const { file } = table.report;
  if (files.some((earlier) => earlier.table.report.file === file))
    throw conflict(`${file} is given twice. Give it once.`, "visits");
  const first = files[0]?.table ?? table;
  for (const role of ["trip", "user", "time"] as const) {
    const has = ({ columns }: VisitTable) => role in columns || (role === "time" && "date" in columns);
    if (has(first) === has(table)) continue;
    throw conflict(
      `Only one of ${first.report.file} and ${file} has a ${role} column, so they cannot be read as one log. Give both one, or neither.`,
      role,
    );
  }
}

/** The POIs that some kept row names, in the order of their ids. */
function visitedPois({ pois, skipped }: Log, all: Iterable<Poi>): Poi[] {
  const visited = skipped.size > 0 ? new Set(pois.filter((_, row) => !skipped.has(row))) : all;
  return [...visited].sort((a, b) => compareIds(a.id, b.id));
}

/** The rows whose times are hard to believe. */
function implausibleIn({ arrivals, undated }: Log, outings: Outing[]): number[] {
  const latest = Date.now() / 1000 + TWO_DAYS;
  const implausible: number[] = [];
  for (const { rows } of arrivals.length > 0 ? outings : []) {
    rows.forEach((row, at) => {
      const time = arrivals[row];
      const isOdd =
        time < EARLIEST_PLAUSIBLE || time > latest || (at > 0 && time - arrivals[rows[at - 1]] > TWO_DAYS);
      if (isOdd && !undated.has(row)) implausible.push(row);
    });
  }
  return implausible;
}

function notesOn(log: Log): string[] {
  const notes: string[] = [];
  const wrong = log.departures.flatMap((departure, row) => {
    const stay = Number(departure) - log.arrivals[row];
    return stay < 0 || stay > LONGEST_STAY_SECONDS ? row : [];
  });
  if (wrong.length > 0)
    notes.push(
      `Departures that come before their arrival, or over a day after it, give no stay: ${wrong.length}, from ${whereIs(log, wrong[0])}.`,
    );
  const joined = (log.files.length > 1 ? [...log.groups.values()] : []).filter(
    ({ trip, rows }) => trip !== undefined && rows.some((row) => tableAt(log, row) !== tableAt(log, rows[0])),
  );
  if (joined.length > 0)
    notes.push(
      `Trip ids that are in several files make one trip each: ${joined.length}, such as ${joined[0].trip}.`,
    );
  return notes;
}

function totalsOf(files: FileReport[]) {
  const sum = (key: "rows" | "titleLines" | "emptyRows" | "repeatedHeaders" | "skippedRows") =>
    files.reduce((total, file) => total + file[key], 0);
  return {
    columns: files.reduce((all, { columns }) => Object.assign({}, columns, all), {}),
    unusedColumns: [...new Set(files.flatMap((file) => file.unusedColumns))],
    rows: sum("rows"),
    titleLines: sum("titleLines"),
    emptyRows: sum("emptyRows"),
    repeatedHeaders: sum("repeatedHeaders"),
    skippedRows: sum("skippedRows"),
  };
}

/**
 * Makes trips from a log of visits that is in memory, as in a browser. It may be CSV, TSV, JSON, JSON Lines or an
 * `.xlsx` workbook, gzipped or not. A bad row is an `InputError` that gives its line, column and value.
 *
 * @param files - The log's name and bytes, or several files that make one log.
 * @param options - How to read them.
 * @example
 * ```js
 * const bytes = new TextEncoder().encode("trip,poi\n1,gate\n1,mill\n1,pond");
 * const { dataset } = await parseVisits({ name: "visits.csv", bytes });
 * dataset.trips[0].visits.length; // => 3
 * ```
 */
export async function parseVisits(
  files: InputFile | readonly InputFile[],
  options: ParseOptions = {},
): Promise<ReadResult> {
  checkOptions("Reading visits", options, OPTIONS);
  const { encoding, columns = {}, gapHours = 8, skipBadRows = false } = options;
  checkNumber("Reading visits", "gapHours", gapHours, "a finite number above 0");
  checkChoice("Reading visits", "skipBadRows", skipBadRows, [true, false]);
  const all = [files].flat();
  if (all.length === 0) reject("Reading visits", "files", "one file or more", files);
  if (options.poiColumns && !options.pois)
    throw conflict("--poi-columns does nothing without --pois. Leave it out.", "poiColumns");

  const listed = options.pois && (await catalogueOf(options.pois, options));
  const catalogue = { byId: new Map(listed?.pois.map((poi) => [poi.id, poi])), file: options.pois?.name };
  const log = emptyLog();
  for (const file of all) {
    const content = await contentOf(file, encoding);
    const table = visitTable(file.name, content, columns, skipBadRows);
    checkAlike(table, log);
    addToLog(log, table, catalogue, options);
  }
  const outings = outingsOf(log, gapHours);
  const pois = listed?.pois ?? visitedPois(log, catalogue.byId.values());
  unifyCategories(pois);
  const indexOf = new Map(pois.map((poi, index) => [poi, index]));
  const trips = outings.map((outing) => tripOf(outing, log, indexOf));
  const implausible = implausibleIn(log, outings);
  const reports = log.files.map(({ table }) => table.report);
  // One day's file among several may well be empty.
  if (trips.length === 0) checkNotEmpty(reports[0], "visits");

  const locate =
    listed?.locate ??
    ((id: string) =>
      whereIs(
        log,
        log.pois.findIndex((poi) => poi.id === id),
      ));
  const placeOf = (row: number) =>
    all.length > 1 ? whereIs(log, row) : tableAt(log, row).where(log.places[row]);
  const totals = totalsOf(reports);
  const report: ReadReport = {
    ...totals,
    files: reports,
    poiFile: listed?.report,
    mergedRows: trips.reduce((left, trip) => left - trip.visits.length, totals.rows),
    implausibleTimes: implausible.length,
    implausibleExamples: implausible
      .slice(0, EXAMPLES)
      .map((row) => `${placeOf(row)}: ${new Date(1000 * log.arrivals[row]).toISOString()}`),
    notes: [...notesOn(log), ...strayNotes(pois, locate)],
  };
  const name = all[0].name.replace(/^.*[/\\]/, "").replace(/(?<=.)\.[^.]*(\.gz)?$/i, "");
  return { dataset: { name, pois, trips }, report, locate };
}
