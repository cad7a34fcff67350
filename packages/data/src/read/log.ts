import type { Poi } from "@artrip/core";
import { minutesIn } from "@artrip/core/internal";
import { describe } from "./catalogue";
import { checkCount } from "./limits";
import { isBlank } from "./numbers";
import type { Row } from "./table";
import { DOUBTFUL_ORDER, hourOf, isPlaceless, type Time, type TimeOptions, timeReader } from "./times";
import type { VisitTable } from "./visit-table";

/** The rows of one trip id, or of one user if the file has no trip column. */
export interface Group {
  trip?: string;
  user?: string;
  rows: number[];
}

/** All visits files by column, which takes far less memory than an object for each row. A list ends early if its column is absent. */
export interface Log {
  /** Each file, with the number of its first row. */
  files: { table: VisitTable; first: number }[];
  groups: Map<string, Group>;
  pois: Poi[];
  places: number[];
  arrivals: number[];
  hours: number[];
  /** The rows whose time is a time of day alone. */
  undated: Set<number>;
  departures: (number | undefined)[];
  records: (number | undefined)[];
  orders: (number | undefined)[];
  /** The rows that were found to be bad, and skipped, after they had been stored. */
  skipped: Set<number>;
}

/** The POIs by id. It is closed if it came from a POI file, and else grows. */
export interface Catalogue {
  byId: Map<string, Poi>;
  file?: string;
}

/** One file's times as they are written. They can be read only once all of them are known. */
interface WrittenTimes {
  arrivals: string[];
  departures: (string | undefined)[];
  offsets: (number | undefined)[];
}

const DAY = 86_400;

export const keyOf = (trip?: string, user = ""): string => (trip === undefined ? user : `${trip}\0${user}`);

export const emptyLog = (): Log => ({
  files: [],
  groups: new Map(),
  pois: [],
  places: [],
  arrivals: [],
  hours: [],
  undated: new Set(),
  departures: [],
  records: [],
  orders: [],
  skipped: new Set(),
});

export const tableAt = ({ files }: Log, row: number): VisitTable =>
  files.reduce((found, file) => (file.first <= row ? file : found)).table;

export function whereIs(log: Log, row: number): string {
  const table = tableAt(log, row);
  return `${table.report.file}, ${table.where(log.places[row])}`;
}

/** Lengthens a column that earlier files lacked, since an array with a long hole is slow. */
function put<Value>(column: (Value | undefined)[], row: number, value: Value): void {
  while (column.length < row) column.push(undefined);
  column.push(value);
}

function offsetOf(table: VisitTable, row: Row<"offset">): number | undefined {
  const text = row.text("offset") ?? "";
  const minutes = /^[+-](\d\d:\d\d|[01]\d{3})$/.test(text)
    ? minutesIn(text)
    : row.number("offset", -1080, 1080);
  if (minutes && minutes % 15 !== 0)
    throw table.fault(row.place, "offset", text, "is no zone's offset. Give it in minutes, or as +09:00");
  return minutes;
}

function readRows(log: Log, table: VisitTable, { byId, file: poiFile }: Catalogue): WrittenTimes {
  const { columns, report } = table;
  const written: WrittenTimes = { arrivals: [], departures: [], offsets: [] };
  const timeRole = columns.time ? "time" : "date";
  const describes = columns.name ?? columns.category ?? columns.lat;
  let group: Group | undefined;

  table.each((row) => {
    const index = log.places.length;
    checkCount(report.file, index + 1, "visits");
    const id = row.required("poi");
    const known = byId.get(id);
    if (!known && poiFile)
      throw table.fault(
        row.place,
        "poi",
        id,
        `is not in ${poiFile}. Add it there, or remove the row`,
        "unknown-name",
      );
    const trip = columns.trip && row.required("trip");
    const user = columns.user && !columns.trip ? row.required("user") : row.text("user");
    let time = columns[timeRole] && row.required(timeRole);
    if (time && columns.time && columns.date && /^\d{1,2}(:|\s*[ap]\.?m)/i.test(time))
      time = `${row.required("date")} ${time}`;
    const offset = columns.offset ? offsetOf(table, row) : undefined;
    const departure = columns.departure && row.text("departure");
    const records = columns.records ? row.number("records", 0) : undefined;
    const order = columns.order ? (row.number("order") ?? Infinity) : undefined;
    const poi = known ?? { id };
    if (describes) describe(poi, row);

    // Nothing is stored before this point, so a bad row leaves no trace.
    if (!known) checkCount(report.file, byId.set(id, poi).size, "POIs");
    if (!group || group.trip !== trip || group.user !== user) {
      const key = keyOf(trip, user);
      group = log.groups.get(key);
      if (!group) {
        group = { trip, user, rows: [] };
        log.groups.set(key, group);
      }
    }
    group.rows.push(index);
    log.places.push(row.place);
    log.pois.push(poi);
    if (time) written.arrivals.push(time);
    if (columns.offset) written.offsets.push(offset);
    if (columns.departure) written.departures.push(departure && !isBlank(departure) ? departure : undefined);
    if (records !== undefined) put(log.records, index, records);
    if (order !== undefined) put(log.orders, index, order);
  });
  return written;
}

/** A departure with no date is the next such time after the arrival. */
function secondsOf(departure: Time, arrival: Time): number {
  if (departure.hasDate) return departure.seconds;
  const seconds = departure.seconds - (departure.offset === undefined ? 60 * (arrival.offset ?? 0) : 0);
  return arrival.seconds + ((((seconds - arrival.seconds) % DAY) + DAY) % DAY);
}

function readTimes(log: Log, table: VisitTable, written: WrittenTimes, options: TimeOptions): void {
  const timeRole = table.columns.time ? "time" : "date";
  const read = timeReader(written.arrivals, options, table.countsFrom1904);
  const first = log.arrivals.length;
  function timeAt(index: number, role: "time" | "date" | "departure", text: string): Time | undefined {
    const time = read(text, written.offsets[index]);
    const isUsable = typeof time !== "string" && (time.hasDate || table.columns.trip || role === "departure");
    if (isUsable) return time;
    const problem =
      typeof time === "string" ? time : "has no date, so trips cannot be told apart. Add a date column";
    const fault = table.fault(log.places[first + index], role, text, problem);
    if (problem.includes("--date-format")) Object.assign(fault, { remedies: [{ option: "dateFormat" }] });
    if (problem === DOUBTFUL_ORDER) throw fault;
    table.reject(fault);
    log.skipped.add(first + index);
    return undefined;
  }
  written.arrivals.forEach((text, index) => {
    const arrival = timeAt(index, timeRole, text);
    const left = written.departures[index];
    const departure = arrival && left !== undefined && timeAt(index, "departure", left);
    if (departure) put(log.departures, first + index, secondsOf(departure, arrival));
    if (arrival && !arrival.hasDate) log.undated.add(first + index);
    log.arrivals.push(arrival?.seconds ?? Number.NaN);
    log.hours.push(arrival ? hourOf(arrival) : 0);
  });
  if (options.timeZone === undefined && !table.columns.offset && isPlaceless(written.arrivals[0] ?? "")) {
    table.report.notes.push(
      "The times name no time zone, so their hours are taken as UTC. For local hours pass --time-zone, such as Asia/Tokyo.",
    );
  }
}

/** Adds a file's rows to the log. Each file spells its times in its own way. */
export function addToLog(log: Log, table: VisitTable, catalogue: Catalogue, options: TimeOptions): void {
  log.files.push({ table, first: log.places.length });
  readTimes(log, table, readRows(log, table, catalogue), options);
}
