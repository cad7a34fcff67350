/** A file as rows of cells, whatever its format. */
export interface Grid {
  header: string[];
  /** What stood above the header. */
  titleLines: number;
  /** Calls `visit` for each row after the header. `place` is for `where`. */
  each(visit: (cells: string[], place: number) => void): void;
  /** Such as "line 12". It may be slow. */
  where(place: number): string;
}
