import { InputError, type Poi } from "@artrip/core";
import { badFile, checkOptions, strayPlaces } from "@artrip/core/internal";
import { asHeader, featureRoles, nearestRole, POI_ROLES, simplified } from "./columns";
import { contentOf, type InputFile } from "./input";
import { checkCount } from "./limits";
import { isBlank } from "./numbers";
import { checkNotEmpty, type FileReport } from "./report";
import { type Row, shortened, type Table, tableOf } from "./table";

type Attribute = "name" | "category" | "lat" | "lon";
type PoiRole = keyof typeof POI_ROLES;

/**
 * How to read a POI file.
 * @expand
 */
export interface PoiOptions {
  /** The POI file's columns by role, as headers or as numbers from 1: `{ poi: "ref" }`. Common headers need no entry. */
  poiColumns?: Record<string, string | number>;
  /** Of text files. The default is UTF-8. */
  encoding?: string;
  /** Leaves out a bad row and lists it in the report, where by default it is an error. */
  skipBadRows?: boolean;
}

/** What a POI file held. */
export interface PoiResult {
  /** In the file's order. */
  pois: Poi[];
  /** What became of its columns and rows. */
  report: FileReport;
  /** Where the POI with this id stands, such as `"pois.csv, line 3"`. */
  locate(id: string): string;
}

/** Headers that may limit a visit, but do not say in what unit or syntax. */
const CONSTRAINTS = {
  stayMinutes: /^(stay|dwell|(visit)?duration)(time|hours|seconds)?$/,
  openingHours: /^(hours|open(s|ing)?(at|times?|days)?|clos(es?|ed|ing)(at|on|times?|days)?)$/,
};
const SHOWN_STRAYS = 5;
/** What each sign of fame adds to the popularity of 1 that any place has. */
const FAME = { wikidata: 9, wikipedia: 20 };

/** Fills in what a POI lacks from a row. Half a pair of coordinates is none. */
export function describe(poi: Poi, row: Pick<Row<Attribute>, "text" | "number">): void {
  const lat = row.number("lat", -90, 90);
  const lon = row.number("lon", -180, 180);
  const name = poi.name ?? row.text("name");
  const category = poi.category ?? row.text("category");
  if (name !== undefined) poi.name = name;
  if (category !== undefined) poi.category = category;
  if (poi.lat === undefined && lat !== undefined && lon !== undefined) Object.assign(poi, { lat, lon });
}

function checkCoordinates({ report: { file }, columns, naming }: Table<PoiRole>, flag: string): void {
  if (Boolean(columns.lat) === Boolean(columns.lon)) return;
  const missing = columns.lat ? "lon" : "lat";
  throw badFile(
    `${file} has only one of lat and lon. Name the other with ${flag} ${missing}=HEADER.`,
    missing,
    naming(missing),
  );
}

/** An itinerary that ignored such a column would look right and be wrong. */
function refuseConstraints({ columns, report, naming }: Table<PoiRole>): void {
  // OpenStreetMap's tags have meanings of their own.
  if (columns.poi === "element.id") return;
  for (const [role, usual] of Object.entries(CONSTRAINTS)) {
    const header = report.unusedColumns.find(
      (name) => usual.test(simplified(name)) || nearestRole(name, { role: role.toLowerCase() }).slips <= 2,
    );
    if (header === undefined || role in columns) continue;
    throw new InputError(
      `${report.file} has the column ${shortened(header)}, which would be ignored. If it holds ${asHeader(role)}, ` +
        `call it that. If not, rename it. To read it as it is, pass --poi-columns "${role}=${header}".`,
      { code: "unknown-option", field: header, remedies: naming(role as PoiRole) },
    );
  }
}

function poiOf(row: Row<PoiRole>, isMap?: boolean): Poi {
  // GeoJSON asks for no id. A bare number could pass for another file's id of another place.
  const poi: Poi = { id: isMap ? (row.text("poi") ?? `feature/${row.place + 1}`) : row.required("poi") };
  describe(poi, row);
  for (const role of ["stayMinutes", "popularity", "score"] as const) {
    const value = row.number(role, 0);
    if (value !== undefined) poi[role] = value;
  }
  const hours = row.text("openingHours");
  if (hours !== undefined && !isBlank(hours)) poi.openingHours = hours;
  return poi;
}

