import { InputError } from "@artrip/core";
import { badFile } from "@artrip/core/internal";

/** What became of one file's columns and rows. */
export interface FileReport {
  /** The file's name. */
  file: string;
  /** The header of each role's column. */
  columns: Record<string, string>;
  /** The headers of the other columns. */
  unusedColumns: string[];
  /** Rows that were used. */
  rows: number;
  /** Lines above the header. */
  titleLines: number;
  /** Rows with no value. */
  emptyRows: number;
  /** Copies of the header further down. */
  repeatedHeaders: number;
  /** Rows that `skipBadRows` left out. */
  skippedRows: number;
  /** Where each of those is and what is wrong with it, up to 10,000 of them. */
  faults: string[];
  /** What else a person should know, in sentences. */
  notes: string[];
}

const MOST_LISTED = 10_000;

export const emptyReport = (file: string): FileReport => ({
  file,
  columns: {},
  unusedColumns: [],
  rows: 0,
  titleLines: 0,
  emptyRows: 0,
  repeatedHeaders: 0,
  skippedRows: 0,
  faults: [],
  notes: [],
});

/** Skips `rows` rows for a fault, or else throws it. `mayBeSkipped` is undefined for a file that has no such option. */
export function skipOrThrow(
  report: FileReport,
  mayBeSkipped: boolean | undefined,
  error: unknown,
  rows = 1,
): void {
  if (!(error instanceof InputError) || mayBeSkipped === undefined) throw error;
  if (!mayBeSkipped)
    throw Object.assign(error, {
      message: `${error.message} --skip-bad-rows would leave it out.`,
      remedies: [...(error.remedies ?? []), { option: "skipBadRows" }],
    });
  report.skippedRows += rows;
  if (report.faults.length < MOST_LISTED) report.faults.push(error.message);
}

/** `what` is what the rows should have held. */
export function checkNotEmpty({ file, rows, faults }: FileReport, what: string): void {
  if (rows > 0) return;
  const problem =
    faults.length > 0 ? `has only bad rows. The first: ${faults[0]}` : `has no ${what} below its header.`;
  throw badFile(`${file} ${problem}`);
}
