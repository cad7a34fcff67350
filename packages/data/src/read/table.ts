import { InputError, type InputErrorCode, type Remedy } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import {
  asHeader,
  type ColumnChoices,
  checkChoices,
  matchColumns,
  nearestRole,
  type Roles,
  simplified,
} from "./columns";
import { delimitedGrid } from "./delimited";
import { flawIn, type Grid, type HeaderScore } from "./grid";
import type { Content } from "./input";
import { isJson, jsonGrid } from "./json";
import { isBlank, numberReader } from "./numbers";
import { emptyReport, type FileReport, skipOrThrow } from "./report";
import { sheetGrid } from "./sheets";

/** One row. It is valid only during the call that it is passed to. */
export interface Row<Role extends string> {
  /** For {@link Table.where} and {@link Table.fault}. */
  place: number;
  /** The cell, or `undefined` if it is empty or the file has no such column. */
  text(role: Role): string | undefined;
  required(role: Role): string;
  /** Takes a decimal comma too. In a column that is not required, `NaN` or `n/a` is an empty cell. */
  number(role: Role, least?: number, most?: number): number | undefined;
}

/** A file whose columns have been found. */
export interface Table<Role extends string> extends Pick<Grid, "isMap" | "countsFrom1904"> {
  /** The header, or number, of each role's column. */
  columns: Partial<Record<Role, string>>;
  /** It is complete once `each` has run. */
  report: FileReport;
  /** A row is bad if `visit` throws an {@link InputError} for it. */
  each(visit: (row: Row<Role>) => void): void;
  where(place: number): string;
  fault(place: number, role: Role, value: string, problem: string, code?: InputErrorCode): InputError;
  /** The remedy of naming this role's column. */
  naming(role: Role): Remedy[];
  /** For rows that prove bad after `each` has counted them. It throws unless they may be skipped. */
  reject(fault: InputError, rows?: number): void;
}

export interface TableOptions<Role extends string> {
  roles: Roles<Role>;
  required: NoInfer<Role>[];
  /** What replaces those two for GeoJSON's features. */
  forMap?(grid: Grid): { roles: Roles<Role>; required: NoInfer<Role>[] };
  /** Roles that tell this kind of sheet from the others in a workbook. */
  telling?: NoInfer<Role>[];
  choices?: ColumnChoices;
  /** The flag that `choices` come from. */
  flag?: keyof typeof COLUMN_OPTIONS;
  /** Finds more columns, given the headers that no role took and each one's first values. */
  guess?(
    found: Partial<Record<Role, unknown>>,
    others: Map<string, string[]>,
  ): Partial<Record<NoInfer<Role>, string>>;
  /** For a file in which any column may carry a constraint. It has the headers by which to suggest each role. */
  refuseUnknown?: Roles<Role>;
  /** Leave it out where the user has no such choice. */
  skipBadRows?: boolean;
}

const COLUMN_OPTIONS = { "--columns": "columns", "--poi-columns": "poiColumns" } as const;

const naming = (role: string, { header }: Grid, flag?: keyof typeof COLUMN_OPTIONS): Remedy[] =>
  flag ? [{ option: COLUMN_OPTIONS[flag], role, headers: header }] : [];

export const shortened = (value: string): string =>
  JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);

