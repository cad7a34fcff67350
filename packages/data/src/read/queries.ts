import { InputError } from "@artrip/core";
import { QUERY_ROLES } from "./columns";
import { openTable } from "./disk";
import { type Time, type TimeOptions, timeReader } from "./times";

/** One row of a queries file. POIs are ids or names, as written. */
export interface QueryRow {
  /** Such as "line 2". */
  where(): string;
  /** The first POI. */
  start: string;
  /** The last POI. */
  end: string;
  /** The number of stops. */
  length: number;
  /** When the trip starts. */
  startTime?: Time;
  /** When it should end. */
  endTime?: Time;
  /** The traveller's id. */
  user?: string;
  /** POIs to include, separated by commas. */
  include?: string;
  /** POIs to exclude, separated by commas. */
  exclude?: string;
  /** The time budget. */
  maxMinutes?: number;
  /** How many itineraries. */
  alternatives?: number;
}

/**
 * How to read a file.
 * @expand
 */
export interface FileOptions extends TimeOptions {
  /** The default is UTF-8. */
  encoding?: string;
}

/**
 * Reads a file with the columns `start,end,length`, and optionally `start_time`, `end_time`, `user`, `include`,
 * `exclude`, `max_minutes` and `alternatives`.
 *
 * @example
 * ```js
 * (await readQueries("queries.csv"))[0].length; // => 4
 * ```
 */
export async function readQueries(path: string, options: FileOptions = {}): Promise<QueryRow[]> {
  const table = await openTable(path, {
    roles: QUERY_ROLES,
    required: ["start", "end", "length"],
    refuseUnknown: true,
    encoding: options.encoding,
  });
  const rows: (Omit<QueryRow, "startTime" | "endTime"> & { place: number; times: (string | undefined)[] })[] =
    [];
  table.each((row) => {
    const { place } = row;
    row.required("length");
    rows.push({
      place,
      where: () => table.where(place),
      times: [row.text("startTime"), row.text("endTime")],
      start: row.required("start"),
      end: row.required("end"),
      length: row.number("length", 2) as number,
      user: row.text("user"),
      include: row.text("include"),
      exclude: row.text("exclude"),
      maxMinutes: row.number("maxMinutes", 0),
      alternatives: row.number("alternatives", 1),
    });
  });
  if (rows.length === 0) throw new InputError(`${path} has no queries below its header.`);
  const read = timeReader(
    rows.flatMap(({ times }) => times.filter((text) => text !== undefined)),
    options,
  );
  return rows.map(({ place, times, ...query }) => {
    const [startTime, endTime] = times.map((text, column) => {
      const time = text === undefined ? text : read(text);
      if (typeof time === "string")
        throw table.fault(place, column === 0 ? "startTime" : "endTime", text as string, time);
      return time;
    });
    return { ...query, startTime, endTime };
  });
}

/**
 * Reads one time in any spelling that a visits file may have, or a time of day alone.
 *
 * @example
 * ```js
 * parseTime("1970-01-02T09:00+09:00").seconds; // => 86400
 * ```
 */
export function parseTime(text: string, options: TimeOptions = {}): Time {
  const time = timeReader([text], options)(text);
  if (typeof time === "string") throw new InputError(`"${text}" ${time}.`);
  return time;
}
