import { type Dataset, hasMiddle } from "@artrip/core";
import type { FileReport, ReadReport } from "@artrip/data";
import { counted, printable } from "@artrip/formats/internal";

const SHOWN_FAULTS = 100;
const SHOWN_COLUMNS = 50;

/** A line under a heading, or none if there is nothing to count. */
const tally = (count: number, noun: string, what: string): string[] =>
  count > 0 ? [`  ${counted(count, noun)} ${what}`] : [];

const firstOf = (items: string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), "and more"] : items;

function fileLines(report: FileReport): string[] {
  const { unusedColumns, skippedRows, faults } = report;
  const columns = Object.entries(report.columns).map(([role, header]) => `${role}=${header}`);
  return [
    `Read ${counted(report.rows, "row")} with the columns ${columns.join(", ")} from ${report.file}.`,
    ...tally(unusedColumns.length, "column", `not used: ${firstOf(unusedColumns, SHOWN_COLUMNS).join(", ")}`),
    ...tally(report.titleLines, "line", "above the header skipped"),
    ...tally(report.emptyRows, "empty row", "skipped"),
    ...tally(report.repeatedHeaders, "repeated header", "skipped"),
    ...tally(skippedRows, "bad row", "skipped:"),
    ...firstOf(faults, SHOWN_FAULTS).map((fault) => `    ${fault}`),
    ...report.notes.map((text) => `  ${text}`),
  ];
}

// A header or a name may hold a line break, and must not pass for a line of ours.
const joined = (lines: string[]): string => lines.map(printable).join("\n");

/** What became of one file's columns and rows. */
export const fileSummary = (report: FileReport): string => joined(fileLines(report));

/** What was read, and what became of every row. */
export function readingSummary({ pois, trips }: Dataset, report?: ReadReport): string {
  const {
    files = [],
    poiFile,
    mergedRows = 0,
    implausibleTimes = 0,
    implausibleExamples = [],
    notes = [],
  } = report ?? {};
  const long = trips.filter(hasMiddle).length;
  return joined([
    ...[...files, ...(poiFile ? [poiFile] : [])].flatMap(fileLines),
    ...(files.length > 1 ? [`That is ${counted(report?.rows ?? 0, "row")} of visits in all.`] : []),
    `Made ${counted(long, "trip")} of three or more stops, among ${counted(pois.length, "POI")}.`,
    ...tally(mergedRows, "row", "merged into an earlier visit to the same POI in the same trip"),
    ...tally(implausibleTimes, "implausible time", `kept (${implausibleExamples.join("; ")})`),
    ...tally(
      trips.length - long,
      "shorter trip",
      "left out of tests and networks, though the other methods count them",
    ),
    ...tally(trips.filter((trip) => trip.returned).length, "trip", "returned to the start"),
    ...notes.map((text) => `  ${text}`),
  ]);
}
