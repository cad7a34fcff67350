import { badFile } from "@artrip/core/internal";
import { bestOf, type Grid, HEADER_ROWS, type HeaderScore } from "./grid";
import type { Sheet } from "./workbook";

const isFilled = (cells: string[]): boolean => cells.some(Boolean);

function gridOf({ name, rows }: Sheet, scoreOf: HeaderScore): Grid {
  const top = rows.findIndex(isFilled);
  const best = bestOf(rows.slice(top, top + HEADER_ROWS), (cells) => Math.max(0, scoreOf(cells)));
  const hasHeader = scoreOf(best) > 0;
  const first = rows.indexOf(best) + Number(hasHeader);
  return {
    header: best,
    hasHeader,
    titleLines: rows.slice(0, rows.indexOf(best)).filter(isFilled).length,
    sample: rows.slice(first, first + HEADER_ROWS),
    where: (place) => `sheet ${name}, row ${place + 1}`,
    each(visit) {
      for (let place = first; place < rows.length; place++) visit(rows[place], place);
    },
  };
}

/** The sheet whose header `meritOf` likes best, so that one workbook can hold both visits and POIs. */
export function sheetGrid(file: string, sheets: Sheet[], scoreOf: HeaderScore, meritOf = scoreOf): Grid {
  const filled = sheets.filter(({ rows }) => rows.some(isFilled));
  if (filled.length === 0) throw badFile(`${file} is empty.`);
  const best = bestOf(filled, (sheet) => meritOf(gridOf(sheet, scoreOf).header));
  return {
    ...gridOf(best, scoreOf),
    otherSheets: filled.filter((sheet) => sheet !== best).map(({ name }) => name),
  };
}
