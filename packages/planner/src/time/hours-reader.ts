// A catalogue's opening hours, each read once and where its place stands.

import type { Poi } from "@artrip/core";
import { oncePerCatalogue } from "../catalogue";
import type { LocalClock } from "../itinerary";
import { DAY_MINUTES } from "./calendar";
import { loadLibrary, type Opening, readableAs, readerOf, type Site } from "./hours-library";
import { loadMaps, type Region, regionAt, zoneAt } from "./whereabouts";

const ALWAYS_ALIKE = /"[^"]*"|Mo-Su|daily|off|closed|open|unknown|(?<=\d)\s*[ap]m/gi;
const HOLIDAYS_AND_SUN = /\b[PS]H\b(\s*[+-]\d+ days?)?|sun(rise|set)|dawn|dusk/gi;
const DAYS_AND_MONTHS = /\b(Mo|Tu|We|Th|Fr|Sa|Su|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|week)\b/gi;

const hasWordsBeside = (known: RegExp, hours: string): boolean =>
  /\p{L}/u.test(hours.replace(ALWAYS_ALIKE, " ").replace(known, " "));

/** Whether one ordinary day's hours differ from another's. */
export const dependsOnDate = (hours: string): boolean => hasWordsBeside(HOLIDAYS_AND_SUN, hours);

/** The library knows holidays and the sun by many names, so any word that is not a plain date may be one. */
const dependsOnPlace = (hours: string): boolean => hasWordsBeside(DAYS_AND_MONTHS, hours);

/** A request with no date is planned from 1 January 1970. Its hours are read this much later, clear of the holiday. */
const ORDINARY_DAY_MINUTES = 35 * DAY_MINUTES;
/** Neighbours share one reading. Within a quarter of a degree, sunsets differ by a minute or two. */
const rounded = (degrees: number): number => Math.round(4 * degrees) / 4;

/** The openings between two midnights. */
type Hours = (from: number, until: number) => Opening[];

const spellingsIn = oncePerCatalogue(() => new Map<string, string | undefined>());
const readingsIn = oncePerCatalogue(() => new Map<string, Hours>());
const isLocated = ({ lat, lon }: Poi): boolean => lat !== undefined && lon !== undefined;
const firstLocatedIn = oncePerCatalogue((pois) => pois.find(isLocated));

function knownHours(pois: readonly Poi[], poi: number): string | undefined {
  const text = pois[poi].openingHours;
  if (!text) return undefined;
  const spellings = spellingsIn(pois);
  if (!spellings.has(text)) spellings.set(text, readableAs(text));
  return spellings.get(text);
}

/** True if a place has no hours, or hours that cannot be read. */
export const hoursAreUnknown = (pois: readonly Poi[], poi: number): boolean =>
  knownHours(pois, poi) === undefined;

const sitesIn = oncePerCatalogue(() => new Map<number, Site>());

/** What a place's coordinates say of it. One that has none is taken to be near the others. */
function siteOf(pois: readonly Poi[], poi: number): Site {
  const sites = sitesIn(pois);
  if (!sites.has(poi)) {
    const { lat, lon } = (isLocated(pois[poi]) ? pois[poi] : firstLocatedIn(pois)) ?? {};
    const at = lat !== undefined && lon !== undefined ? { lat, lon } : undefined;
    const sky = at && { lat: rounded(at.lat), lon: rounded(at.lon), timeZone: zoneAt(at) ?? "UTC" };
    sites.set(poi, { region: at && regionAt(at), sky });
  }
  return sites.get(poi) as Site;
}

/** A place's hours, if they are known. The request's `region` and time zone come before those of the coordinates. */
export function hoursOf(
  pois: readonly Poi[],
  poi: number,
  clock: LocalClock,
  region?: Region,
): Hours | undefined {
  const text = knownHours(pois, poi);
  if (text === undefined) return undefined;
  const own = clock.hasDate && dependsOnPlace(text) ? siteOf(pois, poi) : undefined;
  const site: Site | undefined = own && {
    region: region ?? own.region,
    sky: own.sky && { ...own.sky, timeZone: clock.timeZone ?? own.sky.timeZone },
  };
  const later = clock.hasDate ? 0 : ORDINARY_DAY_MINUTES;
  const readings = readingsIn(pois);
  const key = `${later}|${site ? JSON.stringify(site) : ""}|${text}`;
  if (!readings.has(key)) {
    const read = readerOf(text, site ?? {});
    let latest: { from: number; until: number; openings: Opening[] } | undefined;
    readings.set(key, (from, until) => {
      if (latest?.from !== from || latest.until !== until) {
        const openings = read(from + later, until + later);
        latest = {
          from,
          until,
          openings: openings.map(([opens, closes]) => [opens - later, closes - later]),
        };
      }
      return latest.openings;
    });
  }
  return readings.get(key);
}

/**
 * Options of {@link loadOpeningHours}.
 * @expand
 */
export interface HoursOptions {
  /** False leaves each place's hours unread until a request needs them, for hours that were checked before. */
  check?: boolean;
  /** Where a POI stands in its file, such as `"pois.csv, line 3"`, for the sentence about hours that cannot be read. */
  locate?(id: string): string | undefined;
}

/**
 * Loads the `opening_hours` library if any place has hours. `train` and `loadModel` call it, so call it only before
 * {@link planTrip} with parts of your own, or to learn which hours cannot be read.
 *
 * @param pois - The catalogue.
 * @param options - Whether to check the hours, and how to locate a fault.
 * @returns A sentence for each place whose hours cannot be read. Its hours count as not known.
 * @example
 * ```js
 * (await loadOpeningHours([{ id: "castle", openingHours: "Tu-Su 10:00-17:00" }])).length; // => 0
 * ```
 */
export async function loadOpeningHours(
  pois: readonly Poi[],
  { check = true, locate }: HoursOptions = {},
): Promise<string[]> {
  const texts = [...new Set(pois.flatMap((poi) => poi.openingHours || []))];
  if (texts.length === 0) return [];
  await Promise.all([loadLibrary(), firstLocatedIn(pois) && texts.some(dependsOnPlace) && loadMaps()]);
  if (!check) return [];
  return pois.flatMap(({ id, name, openingHours }, poi) => {
    if (!openingHours || !hoursAreUnknown(pois, poi)) return [];
    const where = locate?.(id);
    return `${where ? `${where}: ` : ""}The opening hours ${JSON.stringify(openingHours.slice(0, 255))} of "${name ?? id}" cannot be read, so they count as not known. Write them as in "Tu-Su 10:00-17:00; Mo off".`;
  });
}