/** A note on the places that lie far from all the others, if there are any. */
export function strayNotes(pois: Poi[], locate: (id: string) => string): string[] {
  const strays = strayPlaces(pois).map((index) => pois[index]);
  const shown = strays
    .slice(0, SHOWN_STRAYS)
    .map(({ id, name, lat, lon }) => `${name ?? id} at ${lat}, ${lon} (${locate(id)})`);
  const more = strays.length > SHOWN_STRAYS ? `; and ${strays.length - SHOWN_STRAYS} more` : "";
  return strays.length > 0
    ? [`Far from all the other places, so check the coordinates: ${shown.join("; ")}${more}.`]
    : [];
}

function fameOf(row: Row<PoiRole>): number {
  const has = (sign: keyof typeof FAME) => !isBlank(row.text(sign) ?? "none");
  return 1 + +has("wikidata") * FAME.wikidata + +has("wikipedia") * FAME.wikipedia;
}

/** With `usesFame`, signs of fame stand in for a popularity that the file lacks. */
export async function catalogueOf(
  file: InputFile,
  options: PoiOptions,
  usesFame = false,
): Promise<PoiResult> {
  const { poiColumns: choices, encoding, skipBadRows = false } = options;
  const flag = "--poi-columns";
  const content = await contentOf(file, encoding);
  const table = tableOf(file.name, content, {
    roles: POI_ROLES,
    required: ["poi"],
    forMap: (grid) => ({ roles: featureRoles(grid), required: [] }),
    choices,
    flag,
    skipBadRows,
  });
  checkCoordinates(table, flag);
  refuseConstraints(table);
  const found = new Map<string, { poi: Poi; place: number; fame: number }>();
  table.each((row) => {
    const poi = poiOf(row, table.isMap);
    const earlier = found.get(poi.id);
    if (!earlier)
      checkCount(file.name, found.set(poi.id, { poi, place: row.place, fame: fameOf(row) }).size, "POIs");
    else if (JSON.stringify(earlier.poi) !== JSON.stringify(poi))
      throw table.fault(
        row.place,
        "poi",
        poi.id,
        "is listed twice, with different values. Keep one of the rows",
        "conflict",
      );
  });
  checkNotEmpty(table.report, "POIs");
  if (table.isMap && !table.columns.poi)
    table.report.notes.push("The features have no ids, so they are numbered from feature/1.");
  const pois = Array.from(found.values(), ({ poi }) => poi);
  const isRanked = pois.some(({ popularity }) => popularity !== undefined);
  if (usesFame && !isRanked && [...found.values()].some(({ fame }) => fame > 1))
    for (const { poi, fame } of found.values()) poi.popularity = fame;
  const locate = (id: string) => `${file.name}, ${table.where(found.get(id)?.place ?? 0)}`;
  return { pois, report: table.report, locate };
}

/**
 * Reads a POI file from memory: CSV, JSON, GeoJSON, Overpass's JSON or a workbook, gzipped or not.
 * If it gives no `popularity`, places that have a `wikidata` or `wikipedia` entry get a higher one than the others.
 *
 * @param file - Its name and bytes.
 * @param options - How to read it.
 * @example
 * ```js
 * const bytes = new TextEncoder().encode("poi,name,stay_minutes\n1,Old Mill,45");
 * (await parsePois({ name: "pois.csv", bytes })).pois[0].stayMinutes; // => 45
 * ```
 */
export async function parsePois(file: InputFile, options: PoiOptions = {}): Promise<PoiResult> {
  checkOptions("Reading POIs", options, ["poiColumns", "encoding", "skipBadRows"]);
  const result = await catalogueOf(file, options, true);
  unifyCategories(result.pois);
  result.report.notes.push(...strayNotes(result.pois, result.locate));
  return result;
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
