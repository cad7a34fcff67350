// The workbook library hides errors, formulas with no value and which sheets are hidden, and misreads two spellings of
// dates. The libraries that keep these refuse files that it reads, so a workbook's XML is respelt before it gets it.

import { checkCount } from "./limits";

/** How a workbook spells the character that starts an unreadable cell, and here a hidden sheet's name. */
const MARK = "_x0000_";

/** A cell that has an error, a date as text or a formula: its prefix, attributes, formula and stored value. */
const ODD_CELL =
  /<(\w+:|)c(?=[^<>]*(?:\st=["'][ed]["']|>\s*<\1f\b))(\s[^<>]*)>\s*(?:<\1f\b[^<>]*(?:\/>|>([^<]*)<\/\1f>)\s*)?(?:<\1v\b[^<>]*(?:\/>|>([^<]*)<\/\1v>)\s*)?<\/\1c>/g;
const TYPE = /\st=["'](\w+)["']/;

/** `isUncalculated` says that the program that wrote the workbook left its formulas at 0. */
export function respeltCells(xml: string, isUncalculated: boolean): string {
  return xml.replace(ODD_CELL, (cell, prefix: string, attributes: string, formula = "", value = "") => {
    const type = TYPE.exec(attributes)?.[1];
    const asText = (text: string) =>
      `<${prefix}c${attributes.replace(TYPE, "")} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
    if (type === "e") return asText(MARK + value);
    // The library would read it in this machine's time zone.
    if (type === "d") return asText(value.replace(/^1899-12-3\dT|Z$/g, "").replace(/T00:00:00(\.0+)?$/, ""));
    // A formula may well give an empty text.
    const hasValue = type === "str" ? cell.includes(`<${prefix}v`) : value !== "";
    return hasValue && !(isUncalculated && value === "0") ? cell : asText(`${MARK}=${formula}`);
  });
}

export const isUncalculated = (bookXml: string): boolean => /\sfullCalcOnLoad=["'](1|true)/.test(bookXml);

export const respeltBook = (xml: string): string =>
  xml
    .replace(/\sdate1904=["']true["']/, ' date1904="1"')
    .replace(/<[^<>]*\sstate=["'](hidden|veryHidden)["'][^<>]*>/g, (sheet) =>
      sheet.replace(/\sname=["']/, `$&${MARK}`),
    );

/** The library pads a sheet to its farthest cell, and overflows its stack on too many rows. */
export function checkedCellCount(file: string, xml: string): number {
  checkCount(file, xml.match(/<(?:\w+:)?row\b/g)?.length ?? 0, "rows in a sheet");
  let [rows, columns] = [0, 1];
  // A cell that closes at once has only a style, and widens nothing.
  for (const [tag, letters, row] of xml.matchAll(/\sr=["']([^\d"'<]*)([^"'<]*)[^<>]*/g)) {
    rows = Math.max(rows, Number(row) || 0);
    if (tag.endsWith("/")) continue;
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
