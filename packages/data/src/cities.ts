import type { Dataset, Poi } from "@artrip/core";
import { checkName, groupedBy } from "@artrip/core/internal";
import Papa from "papaparse";
import { obtain, UnavailableError } from "./obtain";
import { CITY_CODES, filesOf, type PinnedFile } from "./sources";

/** The names that {@link loadCity} takes. */
export const CITY_NAMES: readonly string[] = Object.keys(CITY_CODES);

async function rowsOf(file: PinnedFile): Promise<Record<string, string>[]> {
  const text = (await obtain(file)).toString();
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** Names are a nicety, so a city loads without them. */
async function namesIn(file?: PinnedFile): Promise<Map<string, string>> {
  try {
    const rows = file ? await rowsOf(file) : [];
    return new Map(rows.map((row) => [row.poiID, decodeURIComponent(row.poiName).replaceAll("_", " ")]));
  } catch (error) {
    if (error instanceof UnavailableError) return new Map();
    throw error;
  }
}

/**
 * One of the five public Flickr cities (Lim et al., 2015; Chen et al., 2016), in any letter case.
 * Its files come from the folder `ARTRIP_DATA`, else the user's cache, else a pinned and checksummed download,
 * which `ARTRIP_OFFLINE=1` forbids. Hours are UTC, as in the paper.
 *
 * @param city - One of {@link CITY_NAMES}.
 * @throws {@link UnavailableError} if the files cannot be had.
 * @example
 * ```js
 * const glasgow = await loadCity("glasgow");
 * glasgow.trips.filter((trip) => trip.visits.length >= 3).length; // => 112
 * ```
 */
export async function loadCity(city: string): Promise<Dataset> {
  const name = city.toLowerCase();
  checkName("city", name, CITY_NAMES);
  const files = filesOf(CITY_CODES[name]);
  const [visitRows, poiRows, names] = [
    await rowsOf(files.visits),
    await rowsOf(files.pois),
    await namesIn(files.names),
  ];

  const pois: Poi[] = poiRows.map((row) => ({
    id: row.poiID,
    name: names.get(row.poiID),
    category: row.poiCat,
    lat: Number(row.poiLat),
    lon: Number(row.poiLon),
  }));
  const indexOf = new Map(pois.map((poi, index) => [poi.id, index]));
  function visitOf(row: Record<string, string>) {
    const arrival = Number(row.startTime);
    return {
      poi: indexOf.get(row.poiID) as number,
      arrival,
      hour: new Date(arrival * 1000).getUTCHours(),
      stay: Number(row.poiDuration),
      records: Number(row["#photo"]),
    };
  }
  const trips = groupedBy(visitRows, (row) => row.trajID).map((rows) => ({
    id: rows[0].trajID,
    user: rows[0].userID,
    // The files list a trip's visits by POI id.
    visits: rows.map(visitOf).sort((a, b) => a.arrival - b.arrival),
  }));
  return { name, pois, trips, hoursAreUtc: true };
}
