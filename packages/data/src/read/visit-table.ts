import { badFile } from "@artrip/core/internal";
import { type ColumnChoices, VISIT_ROLES } from "./columns";
import type { Content } from "./input";
import { type Table, tableOf } from "./table";
import { timeReader } from "./times";

export type VisitTable = Table<keyof typeof VISIT_ROLES>;

export const EARLIEST_PLAUSIBLE = Date.UTC(1990, 0, 1) / 1000;

const TIME_HEADER = /time|date|unix|epoch|taken|stamp|(_|\b)(at|ts)$/i;
const OTHER_TIME_HEADER = /updat|modif|upload|birth|regist|signup|join|depart|left|end|out/i;
const USER_HEADER =
  /user|visitor|travell?er|tourist|person|customer|member|guest|device|account|owner|author/i;

function areTimes(values: string[]): boolean {
  const read = timeReader(values, { dateFormat: "dmy" });
  const readMonthFirst = timeReader(values, { dateFormat: "mdy" });
  const isTime = (time: ReturnType<typeof read>) =>
    typeof time !== "string" && time.seconds >= EARLIEST_PLAUSIBLE;
  return (
    values.filter((text) => isTime(read(text)) || isTime(readMonthFirst(text))).length > values.length / 2
  );
}

/** A time column under an unusual header is taken if both its header and its values say so, and no other's do. */
function guessTime(found: object, others: Map<string, string[]>): { time?: string } {
  if ("time" in found) return {};
  const likely = [...others].filter(
    ([name, values]) =>
      TIME_HEADER.test(name.replace(/(?<=[a-z])At$/, "_at")) &&
      !OTHER_TIME_HEADER.test(name) &&
      areTimes(values),
  );
  return likely.length === 1 ? { time: likely[0][0] } : {};
}

/** Finds a visits file's columns. One that seems to hold the time or the user must not go unused. */
export function visitTable(
  file: string,
  content: Content,
  choices: ColumnChoices,
  skipBadRows: boolean,
): VisitTable {
  const table = tableOf(file, content, {
    roles: VISIT_ROLES,
    required: ["poi"],
    telling: ["trip", "user", "time"],
    choices,
    flag: "--columns",
    guess: guessTime,
    skipBadRows,
  });
  const { columns, report } = table;
  function refuseLike(role: "time" | "user", pattern: RegExp): void {
    const header = report.unusedColumns.find((name) => pattern.test(name));
    if (header)
      throw badFile(
        `${file} has no known ${role} column, but "${header}" looks like one. Pass --columns "${role}=${header}". If it is something else, rename it.`,
        role,
        table.naming(role),
      );
  }
  if (!columns.time && !columns.date) {
    refuseLike("time", /time|date|unix|epoch/i);
    report.notes.push(
      `There is no time column, so visits follow ${columns.order ?? "the order of the rows"}, and nothing is learned about stays or hours. Name one with --columns time=HEADER.`,
    );
  }
  if (!columns.trip && !columns.user) {
    refuseLike("user", USER_HEADER);
    if (!columns.time && !columns.date)
      throw badFile(
        `${file} has no column for trip, user or time. Name one with --columns, such as trip=HEADER.`,
        "trip",
        (["trip", "user", "time"] as const).flatMap(table.naming),
      );
    report.notes.push(
      "There is no user or trip column, so all of it is taken as one person's. If it is not, pass --columns user=HEADER.",
    );
  }
  if (Boolean(columns.lat) !== Boolean(columns.lon))
    report.notes.push(
      "Only one of lat and lon was found, so no coordinates were read. Name the other with --columns.",
    );
  return table;
}
