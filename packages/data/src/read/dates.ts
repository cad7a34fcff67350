import { InputError } from "@artrip/core";
import { DateTime } from "luxon";

type DateOrder = "dmy" | "mdy" | "ymd";

const NUMERIC = /^(\d{1,4})[-/. ]+(\d{1,2})[-/. ]+(\d{1,4})\.?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.? +/i;
const WORDED = ["d MMM yy", "d MMMM yy", "MMM d yy", "MMMM d yy", "yyyy MMM d", "yyyy MMMM d"];
const IN_UTC = { zone: "utc", locale: "en-US" };

/** Takes `dmy`, or a pattern such as `DD/MM/YYYY HH:mm`. */
export function orderIn(format: string): DateOrder {
  const order = [...new Set(format.toLowerCase().match(/[dmy]/g))].join("");
  if (order === "dmy" || order === "mdy" || order === "ymd") return order;
  throw new InputError(
    `--date-format must be dmy, mdy, ymd or a pattern such as DD/MM/YYYY, but is "${format}".`,
    { field: "dateFormat", remedies: [{ option: "dateFormat" }] },
  );
}

/**
 * Whether the day or the month comes first, judged by all the dates of a column. `doubt` is a date that could be
 * either, if none settles it. A date that contradicts the others fails later, with its line.
 */
export function orderAmong(dates: Iterable<string>): { order: DateOrder; doubt?: string } {
  let doubt: string | undefined;
  for (const date of dates) {
    const [, first, second] = NUMERIC.exec(date) ?? [];
    if (!first || first.length > 2) continue;
    if (Number(first) > 12) return { order: "dmy" };
    if (Number(second) > 12) return { order: "mdy" };
    if (Number(first) !== Number(second)) doubt ??= date;
  }
  return { order: "dmy", doubt };
}

/** Seconds from 1970 to the start of a date, as if in UTC, or NaN. */
export function startOfDate(date: string, order: DateOrder): number {
  const [, ...numbers] = NUMERIC.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date) ?? [];
  if (numbers.length > 0) {
    const format = { dmy: "d M yy", mdy: "M d yy", ymd: "yy M d" }[numbers[0].length > 2 ? "ymd" : order];
    return DateTime.fromFormat(numbers.join(" "), format, IN_UTC).toSeconds();
  }
  const words = date
    .replace(WEEKDAY, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .replace(/\bSept\b/i, "Sep")
    .replace(/[-/. ]+/g, " ");
  for (const format of WORDED) {
    const parsed = DateTime.fromFormat(words, format, IN_UTC);
    if (parsed.isValid) return parsed.toSeconds();
  }
  return Number.NaN;
}
