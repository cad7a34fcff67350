import { InputError, type Poi } from "@artrip/core";
import { POI_ROLES } from "./columns";
import { openTable, type Row } from "./table";

type Attribute = "name" | "category" | "lat" | "lon";

const MOST_POIS = 200_000;

export function checkPoiCount(path: string, count: number): void {
  if (count > MOST_POIS)
    throw new InputError(
      `${path} has over ${MOST_POIS} POIs, which is the limit. Use one city or region at a time.`,
    );
}

/** Fills in what a POI lacks from a row. Half a pair of coordinates is none. */
export function describe(poi: Poi, row: Pick<Row<Attribute>, "text" | "number">): void {
  const [name, category] = [poi.name ?? row.text("name"), poi.category ?? row.text("category")];
  if (name !== undefined) poi.name = name;
  if (category !== undefined) poi.category = category;
  const [lat, lon] = [row.number("lat", -90, 90), row.number("lon", -180, 180)];
  if (poi.lat === undefined && lat !== undefined && lon !== undefined) Object.assign(poi, { lat, lon });
}

export async function readPois(path: string, encoding?: string): Promise<Map<string, Poi>> {
  const table = await openTable(path, { roles: POI_ROLES, required: ["poi"], encoding });
  if (Boolean(table.columns.lat) !== Boolean(table.columns.lon))
    throw new InputError(`${path} has only one of lat and lon. Give both columns those names.`);
  const pois = new Map<string, Poi>();
  table.each((row) => {
    const poi = { id: row.required("poi") };
    describe(poi, row);
    if (JSON.stringify(pois.get(poi.id) ?? poi) !== JSON.stringify(poi)) {
      throw table.fault(
        row.place,
        "poi",
        poi.id,
        "is listed twice, with different values. Keep one of the rows",
      );
    }
    checkPoiCount(path, pois.set(poi.id, poi).size);
  });
  return pois;
}

/** Categories that differ only in letter case take the spelling of the first. */
export function unifyCategories(pois: Poi[]): void {
  const spellings = new Map<string, string>();
  for (const poi of pois) {
    if (poi.category === undefined) continue;
    poi.category = spellings.get(poi.category.toLowerCase()) ?? poi.category;
    spellings.set(poi.category.toLowerCase(), poi.category);
  }
}

/** Whole numbers by value and then other ids by their characters, on every machine alike. */
export function compareIds(a: string, b: string): number {
  const rank = (id: string) => (/^\d+$/.test(id) ? Number(id) : Infinity);
  return rank(a) - rank(b) || (a < b ? -1 : +(a > b));
}
