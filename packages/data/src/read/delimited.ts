import { InputError } from "@artrip/core";
import Papa from "papaparse";
import type { Grid } from "./grid";

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down a header is looked for. */
const HEADER_ROWS = 50;

/** Trims a cell. A space before its opening quote, as in `a, "b"`, hides the quotes from the parser. */
function cleaned(cell: string): string {
  const trimmed = cell.trim();
  const isQuoted = cell[0] === " " && trimmed.length > 1 && trimmed[0] === '"' && trimmed.endsWith('"');
  return isQuoted ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
}

/** The first rows under each separator, with the offsets at which each starts and ends. */
function openings(text: string) {
  return SEPARATORS.flatMap((separator) => {
    const rows: { separator: string; cells: string[]; start: number; end: number }[] = [];
    Papa.parse<string[]>(text.slice(0, 2 ** 18), {
      delimiter: separator,
      newline: "\n",
      preview: HEADER_ROWS,
      step: ({ data, meta }) =>
        rows.push({ separator, cells: data.map(cleaned), start: rows.at(-1)?.end ?? 0, end: meta.cursor }),
    });
    return rows;
  });
}

/**
 * The header is the early row, under any separator, that `scoreOf` likes best. If it likes none, the file has no
 * header and the separator is the one that gives the most columns.
 */
export function delimitedGrid(
  path: string,
  raw: string,
  scoreOf: (header: string[]) => number,
): Grid & { hasHeader: boolean } {
  const text = raw.replace(/\r\n?/g, "\n");
  const rows = openings(text).filter(({ cells }) => cells.some(Boolean));
  if (rows.length === 0) throw new InputError(`${path} is empty.`);
  const hasHeader = rows.some(({ cells }) => scoreOf(cells) > 0);
  const merit = ({ cells, start }: (typeof rows)[number]) =>
    hasHeader ? scoreOf(cells) : +(start === rows[0].start) * cells.length;
  const {
    separator,
    cells: header,
    start,
    end,
  } = rows.reduce((best, row) => (merit(row) > merit(best) ? row : best));

  const first = hasHeader ? end : start;
  function where(place: number): string {
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < place; at = text.indexOf("\n", at + 1)) line++;
    return `line ${line}`;
  }
  return {
    header,
    hasHeader,
    titleLines: text
      .slice(0, start)
      .split("\n")
      .filter((line) => line.trim()).length,
    where,
    each(visit) {
      let place = first;
      Papa.parse<string[]>(text.slice(first), {
        delimiter: separator,
        newline: "\n",
        // Its fast mode splits the whole file into lines first, which doubles the memory.
        fastMode: false,
        step({ data, errors, meta }) {
          if (errors.length > 0)
            throw new InputError(`${path}, ${where(place)}: ${errors[0].message}. Check that line's quotes.`);
          if (place < text.length) visit(data.map(cleaned), place);
          place = first + meta.cursor;
        },
      });
    },
  };
}
