import { InputError, type Poi, type TravelTime } from "@artrip/core";
import { checkOptions, conflict } from "@artrip/core/internal";
import { matchColumns } from "./columns";
import { flawIn, type Grid, type HeaderScore } from "./grid";
import { type Content, contentOf, type InputFile } from "./input";
import { isJson } from "./json";
import { checkCount } from "./limits";
import { isBlank, numberReader } from "./numbers";
import { isOsrmTable, osrmTimes } from "./osrm";
import { checkNotEmpty, emptyReport, type FileReport, skipOrThrow } from "./report";
import { eachRow, gridOf, shortened, tableOf } from "./table";

/**
 * How to read travel times.
 * @expand
 */
export interface TravelOptions {
  /** The places that exist. With them an unknown id is an error. An OSRM table cannot be read without them. */
  pois?: readonly Poi[];
  /** Gives the id for a text that is no id, such as a name, or throws an {@link InputError}. */
  idOf?(text: string): string;
  /** The default is UTF-8. */
  encoding?: string;
  /** Leaves out a bad row and lists it in the report, where by default it is an error. */
  skipBadRows?: boolean;
  /** Gets what became of the file's columns and rows. */
  onReport?(report: FileReport): void;
}

/** `where` is asked only if the text names no POI. */
type IdFinder = (text: string, where: () => string, field: string) => string;
type Reading = { times: TravelTime[]; report: FileReport };

const ROLES = {
  from: "from origin start fromid originid source frompoi",
  to: "to destination end toid destinationid target topoi",
  minutes: "minutes travelminutes durationminutes mins",
};
const NO_WAY = /^\+?(inf|infinity|∞|unreachable)$/i;

