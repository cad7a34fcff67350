import { badFile } from "@artrip/core/internal";
import { simplified } from "./columns";
import { bestOf, type Grid, HEADER_ROWS, type HeaderScore } from "./grid";
import type { Sheet } from "./workbook";

/** The limit on cells keeps a sheet's rows below this, so one number can tell both the sheet and the row. */
const SHEET_PLACES = 2 ** 26;

const isFilled = (cells: string[]): boolean => cells.some(Boolean);

/** A sheet whose header has been found. `first` is the row after it. */
type Headed = Sheet & Pick<Grid, "header" | "hasHeader" | "titleLines"> & { first: number };

function headed(sheet: Sheet, scoreOf: HeaderScore): Headed {
  const { rows } = sheet;
  const top = rows.findIndex(isFilled);
  const header = bestOf(rows.slice(top, top + HEADER_ROWS), (cells) => Math.max(0, scoreOf(cells)));
  const hasHeader = scoreOf(header) > 0;
  const at = rows.indexOf(header);
  const titleLines = rows.slice(0, at).filter(isFilled).length;
  return { ...sheet, header, hasHeader, titleLines, first: at + Number(hasHeader) };
}

/** The name of each column, or nothing for one that is empty from top to bottom. */
const namesIn = ({ header, rows, first }: Headed): (string | undefined)[] =>
  header.map((name, column) =>
    name || rows.some((cells, row) => row >= first && cells[column]) ? simplified(name) : undefined,
  );

/** Where each of `lead`'s columns is in `other`, if the two have the same headers in some order. An empty one is at -1. */
function columnsIn(other: Headed, lead: Headed): number[] | undefined {
  const [theirs, ours] = [other, lead].map(namesIn);
  const sorted = (names: typeof ours) => JSON.stringify(names.filter((name) => name !== undefined).sort());
  if (sorted(theirs) !== sorted(ours)) return undefined;
  return ours.map((name) => {
    const column = name === undefined ? -1 : theirs.indexOf(name);
    // A second column of this name is the next one.
    theirs[column] = undefined;
    return column;
  });
}

function sheetNotes(read: Sheet[], left: Sheet[]): string[] {
  const groups: [string, Sheet[]][] = [
    ["These sheets have the same columns, and were read as one table", read.length > 1 ? read : []],
    ["These sheets were not read", left.filter(({ isHidden }) => !isHidden)],
    ["These hidden sheets were not read", left.filter(({ isHidden }) => isHidden)],
  ];
  return groups.flatMap(([what, sheets]) =>
    sheets.length > 0 ? `${what}: ${sheets.map(({ name }) => name).join(", ")}.` : [],
  );
}

/**
 * The visible sheet whose header `meritOf` likes best, so that one workbook can hold both visits and POIs. Others with
 * the same columns, such as one for each month, are read with it.
 */
export function sheetGrid(file: string, sheets: Sheet[], scoreOf: HeaderScore, meritOf = scoreOf): Grid {
  const filled = sheets.filter(({ rows }) => rows.some(isFilled)).map((sheet) => headed(sheet, scoreOf));
  if (filled.length === 0) throw badFile(`${file} is empty.`);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  if (visible.length === 0)
    throw badFile(
      `${file} has values only in hidden sheets, such as ${filled[0].name}. Show the one to read.`,
    );
  const lead = bestOf(visible, ({ header }) => meritOf(header));
  const parts = visible.flatMap((sheet) => {
    const columns = sheet === lead || lead.hasHeader ? columnsIn(sheet, lead) : undefined;
    return columns ? { sheet, columns } : [];
  });
  const read = parts.map(({ sheet }) => sheet);
  const left = filled.filter((sheet) => !read.includes(sheet));
  const inOrder = (cells: string[], columns: number[]) => columns.map((column) => cells[column] ?? "");
  return {
    header: lead.header,
    hasHeader: lead.hasHeader,
    titleLines: read.reduce((sum, { titleLines }) => sum + titleLines, 0),
    sample: parts.flatMap(({ sheet: { rows, first }, columns }) =>
      rows.slice(first, first + HEADER_ROWS).map((cells) => inOrder(cells, columns)),
    ),
    countsFrom1904: lead.countsFrom1904,
    notes: sheetNotes(read, left),
    where: (place) =>
      `sheet ${read[Math.floor(place / SHEET_PLACES)].name}, row ${(place % SHEET_PLACES) + 1}`,
    each(visit) {
      parts.forEach(({ sheet: { rows, first }, columns }, part) => {
        for (let row = first; row < rows.length; row++)
          visit(inOrder(rows[row], columns), part * SHEET_PLACES + row);
      });
    },
  };
}
