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
  /** Of a workbook. */
  otherSheets?: string[];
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
