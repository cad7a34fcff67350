import { printable } from "@artrip/formats/internal";
import markdownTable from "markdown-table";

/** Aligned columns for a terminal. `align` has an l or an r for each. */
export function textTable(lines: string[][], align: string): string {
  return markdownTable(
    lines.map((line) => line.map(printable)),
    { align: [...align] },
  );
}
