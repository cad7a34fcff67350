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

/** OSRM moves a point to the nearest road of its map, however far that is, and times the legs from there. */
const FURTHEST_ROAD_KM = 5;
/** Two places in one park may share their nearest road. Further apart than this, they cannot be no time apart. */
const FURTHEST_AT_ONCE_KM = 2;
const OFF_THE_MAP = "Ask an OSRM server whose map has these places, and give it the longitude first.";

export const isOsrmTable = (text: string): boolean =>
  /^\s*\{/.test(text) && /"durations"\s*:\s*\[/.test(text);

/** OSRM knows no ids, so its rows or columns are matched to POIs by their coordinates, or else by their order. */
function poisOf(
  file: string,
  side: string,
  given: unknown,
  count: number,
  pois: readonly Poi[],
): readonly Poi[] {
  const waypoints: Waypoint[] = Array.isArray(given) ? given : [];
  for (const [index, point] of waypoints.entries()) {
    const km = Number(point?.distance) / 1000;
    if (km > FURTHEST_ROAD_KM)
      throw badFile(
        `${file}, ${side} ${index + 1}: OSRM moved this point ${Math.round(km)} km to reach a road, so its times are those of another place. ${OFF_THE_MAP}`,
        side,
      );
  }
  const located = pois.filter(({ lat }) => lat !== undefined);
  if (
    waypoints.length !== count ||
    located.length === 0 ||
    !waypoints.every((point) => Array.isArray(point?.location))
  ) {
    if (count === pois.length) return pois;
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
    return poi;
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
  const froms = poisOf(file, "sources", sources, durations.length, pois);
  const tos = poisOf(file, "destinations", destinations, columns, pois);
  const times: TravelTime[] = [];
  froms.forEach((from, row) => {
    tos.forEach((to, column) => {
      const seconds = durations[row][column] ?? Infinity;
      if (typeof seconds !== "number" || seconds < 0)
        throw badFile(
          `${file}, durations row ${row + 1}, column ${column + 1} is not null or a number from 0 up.`,
          "durations",
        );
      if (seconds < 1 && distanceKm(from, to) > FURTHEST_AT_ONCE_KM)
        throw badFile(
          `${file} gives no time to the ${Math.round(distanceKm(from, to))} km from POI "${from.id}" to "${to.id}", so OSRM moved both to one spot. ${OFF_THE_MAP}`,
          "durations",
        );
      if (from !== to) times.push({ from: from.id, to: to.id, minutes: seconds / 60 });
    });
  });
  return { times, rows: durations.length, unused: Object.keys(others) };
}
