import { InputError } from "@artrip/core";
import type * as Zip from "fflate";
import { checkCount, checkSize } from "./limits";

/** One sheet of a workbook, with every cell as text. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** The library unpacks everything, and pads each sheet to its farthest cell, so both sizes are checked first. */
function checkSizes(name: string, bytes: Uint8Array, { strFromU8, unzipSync }: typeof Zip): void {
  let size = 0;
  unzipSync(bytes, {
    filter(entry) {
      size += entry.originalSize;
      return false;
    },
  });
  checkSize(name, size, "unpacks to");
  let cells = 0;
  for (const xml of Object.values(unzipSync(bytes, { filter: (entry) => entry.name.endsWith(".xml") }))) {
    let [rows, columns] = [0, 1];
    // A cell that closes at once has only a style, and widens nothing.
    for (const [tag, letters, row] of strFromU8(xml).matchAll(/\sr=["']([^\d"'<]*)([^"'<]*)[^<>]*/g)) {
      rows = Math.max(rows, Number(row) || 0);
      if (tag.endsWith("/")) continue;
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
  }
  checkCount(name, cells, "cells");
}

/** A date cell has no zone, and a time of day alone is stored as a time in 1899, or in 1904 on old Macs. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  const [date, clock] = new Date(1000 * Math.round(cell.getTime() / 1000)).toISOString().split(/[T.]/);
  if (/^(1899|1904-01-0[12])/.test(date)) return clock;
  return clock === "00:00:00" ? date : `${date} ${clock}`;
}

export async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  // Few files are workbooks, so only they wait for these.
  const [zip, { default: readWorkbook }] = await Promise.all([
    import("fflate"),
    import("read-excel-file/universal"),
  ]);
  try {
    checkSizes(name, bytes, zip);
    const sheets = await readWorkbook(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${name} is a zip file, but not an .xlsx workbook that can be read. Unpack it, or save it again as .xlsx or CSV.`,
      { code: "bad-file", cause: error },
    );
  }
}
