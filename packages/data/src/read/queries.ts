import { InputError } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { openTable } from "./disk";
import type { FileReport } from "./report";
import { type Time, type TimeOptions, timeReader } from "./times";

/** One row of a queries file. POIs are ids or names, as written. */
export interface QueryRow {
  /** Such as "line 2". */
  where(): string;
  /** The first POI. */
  start: string;
  /** The last POI. */
  end?: string;
  /** The number of stops. */
  length?: number;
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

/** How to read one column of a queries file. */
export interface QueryColumn {
  /** A `switch` is yes or no. Any other type is read as text. */
  type: string;
  /** Other headers that it may have, in lower case and separated by spaces. */
  aliases?: string;
  /** Headers that may mean it, but in other units or forms. They are refused, with this field as the suggestion. */
  resembles?: string;
}

/**
 * Options of {@link readQueries}.
 * @expand
 */
export interface QueryOptions extends FileOptions {
  /** The columns that the file may have, by the names of their fields. By default they are those of {@link QueryRow}. */
  fields?: Record<string, QueryColumn>;
  /** The start of each row that has none of its own. */
  start?: string;
  /** Gets what became of the file's sheets and rows. */
  onReport?(report: FileReport): void;
}

const USUAL_FIELDS: Record<Exclude<keyof QueryRow, "where">, QueryColumn> = {
  start: { type: "text", aliases: "startpoi from origin" },
  end: { type: "text", aliases: "endpoi to destination" },
  length: { type: "number", aliases: "stops n" },
  startTime: { type: "time" },
  endTime: { type: "time" },
  user: { type: "text", aliases: "userid" },
  include: { type: "text" },
  exclude: { type: "text" },
  maxMinutes: { type: "number" },
  alternatives: { type: "number" },
};

const SWITCH = /^(?:(true|yes|y|1)|false|no|n|0)$/i;

/**
 * Reads a file with one request in each row. It needs a `start` column, or the option `start`. An unknown column is
 * refused, since it may hold a constraint.
 *
 * @param path - CSV, JSON or any other format that a visits file may have.
 * @example
 * ```js
 * (await readQueries("queries.csv"))[0].length; // => 4
 * ```
 */
export async function readQueries(path: string, options: QueryOptions = {}): Promise<QueryRow[]> {
  const fields = Object.entries<QueryColumn>(options.fields ?? USUAL_FIELDS);
  const rolesBy = (headersOf: (column: QueryColumn) => (string | undefined)[]) =>
    Object.fromEntries(
      fields.map(([name, column]) => [
        name,
        [name.toLowerCase(), ...headersOf(column)].filter(Boolean).join(" "),
      ]),
    );
  const table = await openTable(path, {
    roles: rolesBy(({ aliases }) => [aliases]),
    required: options.start === undefined ? ["start"] : [],
    refuseUnknown: rolesBy(({ aliases, resembles }) => [aliases, resembles]),
    encoding: options.encoding,
  });
  const present = fields.filter(([name]) => table.columns[name] !== undefined);
  const rows: Record<string, unknown>[] = [];
  const times: { row: Record<string, unknown>; place: number; name: string; text: string }[] = [];
  table.each((cells) => {
    const { place } = cells;
    const row: Record<string, unknown> = { where: () => table.where(place) };
    for (const [name, { type }] of present) {
      const text = cells.text(name);
      row[name] = undefined;
      if (text === undefined) continue;
      if (type === "switch" && !SWITCH.test(text)) throw table.fault(place, name, text, "is not yes or no");
      if (type === "time") times.push({ row, place, name, text });
      else if (type === "switch") row[name] = SWITCH.exec(text)?.[1] !== undefined;
      else row[name] = type === "number" ? cells.number(name, 0) : text;
    }
    row.start ??= options.start ?? cells.required("start");
    rows.push(row);
  });
  if (rows.length === 0) throw badFile(`${path} has no queries below its header.`);
  options.onReport?.(table.report);

  // All the times together show how dates are written, and a row may have a zone of its own.
  const texts = times.map(({ text }) => text);
  const readers = new Map<unknown, ReturnType<typeof timeReader>>();
  for (const { row, place, name, text } of times) {
    const timeZone = (row.timeZone as string | undefined) ?? options.timeZone;
    try {
      if (!readers.has(timeZone))
        readers.set(timeZone, timeReader(texts, { ...options, timeZone }, table.countsFrom1904));
    } catch (error) {
      if (!row.timeZone || (error as InputError).field !== "timeZone") throw error;
      throw table.fault(
        place,
        "timeZone",
        timeZone as string,
        "is not a zone such as Europe/London or +09:00",
      );
    }
    row[name] = readers.get(timeZone)?.(text);
    if (typeof row[name] === "string") throw table.fault(place, name, text, row[name] as string);
  }
  return rows as unknown as QueryRow[];
}

/**
 * Reads one time in any spelling that a visits file may have, or a time of day alone.
 *
 * @param text - Such as `"31/05/2024 14:30"`.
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
