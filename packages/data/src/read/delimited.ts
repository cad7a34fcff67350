import { badFile } from "@artrip/core/internal";
import Papa from "papaparse";
import { bestOf, type Grid, HEADER_ROWS, type HeaderScore } from "./grid";

const SEPARATORS = [",", ";", "\t", "|"];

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

/** Names the line of an offset. The lines are counted only when first asked for, as most files never need them. */
function lineFinder(text: string): (offset: number) => string {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return `line ${low + 1}`;
  };
}

/**
 * The header is the early row, under any separator, that `scoreOf` likes best. If it likes none, the file has no
 * header and the separator is the one that gives the most columns.
 */
export function delimitedGrid(path: string, raw: string, scoreOf: HeaderScore): Grid {
  const text = raw.replace(/\r\n?/g, "\n");
  const rows = openings(text).filter(({ cells }) => cells.some(Boolean));
  if (rows.length === 0) throw badFile(`${path} is empty.`);
  const hasHeader = rows.some(({ cells }) => scoreOf(cells) > 0);
  const merit = ({ cells, start }: (typeof rows)[number]) =>
    hasHeader ? scoreOf(cells) : +(start === rows[0].start) * cells.length;
  const { separator, cells: header, start, end } = bestOf(rows, merit);

  const first = hasHeader ? end : start;
  const where = lineFinder(text);
  return {
    header,
    hasHeader,
    titleLines: text
      .slice(0, start)
      .split("\n")
      .filter((line) => line.trim()).length,
    sample: rows.filter((row) => row.separator === separator && row.start >= first).map(({ cells }) => cells),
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
            throw badFile(`${path}, ${where(place)}: ${errors[0].message}. Check that line's quotes.`);
          if (place < text.length) visit(data.map(cleaned), place);
          place = first + meta.cursor;
        },
      });
    },
  };
}
