import Papa from "papaparse";

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const asCell = (text: string): string => text.replace(/^(?=[=+@\t\r]|-(?!\d+$))/, "'");

/** CSV in which all text stays text. */
export function toCsv(lines: (string | number | undefined)[][]): string {
  const cells = lines.map((line) => line.map((value) => (typeof value === "string" ? asCell(value) : value)));
  return `${Papa.unparse(cells, { newline: "\n" })}\n`;
}
