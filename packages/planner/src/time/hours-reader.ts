// The only file that touches the opening_hours library. It is LGPL and large, so it is loaded only when needed.

import { InputError, type Poi } from "@artrip/core";
import type { nominatim_object, opening_hours } from "opening_hours";
import { oncePerCatalogue } from "../catalogue";

let OpeningHours: typeof opening_hours | undefined;

const WEEKDAY = "(?:Mo|Tu|We|Th|Fr|Sa|Su|[PS]H)";
/** Rules end at a semicolon, or at a comma after a time or a state. */
const RULE_END = /(;|\|\||(?<=\d\d|\+|off|closed|open),(?=\s*[a-z]{2}\b))/i;

/** The hours of a day that is no holiday of these kinds. The library would otherwise need a region's calendar. */
function withoutHolidays(hours: string, kinds: string): string {
  const inList = new RegExp(`(?<=${WEEKDAY})\\s*,\\s*${kinds}\\b|\\b${kinds}\\s*,\\s*(?=${WEEKDAY})`, "gi");
  const holiday = new RegExp(`\\b${kinds}\\b`, "i");
  if (!holiday.test(hours)) return hours;
  const parts = hours.replace(inList, "").split(RULE_END);
  const rules = parts.flatMap((rule, at) =>
    at % 2 === 1 || holiday.test(rule) ? [] : [parts[at - 1], rule],
  );
  // Hours that speak only of holidays say nothing against other days, unless they open on holidays alone.
  return rules.slice(1).join("") || (/\d/.test(hours) ? "off" : "24/7");
}

/** Whether a place is open at other times on some dates than on others. */
export function dependsOnDate(hours: string): boolean {
  const alwaysAlike = /"[^"]*"|Mo-Su|daily|off|closed|open|(?<=\d)\s*[ap]m|sun(rise|set)|dawn|dusk/gi;
  return /\p{L}/u.test(withoutHolidays(hours, "[PS]H").replace(alwaysAlike, ""));
}

/** From and until, as a clock on the spot shows them: in minutes since that clock showed 1970. */
export type Opening = [from: number, until: number];

// The library reads and writes dates in this machine's time zone, whatever the city's is.
function onThisMachine(minutes: number): Date {
  return new Date(new Date(60_000 * minutes).toISOString().slice(0, -1));
}
const shownBy = (date: Date): number => date.getTime() / 60_000 - date.getTimezoneOffset();

/** The openings between two clock times. */
type Hours = (from: number, until: number) => Opening[];

function parse(text: string, country?: string): Hours {
  const [code, state] = country?.split("/") ?? [];
  const place = code && ({ address: { country_code: code.toLowerCase(), state } } as nominatim_object);
  const hours = new (OpeningHours as typeof opening_hours)(
    withoutHolidays(text, country ? "SH" : "[PS]H"),
    place || undefined,
  );
  // A remark such as "by appointment" makes hours unsure. Alone, it names no time at which to come.
  const trustsUnsure = /\d:\d\d/.test(text);
  let latest: { from: number; until: number; openings: Opening[] } | undefined;
  return (from, until) => {
    if (latest?.from !== from || latest.until !== until) {
      const openings = hours
        .getOpenIntervals(onThisMachine(from), onThisMachine(until))
        .filter(([, , isUnsure]) => trustsUnsure || !isUnsure)
        .map(([opens, closes]): Opening => [shownBy(opens), shownBy(closes)]);
      latest = { from, until, openings };
    }
    return latest.openings;
  };
}

export function checkCountry(country: string): void {
  // The library offers no list of countries, and prints a plea for a pull request before it throws.
  const print = console.error;
  console.error = () => {};
  try {
    if (OpeningHours) parse("24/7; PH off", country);
  } catch {
    throw new InputError(
      `No public holidays are known for the country "${country}". Give its two letters, such as "fr", and its state if they differ by state, as in "gb/Scotland".`,
      { code: "unknown-name", field: "country" },
    );
  } finally {
    console.error = print;
  }
}

const parsedIn = oncePerCatalogue(() => new Map<string, Hours | string>());

/** Hours, or why they cannot be read. Places that have the same hours share one reading of them. */
export function hoursOf(pois: readonly Poi[], poi: number, country?: string): Hours | string {
  const { openingHours = "" } = pois[poi];
  if (!OpeningHours)
    throw new InputError("These places have opening hours. Await loadOpeningHours(pois) before planning.");
  const known = parsedIn(pois);
  const key = `${country}|${openingHours}`;
  try {
    if (!known.has(key)) known.set(key, parse(openingHours, country));
  } catch (problem) {
    // The library throws text.
    known.set(key, String(problem));
  }
  return known.get(key) as Hours | string;
}

/**
 * Options of {@link loadOpeningHours}.
 * @expand
 */
export interface HoursOptions {
  /** False leaves each place's hours unread until a request needs them, for hours that were checked before. */
  check?: boolean;
  /** Where a POI stands in its file, such as `"pois.csv, line 3"`, for the message about hours that cannot be read. */
  locate?(id: string): string | undefined;
}

/**
 * Loads the `opening_hours` library if any place has hours, and checks that they can be read.
 * `train` and `loadModel` call it, so only those who call {@link planTrip} with parts of their own need to.
 *
 * @param pois - The catalogue.
 * @param options - Whether to check the hours, and how to locate a fault.
 * @example
 * ```js
 * await loadOpeningHours([{ id: "castle", openingHours: "Tu-Su 10:00-17:00" }]);
 * ```
 */
export async function loadOpeningHours(
  pois: readonly Poi[],
  { check = true, locate }: HoursOptions = {},
): Promise<string[]> {
  if (!pois.some((poi) => poi.openingHours)) return [];
  OpeningHours ??= (await import("opening_hours")).default;
  if (!check) return [];
  return pois.flatMap(({ id, name, openingHours }, poi) => {
    if (!openingHours || typeof hoursOf(pois, poi) !== "string") return [];
    const where = locate ? `${locate(id)}: ` : "";
    return `${where}The opening hours ${JSON.stringify(openingHours.slice(0, 255))} of "${name ?? id}" cannot be read, so they count as not known.`;
  });
}
