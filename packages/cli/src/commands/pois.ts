import type { Poi } from "@artrip/core";
import { textTable, toCsv } from "@artrip/formats/internal";
import { poiFinder } from "@artrip/recommenders";
import { note, print } from "../output/terminal";
import { refuseFlags } from "./data";
import { readSource, type SourceFlags } from "./model";

/** Under the headers of a POI file, so that the CSV can be edited and read again. */
const COLUMNS: Record<string, keyof Poi> = {
  id: "id",
  name: "name",
  category: "category",
  lat: "lat",
  lon: "lon",
  stay_minutes: "stayMinutes",
  opening_hours: "openingHours",
  popularity: "popularity",
  score: "score",
};

export async function pois(words: string[], flags: SourceFlags & { format: string }): Promise<void> {
  const { encoding, skipBadRows, format } = flags;
  if (flags.pois === undefined) refuseFlags({ encoding, skipBadRows }, "without --pois");
  const { pois: all } = await readSource(flags);
  const found = poiFinder(all)
    .search(words.join(" "))
    .map((poi) => all[poi]);
  if (found.length === 0) note(`None of the ${all.length} places matches "${words.join(" ")}".`);
  if (format === "json") return print(`${JSON.stringify({ pois: found }, null, 2)}\n`);

  const columns = Object.entries(COLUMNS).filter(([, key]) => all.some((poi) => poi[key] !== undefined));
  const rows = [columns.map(([header]) => header), ...found.map((poi) => columns.map(([, key]) => poi[key]))];
  if (format === "csv") return print(toCsv(rows));
  const cellOf = (value?: string | number) =>
    String(typeof value === "number" ? +value.toFixed(5) : (value ?? ""));
  if (found.length > 0)
    await print(
      `${textTable(
        rows.map((row) => row.map(cellOf)),
        "",
      )}\n`,
    );
}
