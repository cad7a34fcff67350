import { InputError } from "@artrip/core";
import { type ColumnChoices, checkChoices, matchColumns, type Roles, simplified } from "./columns";
import { delimitedGrid } from "./delimited";
import { INEXACT_NUMBER, jsonGrid } from "./json";
import { readText } from "./text";

/** One row. It is valid only during the call that it is passed to. */
export interface Row<Role extends string> {
  /** For {@link Table.where} and {@link Table.fault}. */
  place: number;
  /** The cell, or `undefined` if it is empty or the file has no such column. */
  text(role: Role): string | undefined;
  required(role: Role): string;
  /** Takes a decimal comma too. */
  number(role: Role, least?: number, most?: number): number | undefined;
}

/** What a file held beside its rows. */
export interface Skipped {
  /** Lines above the header. */
  titleLines: number;
  /** Rows with no value. */
  emptyRows: number;
  /** Copies of the header further down. */
  repeatedHeaders: number;
}

/** A file whose columns have been found. */
export interface Table<Role extends string> {
  /** The header, or number, of each role's column. */
  columns: Partial<Record<Role, string>>;
  unusedColumns: string[];
  each(visit: (row: Row<Role>) => void): Skipped;
  where(place: number): string;
  fault(place: number, role: Role, value: string, problem: string): InputError;
}

interface TableOptions<Role extends string> {
  roles: Roles<Role>;
  required: NoInfer<Role>[];
  choices?: ColumnChoices;
  encoding?: string;
}

const shortened = (value: string): string =>
  JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);

/**
 * Opens CSV, TSV, JSON or JSON Lines.
 * @internal
 */
export async function openTable<Role extends string>(
  path: string,
  options: TableOptions<Role>,
): Promise<Table<Role>> {
  const { roles, required, choices = {}, encoding } = options;
  checkChoices(roles, choices);
  const text = await readText(path, encoding);
  if (text.slice(0, 1000).includes("\0"))
    throw new InputError(
      `${path} is not ${encoding ?? "utf-8"} text. Save it as CSV, or name its encoding with --encoding.`,
    );

  const named = Object.fromEntries(
    Object.entries(choices).filter(([, column]) => typeof column === "string"),
  );
  const isNumbered = Object.keys(named).length < Object.keys(choices).length;
  // In a file said to have no header, one cell that happens to read "place" must not make one.
  const scoreOf = (cells: string[]) => Object.keys(matchColumns(cells, roles, named)).length - +isNumbered;
  const grid = /^\s*(\{|\[\s*[{[\]])/.test(text)
    ? { ...jsonGrid(path, text), hasHeader: true }
    : delimitedGrid(path, text, scoreOf);
  if (!grid.hasHeader && /\n\s*(\[\s*)?\{\s*"/.test(text.slice(0, 1000))) {
    throw new InputError(
      `${path} looks like JSON with other text above it. Remove everything around the JSON.`,
    );
  }
  const header = grid.hasHeader ? grid.header : grid.header.map((_, index) => String(index + 1));
  const indices = matchColumns(header, roles, choices);

  const missing = [...required, ...(Object.keys(choices) as Role[])].find(
    (role) => indices[role] === undefined,
  );
  if (missing) {
    const hint = options.choices
      ? `Name it with --columns ${missing}=HEADER, or ${missing}=NUMBER if there is no header`
      : `Call it "${missing}"`;
    const wanted = missing in choices ? `"${choices[missing]}" for ${missing}` : `for ${missing}`;
    throw new InputError(
      `${path} has no column ${wanted}. Its first row has ${grid.header.slice(0, 20).map(shortened).join(", ") || "nothing"}. ${hint}.`,
    );
  }
  const used = Object.entries(indices) as [Role, number][];
  const doubled = used.find(
    ([, index]) => header.filter((name) => simplified(name) === simplified(header[index])).length > 1,
  );
  if (doubled)
    throw new InputError(`${path} has two columns called "${header[doubled[1]]}". Rename or remove one.`);

  const columns = Object.fromEntries(
    used.map(([role, index]) => [role, header[index]]),
  ) as Table<Role>["columns"];
  const fault: Table<Role>["fault"] = (place, role, value, problem) =>
    new InputError(`${path}, ${grid.where(place)}, column ${columns[role]}: ${shortened(value)} ${problem}.`);

  let cells: string[] = [];
  const row: Row<Role> = {
    place: 0,
    text(role) {
      const index = indices[role];
      const cell = index === undefined ? undefined : cells[index];
      if (cell === INEXACT_NUMBER)
        throw fault(row.place, role, "", "is a number too large for JSON to hold. Write it in quotes");
      return cell || undefined;
    },
    required(role) {
      const cell = row.text(role);
      if (cell === undefined)
        throw fault(row.place, role, "", `is empty. Fill in the ${role}, or remove the row`);
      return cell;
    },
    number(role, least = -Infinity, most = Infinity) {
      const cell = row.text(role);
      if (cell === undefined) return undefined;
      const value = /^[+-]?[\d.,]+(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;
      if (Number.isFinite(value) && value >= least && value <= most) return value;
      throw fault(
        row.place,
        role,
        cell,
        `is not a number${least > -Infinity ? ` from ${least} ${most < Infinity ? `to ${most}` : "up"}` : ""}`,
      );
    },
  };

  function each(visit: (row: Row<Role>) => void): Skipped {
    const skipped = { titleLines: grid.titleLines, emptyRows: 0, repeatedHeaders: 0 };
    grid.each((next, place) => {
      if (!next.some(Boolean)) skipped.emptyRows++;
      else if (grid.hasHeader && header.every((name, index) => name === next[index]))
        skipped.repeatedHeaders++;
      else if (next.length > header.length && next.slice(header.length).some(Boolean)) {
        throw new InputError(
          `${path}, ${grid.where(place)} has ${next.length} values for ${header.length} columns. Put quotes around a value that holds the separator.`,
        );
      } else if (next.length === 1 && header.length > 1) {
        throw new InputError(
          `${path}, ${grid.where(place)} has only ${shortened(next[0])} for ${header.length} columns. Remove it, or mend its separators.`,
        );
      } else {
        [cells, row.place] = [next, place];
        visit(row);
      }
    });
    return skipped;
  }
  const unusedColumns = header.filter((name, index) => name && !used.some(([, taken]) => taken === index));
  return { columns, unusedColumns, each, where: grid.where, fault };
}
