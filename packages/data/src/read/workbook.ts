import { InputError } from "@artrip/core";
import { tooLarge } from "@artrip/core/internal";
import type * as Zip from "fflate";
import { UNREADABLE } from "./grid";
import { checkCount, checkSize } from "./limits";
import { checkedCellCount, isUncalculated, respeltBook, respeltCells } from "./workbook-xml";

/** One sheet of a workbook, with every cell as text. */
export interface Sheet {
  name: string;
  isHidden: boolean;
  /** True if its day numbers count from 1904, as on old Macs. */
  countsFrom1904: boolean;
  rows: string[][];
}

const BOOK = "xl/workbook.xml";

/** The workbook as the library should see it, once it is known to be within the limits. */
function prepared(name: string, bytes: Uint8Array, { strFromU8, strToU8, unzipSync, zipSync }: typeof Zip) {
  let size = 0;
  unzipSync(bytes, {
    filter(entry) {
      size += entry.originalSize;
      return false;
    },
  });
  checkSize(name, size, "unpacks to");
  const parts = unzipSync(bytes, { filter: (entry) => /\.xml(\.rels)?$/.test(entry.name) });
  const book = respeltBook(strFromU8(parts[BOOK]));
  let cells = 0;
  for (const [path, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData>")) continue;
    cells += checkedCellCount(name, xml);
    checkCount(name, cells, "cells");
    parts[path] = strToU8(respeltCells(xml, isUncalculated(book)));
  }
  const packed = zipSync({ ...parts, [BOOK]: strToU8(book) }, { level: 0 }) as Uint8Array<ArrayBuffer>;
  return { blob: new Blob([packed]), countsFrom1904: /\sdate1904=["']1/.test(book) };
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
    const { blob, countsFrom1904 } = prepared(name, bytes, zip);
    const sheets = await readWorkbook(blob);
    return sheets.map(({ sheet, data }) => ({
      name: sheet.replace(UNREADABLE, ""),
      isHidden: sheet.startsWith(UNREADABLE),
      countsFrom1904,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    // The library recurses once for every few milliseconds of work, so a slow machine meets this within the limits.
    if (/call stack|recursion/i.test((error as Error).message))
      throw tooLarge(`${name} is too large to read as a workbook on this machine. Save it as CSV.`);
    throw new InputError(
      `${name} is a zip file, but not an .xlsx workbook that can be read. Unpack it, or save it again as .xlsx or CSV.`,
      { code: "bad-file", cause: error },
    );
  }
}