/** `meritOf` chooses among a workbook's sheets, and `chosen` are the headers that the user named. */
export function gridOf(
  file: string,
  content: Content,
  scoreOf: HeaderScore,
  meritOf?: HeaderScore,
  chosen?: string[],
): Grid {
  if (typeof content !== "string") return sheetGrid(file, content, scoreOf, meritOf);
  if (isJson(content)) return jsonGrid(file, content, chosen);
  const grid = delimitedGrid(file, content, scoreOf);
  if (!grid.hasHeader && /\n\s*(\[\s*)?\{\s*"/.test(content.slice(0, 1000)))
    throw badFile(`${file} looks like JSON with other text above it. Remove everything around the JSON.`);
  return grid;
}

/** Visits the rows that hold data, and accounts for every row in `report`. */
export function eachRow(
  grid: Grid,
  report: FileReport,
  skipBadRows: boolean | undefined,
  visit: (cells: string[], place: number) => void,
): void {
  const { header, hasHeader, notes = [] } = grid;
  report.titleLines = grid.titleLines;
  report.notes.push(...notes);
  const misshapen = (place: number, problem: string) =>
    badFile(`${report.file}, ${grid.where(place)} has ${problem}.`);
  grid.each((cells, place) => {
    if (!cells.some(Boolean)) report.emptyRows++;
    else if (hasHeader && header.every((name, index) => name === cells[index])) report.repeatedHeaders++;
    else {
      try {
        if (cells.length > header.length && cells.slice(header.length).some(Boolean))
          throw misshapen(
            place,
            `${cells.length} values for ${header.length} columns. Put quotes around a value that holds the separator`,
          );
        if (cells.length === 1 && header.length > 1)
          throw misshapen(
            place,
            `only ${shortened(cells[0])} for ${header.length} columns. Remove it, or mend its separators`,
          );
        visit(cells, place);
        report.rows++;
      } catch (error) {
        if ((error as InputError).code === "too-large") throw error;
        skipOrThrow(report, skipBadRows, error);
      }
    }
  });
}

/** The index of each role's column, and the headers of the others. */
function findColumns<Role extends string>(
  file: string,
  grid: Grid,
  header: string[],
  options: TableOptions<Role>,
) {
  const { roles, required, choices = {}, flag, guess, refuseUnknown } = options;
  const indices = matchColumns(header, roles, choices);
  const valuesOf = (index: number) => grid.sample.map((cells) => cells[index]).filter(Boolean);
  // A column with no header is known by its number.
  const others = () =>
    new Map(
      header.flatMap((name, index) =>
        Object.values(indices).includes(index) || !(name || valuesOf(index).length > 0)
          ? []
          : [[name || String(index + 1), valuesOf(index)] as const],
      ),
    );
  for (const [role, name] of Object.entries(guess?.(indices, others()) ?? {}))
    indices[role as Role] = header.indexOf(name as string);
  const unused = [...others().keys()];

  const missing = [...required, ...(Object.keys(choices) as Role[])].find(
    (role) => indices[role] === undefined,
  );
  if (missing) {
    const hint = flag
      ? `Name it with ${flag} ${missing}=HEADER, or ${missing}=NUMBER if there is no header`
      : `Call it "${asHeader(missing)}"`;
    const wanted = missing in choices ? `"${choices[missing]}" for ${missing}` : `for ${missing}`;
    throw badFile(
      `${file} has no column ${wanted}. Its first row has ${grid.header.slice(0, 20).map(shortened).join(", ") || "nothing"}. ${hint}.${grid.notes?.map((note) => ` ${note}`).join("") ?? ""}`,
      missing,
      naming(missing, grid, flag),
    );
  }
  for (const [role, index] of Object.entries(indices) as [Role, number][]) {
    const isNumbered = typeof choices[role] === "number";
    if (!isNumbered && header.filter((name) => simplified(name) === simplified(header[index])).length > 1)
      throw badFile(
        `${file} has two columns called "${header[index]}". Rename or remove one.`,
        role,
        naming(role, grid, flag),
      );
  }
  if (refuseUnknown && unused.length > 0) {
    const named = unused
      .slice(0, 20)
      .map(
        (name) =>
          `${shortened(name)} (the nearest known is "${asHeader(nearestRole(name, refuseUnknown).role)}")`,
      );
    throw new InputError(
      `${file} has the unknown column${unused.length > 1 ? "s" : ""} ${named.join(" and ")}. ` +
        `Rename or remove each. The known columns are ${Object.keys(roles).map(asHeader).join(", ")}.`,
      { code: "unknown-option", field: unused[0] },
    );
  }
  return { indices, unused };
}

/** Finds the header and the columns of CSV, TSV, JSON or a workbook. */
export function tableOf<Role extends string>(
  file: string,
  content: Content,
  options: TableOptions<Role>,
): Table<Role> {
  const { roles, required, telling = [], choices = {}, flag = "columns", skipBadRows } = options;
  checkChoices(roles, choices, flag);
  const named = Object.fromEntries(
    Object.entries(choices).filter(([, column]) => typeof column === "string"),
  );
  const isNumbered = Object.keys(named).length < Object.keys(choices).length;
  // In a file said to have no header, one cell that happens to read "place" must not make one.
  const scoreOf: HeaderScore = (cells) => Object.keys(matchColumns(cells, roles, named)).length - +isNumbered;
  const meritOf: HeaderScore = (cells) =>
    scoreOf(cells) + 100 * telling.filter((role) => role in matchColumns(cells, roles, named)).length;
  const grid = gridOf(file, content, scoreOf, meritOf, Object.values(named) as string[]);
  const header = grid.hasHeader ? grid.header : grid.header.map((_, index) => String(index + 1));
  const { indices, unused } = findColumns(file, grid, header, {
    ...options,
    ...(grid.isMap && options.forMap?.(grid)),
  });

  const columns = Object.fromEntries(
    (Object.entries(indices) as [Role, number][]).map(([role, index]) => [
      role,
      header[index] || String(index + 1),
    ]),
  ) as Record<Role, string>;
  const report = { ...emptyReport(file), columns, unusedColumns: unused };
  const fault: Table<Role>["fault"] = (place, role, value, problem, code) =>
    new InputError(
      `${file}, ${grid.where(place)}, column ${columns[role]}: ${shortened(value)} ${problem}.`,
      { code, field: role },
    );

  const numberIn = numberReader(grid.sample);
  let cells: string[] = [];
  const row: Row<Role> = {
    place: 0,
    text(role) {
      const index = indices[role];
      const cell = index === undefined ? undefined : cells[index];
      const flaw = cell && flawIn(cell);
      if (flaw) throw fault(row.place, role, ...flaw);
      return cell || undefined;
    },
    required(role) {
      const cell = row.text(role);
      if (cell === undefined)
        throw fault(row.place, role, "", `is empty. Fill in the ${role}, or remove the row`);
      return cell;
    },
    number(role, least, most) {
      const cell = row.text(role);
      if (cell === undefined) return undefined;
      const value = numberIn(cell, least, most);
      if (typeof value === "number") return value;
      if (isBlank(cell) && !required.includes(role)) return undefined;
      throw fault(row.place, role, cell, value);
    },
  };
  return {
    columns,
    isMap: grid.isMap,
    countsFrom1904: grid.countsFrom1904,
    report,
    where: grid.where,
    fault,
    naming: (role) => naming(role, grid, options.flag),
    each: (visit) =>
      eachRow(grid, report, skipBadRows, (next, place) => {
        cells = next;
        row.place = place;
        visit(row);
      }),
    reject(error, rows = 1) {
      skipOrThrow(report, skipBadRows, error, rows);
      report.rows -= rows;
    },
  };
}
