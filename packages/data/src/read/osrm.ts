import { distanceKm, type Poi, type TravelTime } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { bestOf } from "./grid";
import { parsedJson } from "./json";
import { checkCount } from "./limits";

/** A point that was asked about, moved onto the nearest road: `distance` metres, to `[lon, lat]`. */
interface Waypoint {
  location?: [number, number];
  distance?: number;
}

/** How far a waypoint may be from where its POI should have put it. */
const SLACK_METRES = { inOrder: 5, otherwise: 250 };

export const isOsrmTable = (text: string): boolean =>
  /^\s*\{/.test(text) && /"durations"\s*:\s*\[/.test(text);

/** OSRM knows no ids, so its rows or columns are matched to POIs by their coordinates, or else by their order. */
function idsOf(file: string, side: string, given: unknown, count: number, pois: readonly Poi[]): string[] {
  const waypoints: Waypoint[] = Array.isArray(given) ? given : [];
  const located = pois.filter(({ lat }) => lat !== undefined);
  if (
    waypoints.length !== count ||
    located.length === 0 ||
    !waypoints.every((point) => Array.isArray(point?.location))
  ) {
    if (count === pois.length) return pois.map(({ id }) => id);
    throw badFile(
      `${file} has ${count} ${side} that cannot be matched by coordinates, and there are ${pois.length} POIs. Ask OSRM for every POI, in the order of the POI file.`,
      side,
    );
  }
  const taken = new Set<Poi>();
  return waypoints.map(({ location, distance }, index) => {
    const [lon, lat] = location as [number, number];
    const miss = (poi: Poi) =>
      Math.abs(1000 * distanceKm(poi, { id: "", lat, lon }) - (Number(distance) || 0));
    const isInOrder =
      count === pois.length && !taken.has(pois[index]) && miss(pois[index]) <= SLACK_METRES.inOrder;
    const poi = isInOrder
      ? pois[index]
      : bestOf(located, (other) => (taken.has(other) ? -Infinity : -miss(other)));
    if (taken.has(poi) || !(miss(poi) <= SLACK_METRES.otherwise))
      throw badFile(
        `${file}, ${side} ${index + 1}: no POI is at ${lat}, ${lon}. OSRM takes the longitude first.`,
        side,
      );
    taken.add(poi);
    return poi.id;
  });
}

/** Reads the answer of OSRM's table service, in which durations are seconds and `null` means that there is no way. */
export function osrmTimes(
  file: string,
  text: string,
  pois?: readonly Poi[],
): { times: TravelTime[]; rows: number; unused: string[] } {
  const {
    code: _,
    durations,
    sources,
    destinations,
    ...others
  } = parsedJson(text, file) as Record<string, unknown>;
  if (
    !Array.isArray(durations) ||
    !durations.every((row) => Array.isArray(row) && row.length === durations[0].length)
  )
    throw badFile(`${file}: durations must be a list of rows that are equally long.`, "durations");
  if (!pois) throw badFile(`${file} is an OSRM table, which has no ids. Pass the option pois.`, "pois");
  const columns = durations[0]?.length ?? 0;
  checkCount(file, durations.length * columns, "travel times");
  const froms = idsOf(file, "sources", sources, durations.length, pois);
  const tos = idsOf(file, "destinations", destinations, columns, pois);
  const times: TravelTime[] = [];
  froms.forEach((from, row) => {
    tos.forEach((to, column) => {
      const seconds = durations[row][column] ?? Infinity;
      if (typeof seconds !== "number" || seconds < 0)
        throw badFile(
          `${file}, durations row ${row + 1}, column ${column + 1} is not null or a number from 0 up.`,
          "durations",
        );
      if (from !== to) times.push({ from, to, minutes: seconds / 60 });
    });
  });
  return { times, rows: durations.length, unused: Object.keys(others) };
}