function idFinder({ pois, idOf }: TravelOptions): IdFinder {
  const known = new Map<string, string | InputError>(pois?.map(({ id }) => [id, id]));
  function lookUp(text: string): string | InputError {
    try {
      if (idOf) return idOf(text);
      return pois ? new InputError(`There is no POI ${shortened(text)}.`, { code: "unknown-name" }) : text;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }
  return (text, where, field) => {
    if (!known.has(text)) known.set(text, lookUp(text));
    const id = known.get(text) as string | InputError;
    if (typeof id === "string") return id;
    throw new InputError(`${where()}: ${id.message}`, { code: "unknown-name", field });
  };
}

function readList(file: string, content: Content, find: IdFinder, skipBadRows: boolean | undefined): Reading {
  const table = tableOf(file, content, { roles: ROLES, required: ["from", "to", "minutes"], skipBadRows });
  const times: TravelTime[] = [];
  const seen = new Map<string, Map<string, number>>();
  table.each((row) => {
    const idIn = (role: "from" | "to") =>
      find(
        row.required(role),
        () => `${file}, ${table.where(row.place)}, column ${table.columns[role]}`,
        role,
      );
    const [from, to, text] = [idIn("from"), idIn("to"), row.required("minutes")];
    const minutes = NO_WAY.test(text) ? Infinity : (row.number("minutes", 0) as number);
    const onward = seen.get(from) ?? new Map<string, number>();
    if ((onward.get(to) ?? minutes) !== minutes) {
      const problem = `differs from an earlier row's ${onward.get(to)} for the same pair. Keep one of the rows`;
      throw table.fault(row.place, "minutes", text, problem, "conflict");
    }
    seen.set(from, onward.set(to, minutes));
    checkCount(file, times.push({ from, to, minutes }), "travel times");
  });
  return { times, report: table.report };
}

/** A matrix has a POI at the head of each row and column. Going from the row's to the column's takes the cell's minutes. */
function readMatrix(file: string, grid: Grid, find: IdFinder, skipBadRows: boolean | undefined): Reading {
  const report = { ...emptyReport(file), columns: { from: "rows", to: "columns" } };
  const numberIn = numberReader(grid.sample);
  const seen = { from: new Set<string>(), to: new Set<string>() };
  function headOf(text: string, role: "from" | "to", where: () => string): string {
    const flaw = flawIn(text);
    if (flaw) throw new InputError(`${where()}: ${shortened(flaw[0])} ${flaw[1]}.`, { field: role });
    const id = find(text, where, role);
    if (seen[role].has(id)) throw conflict(`${where()}: ${shortened(text)} is listed twice. Keep one.`, role);
    seen[role].add(id);
    return id;
  }
  const tos = grid.header.map((text, column) => {
    const isEmpty = !text && !grid.sample.some((cells) => cells[column]);
    try {
      return column === 0 || isEmpty
        ? undefined
        : headOf(text, "to", () => `${file}, column ${column + 1} of the header`);
    } catch (error) {
      skipOrThrow(report, skipBadRows, error, 0);
      report.unusedColumns.push(text);
      return undefined;
    }
  });
  const times: TravelTime[] = [];
  eachRow(grid, report, skipBadRows, (cells, place) => {
    const where = () => `${file}, ${grid.where(place)}`;
    const from = headOf(cells[0], "from", where);
    const legs = tos.flatMap((to, column) => {
      const text = cells[column];
      if (to === undefined || to === from || !text || isBlank(text)) return [];
      const [shown, minutes] = flawIn(text) ?? [text, NO_WAY.test(text) ? Infinity : numberIn(text, 0)];
      if (typeof minutes === "number") return { from, to, minutes };
      throw new InputError(`${where()}, column ${grid.header[column]}: ${shortened(shown)} ${minutes}.`, {
        field: "minutes",
      });
    });
    for (const leg of legs) times.push(leg);
    checkCount(file, times.length, "travel times");
  });
  return { times, report };
}

/** The file's grid if it is a matrix, which has an empty corner, or heads a row and a column with the same POI. */
function matrixIn(file: string, content: Content): Grid | undefined {
  if (typeof content === "string" && isJson(content)) return undefined;
  const listScore: HeaderScore = (cells) => Object.keys(matchColumns(cells, ROLES, {})).length;
  if (listScore(gridOf(file, content, listScore).header) >= 2) return undefined;
  // The header is the first of the fullest rows. A cell that holds a separator was split at the wrong one.
  const grid = gridOf(
    file,
    content,
    (cells) => cells.slice(1).filter((cell) => /^[^;|\t]+$/.test(cell)).length,
  );
  const [corner, ...heads] = grid.header;
  const isSquare =
    grid.sample.filter(([head]) => heads.includes(head)).length >= Math.max(2, grid.sample.length / 2);
  const isLabelled = !/\d/.test(corner) && !grid.sample.some((cells) => cells.includes(corner));
  return grid.hasHeader && (corner === "" || (isSquare && isLabelled)) ? grid : undefined;
}

function read(file: string, content: Content, options: TravelOptions): Reading {
  if (typeof content === "string" && isOsrmTable(content)) {
    const { times, rows, unused } = osrmTimes(file, content, options.pois);
    const columns = { from: "sources", to: "destinations", seconds: "durations" };
    return { times, report: { ...emptyReport(file), columns, unusedColumns: unused, rows } };
  }
  const matrix = matrixIn(file, content);
  const find = idFinder(options);
  return matrix
    ? readMatrix(file, matrix, find, options.skipBadRows)
    : readList(file, content, find, options.skipBadRows);
}

/**
 * Reads travel times from memory: rows of `from,to,minutes`, a matrix of minutes, or the JSON of OSRM's table service.
 * `Infinity` means that there is no way.
 *
 * @param file - Its name and bytes.
 * @param options - How to read it.
 * @example
 * ```js
 * const bytes = new TextEncoder().encode(",gate,mill\ngate,0,7\nmill,9,0");
 * (await parseTravelTimes({ name: "travel.csv", bytes }))[1]; // => { from: "mill", to: "gate", minutes: 9 }
 * ```
 */
export async function parseTravelTimes(file: InputFile, options: TravelOptions = {}): Promise<TravelTime[]> {
  checkOptions("Reading travel times", options, ["pois", "idOf", "encoding", "skipBadRows", "onReport"]);
  const content = await contentOf(file, options.encoding);
  const { times, report } = read(file.name, content, options);
  checkNotEmpty(report, "travel times");
  options.onReport?.(report);
  return times;
}
