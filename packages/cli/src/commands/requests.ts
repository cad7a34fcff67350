// From flags and a queries file to the library's requests.

import { InputError } from "@artrip/core";
import type { FileOptions, Time } from "@artrip/data";
import { printable } from "@artrip/formats/internal";
import type { TripRequest } from "@artrip/planner";
import { offsetText } from "@artrip/planner/internal";
import { TEXT_FIELDS } from "../flags/fields";
import { note } from "../output/terminal";
import { readers, refuseFlags } from "./data";

export interface RequestFlags extends FileOptions {
  queries?: string;
}

/** A request, and where it stands in its file. */
export interface Listed {
  request: TripRequest;
  where?(): string;
}

type Values = Record<string, unknown>;

/** A time that is spelt so need not wait for the readers to load. */
const PLAIN_TIME = /^(\d{4}-\d\d-\d\dT)?([01]\d|2[0-3]):[0-5]\d$/;

/** The library reads one spelling of a time, where the command reads any. */
function isoText({ seconds, offset, hasDate }: Time): string {
  const shown = new Date(1000 * (seconds + 60 * (offset ?? 0))).toISOString();
  return shown.slice(hasDate ? 0 : 11, -1) + (offset === undefined ? "" : offsetText(offset));
}

async function valuesOf(flags: RequestFlags): Promise<Values> {
  const values: Values = {};
  for (const [name, { type }] of Object.entries(TEXT_FIELDS)) {
    const given = (flags as Values)[name];
    if (given === undefined) continue;
    if (type === "time" && !PLAIN_TIME.test(given as string))
      values[name] = isoText((await readers()).parseTime(given as string, flags));
    else values[name] = type === "list" ? (given as string[]).join(",") : given;
  }
  return values;
}

/** A row's own values come first, and flags fill in the rest. Lists, such as the stops to include, add up. */
export async function requestsOf(flags: RequestFlags): Promise<Listed[]> {
  const shared = await valuesOf(flags);
  if (flags.queries === undefined) {
    if (shared.start !== undefined && (shared.length ?? shared.maxMinutes) !== undefined)
      return [{ request: shared as unknown as TripRequest }];
    throw new InputError("Give --start with --length, --max-minutes or both. Or give --queries FILE.", {
      field: shared.start === undefined ? "start" : "length",
    });
  }
  const rows = await (await readers()).readQueries(flags.queries, {
    ...flags,
    fields: TEXT_FIELDS,
    // The flag's start is filled in below, with the other flags.
    start: shared.start === undefined ? undefined : "",
    onReport: ({ file, notes }) => notes.length > 0 && note(printable(`${file}: ${notes.join(" ")}`)),
  });
  const unused = ["start", "end", "length"].filter((name) =>
    rows.every((row) => (Reflect.get(row, name) ?? "") !== ""),
  );
  refuseFlags(
    Object.fromEntries(unused.map((name) => [name, shared[name]])),
    "where every query has its own",
  );
  return rows.map(({ where, ...row }) => {
    const request = { ...shared };
    for (const [name, value] of Object.entries(row)) {
      const { type } = TEXT_FIELDS[name];
      if (value === undefined || value === "") continue;
      if (type === "time") request[name] = isoText(value as Time);
      else request[name] = type === "list" && shared[name] ? `${shared[name]},${value}` : value;
    }
    return { request: request as unknown as TripRequest, where: () => `${flags.queries}, ${where()}` };
  });
}
