/** A file as rows of cells, whatever its format. */
export interface Grid {
  /** The first row if `hasHeader` is false. */
  header: string[];
  hasHeader: boolean;
  /** What stood above the header. */
  titleLines: number;
  /** The first few rows after the header. */
  sample: string[][];
  /** True if the rows are GeoJSON's features. */
  isMap?: boolean;
  /** True if a workbook's day numbers count from 1904. */
  countsFrom1904?: boolean;
  /** What became of a workbook's sheets, in sentences. */
  notes?: string[];
  /** Calls `visit` for each row after the header. `cells` is valid only during the call, and `place` is for `where`. */
  each(visit: (cells: string[], place: number) => void): void;
  /** Such as "line 12". */
  where(place: number): string;
}

/** How much a row looks like the header that is wanted. 0 or less is not at all. */
export type HeaderScore = (cells: string[]) => number;

/** How far down a header is looked for. */
export const HEADER_ROWS = 50;

/** The first of the best. */
export function bestOf<Item>(items: Item[], merit: (item: Item) => number): Item {
  const merits = items.map((item) => merit(item));
  return items[[...merits.keys()].reduce((best, at) => (merits[at] > merits[best] ? at : best))];
}

/** Starts a cell whose value cannot be had, so that it fails only if its column is used. What the cell shows follows. */
export const UNREADABLE = "\0";

/** What a spreadsheet writes to CSV for a failed formula. `#N/A` is also how people write that there is no value. */
const SPREADSHEET_ERROR = /^#(REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;

/** What a cell shows and what is wrong with it, if it holds no value that can be used. */
export function flawIn(cell: string): [shown: string, problem: string] | undefined {
  if (cell[0] !== UNREADABLE && !(cell[0] === "#" && SPREADSHEET_ERROR.test(cell))) return undefined;
  const shown = cell.replace(UNREADABLE, "");
  if (shown[0] === "#") return [shown, "is a spreadsheet's error. Mend its formula, or empty the cell"];
  if (shown[0] === "=")
    return [
      shown,
      "is a formula with no stored value. Open the workbook in a spreadsheet, and save it again",
    ];
  return [
    shown,
    shown ? "starts with a null character. Remove it" : "is too large for JSON to hold. Write it in quotes",
  ];
}
