import { type Dataset, hasMiddle } from "@artrip/core";
import type { ReadReport } from "@artrip/data";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** What was read, and what became of every row. */
export function readingSummary({ pois, trips }: Dataset, report?: ReadReport): string {
  const lines: string[] = [];
  const note = (count: number | undefined, noun: string, what: string) =>
    count && lines.push(`  ${counted(count, noun)} ${what}`);
  if (report) {
    const columns = Object.entries(report.columns).map(([role, header]) => `${role}=${header}`);
    lines.push(`Read ${counted(report.rows, "row")} with the columns ${columns.join(", ")}.`);
    note(report.unusedColumns.length, "column", `not used: ${report.unusedColumns.join(", ")}`);
    note(report.titleLines, "line", "above the header skipped");
    note(report.emptyRows, "empty row", "skipped");
    note(report.repeatedHeaders, "repeated header", "skipped");
    note(report.mergedRows, "row", "merged into an earlier visit to the same POI in the same trip");
    note(report.implausibleTimes, "implausible time", `kept (${report.implausibleExamples.join("; ")})`);
  }
  const long = trips.filter(hasMiddle).length;
  lines.push(`Made ${counted(long, "trip")} of three or more stops, among ${counted(pois.length, "POI")}.`);
  note(
    trips.length - long,
    "shorter trip",
    "left out of tests and networks, though the other methods count them",
  );
  note(trips.filter((trip) => trip.returned).length, "trip", "returned to the start");
  return lines.join("\n");
}
