import type { Dataset, Poi, Trip } from "@artrip/core";
import { checkName } from "@artrip/core/internal";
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
  const trips = new Map<string, Trip>();
  for (const row of visitRows) {
    const trip = trips.get(row.trajID) ?? { id: row.trajID, user: row.userID, visits: [] };
    trips.set(trip.id, trip);
    const arrival = Number(row.startTime);
    trip.visits.push({
      poi: indexOf.get(row.poiID) as number,
      arrival,
      hour: new Date(arrival * 1000).getUTCHours(),
      stay: Number(row.poiDuration),
      records: Number(row["#photo"]),
    });
  }
  // The files list a trip's visits by POI id.
  for (const { visits } of trips.values())
    visits.sort((a, b) => (a.arrival as number) - (b.arrival as number));
  return { name, pois, trips: [...trips.values()], hoursAreUtc: true };
}
