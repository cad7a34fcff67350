// Reads a file of predictions, and matches its rows to a dataset's folds.

import { type Dataset, type InputError, stopsOf } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { openTable } from "@artrip/data";
import { asCell, counted } from "@artrip/formats/internal";
import { faultIn } from "../answers";
import type { Protocol } from "../job";
import { tripLabels } from "../predictions";
import type { Results } from "../results";
import { inOrder, type Prediction, type Series } from "../scores";
import type { Fold } from "../splits";

const ROLES = {
  dataset: "dataset city",
  method: "method",
  protocol: "protocol",
  seed: "seed",
  fold: "fold",
  trip: "trip tripid",
  recommended: "recommended",
};

/** One row of a file. */
export interface Line {
  file: string;
  dataset: string;
  method: string;
  protocol: Protocol;
  seed: number;
  fold?: number;
  trip: string;
  recommended: string;
  /** An error that says where in the file the fault is. */
  fault(role: keyof typeof ROLES, value: string, problem: string): InputError;
}

/** `unnamed` is the method of rows that name none. */
export async function readLines(
  file: string,
  unnamed: string,
  onNotice?: (message: string) => void,
): Promise<Line[]> {
  const table = await openTable(file, { roles: ROLES, required: ["dataset", "trip", "recommended"] });
  // The bench's own files have the real trips for their readers' sake.
  const unused = table.report.unusedColumns.filter((name) => name !== "real");
  if (unused.length > 0) onNotice?.(`These columns of ${file} are not used: ${unused.join(", ")}.`);
  const lines: Line[] = [];
  table.each((row) => {
    const { place } = row;
    const protocol = row.text("protocol")?.toLowerCase() ?? "held-out";
    if (protocol !== "held-out" && protocol !== "oracle")
      throw table.fault(place, "protocol", protocol, "is neither held-out nor oracle");
    const seed = row.number("seed", 0) ?? 0;
    if (!Number.isInteger(seed)) throw table.fault(place, "seed", String(seed), "is not a whole number");
    lines.push({
      file,
      dataset: row.required("dataset"),
      method: row.text("method") ?? unnamed,
      protocol,
      seed,
      fold: row.number("fold", 0),
      trip: row.required("trip"),
      recommended: row.text("recommended") ?? "",
      fault: (...fault) => table.fault(place, ...fault),
    });
  });
  if (lines.length === 0) throw badFile(`${file} has no predictions.`);
  return lines;
}

/** Finds an index by its name, as it is or as our CSV files spell it. */
function indexOf(names: string[]): Map<string, number> {
  return new Map([...names.map(asCell).entries(), ...names.entries()].map(([index, name]) => [name, index]));
}

function idsIn(json: string): string[] | undefined {
  try {
    return JSON.parse(json).map(String);
  } catch {
    return undefined;
  }
}

/** One fold of one seed, as its lines come in. */
interface Sheet {
  seed: number;
  fold: number;
  owed: Set<number>;
  predictions: Prediction[];
  error?: string;
}

/**
 * Makes a series of the lines of one method under one protocol. A bad answer fails its fold, as in the bench itself.
 * A missing or doubled trip is refused, unless `failed` says that the bench's own cell for it failed.
 */
export function seriesReader(
  dataset: Dataset,
  foldsBySeed: Map<number, Fold[]>,
  failed: Results["failures"],
) {
  const labels = tripLabels(dataset);
  const [trips, pois] = [indexOf(labels), indexOf(dataset.pois.map((poi) => poi.id))];

  function enter(line: Line, sheet: Sheet, trip: number): void {
    const stops = idsIn(line.recommended)?.map((id) => pois.get(id) ?? -1);
    const question = {
      real: stopsOf(dataset.trips[trip]),
      poiCount: dataset.pois.length,
      mayBeBudgeted: line.protocol === "oracle",
    };
    const fault = stops ? faultIn(stops, question) : "is not a JSON array of POI ids";
    if (fault) sheet.error ??= line.fault("recommended", line.recommended, fault).message;
    else if (stops) sheet.predictions.push({ seed: line.seed, trip, stops });
  }

  function checkWhole(
    { seed, fold, owed, predictions, error }: Sheet,
    { file, method, protocol }: Line,
  ): string | undefined {
    if (owed.size === 0) return error;
    const failure = failed.find(
      (own) => own.dataset === dataset.name && own.method === method && own.seed === seed,
    );
    if (failure && predictions.length === 0) return failure.error;
    const examples = [...owed].slice(0, 5).map((trip) => labels[trip]);
    throw badFile(
      `${file} is missing ${counted(owed.size, "trip")} of ${dataset.name} for ${method}, ${protocol}, seed ${seed}, fold ${fold}, such as ${examples.join(", ")}.`,
    );
  }

  return (lines: Line[]): { series: Series; failures: Results["failures"] } => {
    const sheets: Sheet[] = [...foldsBySeed].flatMap(([seed, folds]) =>
      folds.map(({ test }, fold) => ({ seed, fold, owed: new Set(test), predictions: [] })),
    );
    const sheetOf = new Map(
      sheets.flatMap((sheet) => [...sheet.owed].map((trip) => [`${sheet.seed} ${trip}`, sheet])),
    );
    for (const line of lines) {
      const trip = trips.get(line.trip) ?? -1;
      const sheet = sheetOf.get(`${line.seed} ${trip}`);
      if (!sheet) throw line.fault("trip", line.trip, `is no test trip of ${dataset.name}`);
      if (!sheet.owed.delete(trip))
        throw line.fault(
          "trip",
          line.trip,
          `is doubled: ${line.method} has answered it already for seed ${line.seed}`,
        );
      if (line.fold !== undefined && line.fold !== sheet.fold)
        throw line.fault(
          "fold",
          String(line.fold),
          `is not this trip's fold, which is ${sheet.fold}. Name the export's manifest with --manifest`,
        );
      enter(line, sheet, trip);
    }
    const [{ method, protocol }] = lines;
    for (const sheet of sheets) sheet.error = checkWhole(sheet, lines[0]);
    const failures = sheets.flatMap(({ seed, error }) =>
      error ? { dataset: dataset.name, method, seed, error } : [],
    );
    const predictions = inOrder(sheets.flatMap((sheet) => (sheet.error ? [] : sheet.predictions)));
    return { series: { dataset, method, protocol, predictions, failedCells: failures.length }, failures };
  };
}
