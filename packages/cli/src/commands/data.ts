import { parse } from "node:path";
import type { Dataset, Poi, TravelTime } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import type { PoiOptions, ReadOptions, ReadReport } from "@artrip/data";
import { loadOpeningHours } from "@artrip/planner";
import { flagFor } from "../flags/fields";
import { fileSummary } from "../output/summary";
import { note } from "../output/terminal";

export interface VisitsFlags extends ReadOptions {
  visits?: string[];
}

interface TravelFlags extends Pick<ReadOptions, "encoding" | "skipBadRows"> {
  travelTimes?: string;
}

/** A command that reads no table need not wait for these to load. */
export const readers = () => import("@artrip/data");

/** The files that these flags read, which no output may replace. */
export const inputsOf = ({ visits, pois, travelTimes }: VisitsFlags & TravelFlags): string[] =>
  [visits, pois, travelTimes].flatMap((paths) => paths ?? []);

/** A flag that would do nothing is refused. */
export function refuseFlags(flags: object, reason: string): void {
  const [field] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (field) throw conflict(`${flagFor(field)} does nothing ${reason}. Leave it out.`, field);
}

/** Reads `--visits` if it is given, and returns the other flags. */
export async function readOwnData<Flags extends VisitsFlags>(flags: Flags) {
  const {
    visits,
    pois,
    columns,
    poiColumns,
    encoding,
    gapHours,
    dateFormat,
    timeZone,
    skipBadRows,
    ...rest
  } = flags;
  const options = { pois, columns, poiColumns, encoding, gapHours, dateFormat, timeZone, skipBadRows };
  if (visits === undefined) {
    refuseFlags(options, "without --visits");
    return { own: undefined, rest };
  }
  const own = await (await readers()).readVisits(visits, options);
  const found = own.report.columns;
  if (found.trip) refuseFlags({ gapHours }, "with a trip column");
  if (!found.time && !found.date) refuseFlags({ gapHours, dateFormat, timeZone }, "without a time column");
  own.report.notes.push(...(await loadOpeningHours(own.dataset.pois, { locate: own.locate })));
  return { own, rest };
}

export async function readData(
  flags: VisitsFlags & { city?: string },
): Promise<{ dataset: Dataset; report?: ReadReport }> {
  if ((flags.city === undefined) === (flags.visits === undefined))
    throw conflict("Give either --visits FILE or --city NAME.", "visits");
  return (
    (await readOwnData(flags)).own ?? { dataset: await (await readers()).loadCity(flags.city as string) }
  );
}

/** Reads `--pois` alone, as a city with no trips, and says what was read. */
export async function readPlaces(
  flags: PoiOptions & { pois?: string },
): Promise<{ dataset: Dataset; locate(id: string): string }> {
  const { poiColumns, encoding, skipBadRows } = flags;
  const path = flags.pois as string;
  const { pois, report, locate } = await (await readers()).readPois(path, {
    poiColumns,
    encoding,
    skipBadRows,
  });
  report.notes.push(...(await loadOpeningHours(pois, { locate })));
  note(fileSummary(report));
  return { dataset: { name: parse(path).name, pois, trips: [] }, locate };
}

/** Reads `--travel-times` if it is given, and says what was read. Its places are ids or names. */
export async function readTravel(
  flags: TravelFlags,
  pois: readonly Poi[],
): Promise<TravelTime[] | undefined> {
  const { travelTimes, encoding, skipBadRows } = flags;
  if (travelTimes === undefined) return undefined;
  const [{ readTravelTimes }, { poiFinder }] = await Promise.all([readers(), import("@artrip/recommenders")]);
  return readTravelTimes(travelTimes, {
    pois,
    idOf: (text) => pois[poiFinder(pois).find(text)].id,
    encoding,
    skipBadRows,
    onReport: (report) => note(fileSummary(report)),
  });
}
