// The only file that touches the opening_hours library. It is LGPL and large, so it is loaded only when needed.

import { InputError } from "@artrip/core";
import { offsetsOf } from "@artrip/core/internal";
import type { nominatim_object, opening_hours } from "opening_hours";
import type { Coordinates } from "../request/kinds";
import { DAY_MINUTES } from "./calendar";
import type { Region } from "./whereabouts";

let OpeningHours: typeof opening_hours | undefined;

export async function loadLibrary(): Promise<void> {
  OpeningHours ??= (await import("opening_hours")).default;
}

/** From and until, as a clock on the spot shows them: in minutes since that clock showed 1970. */
export type Opening = [from: number, until: number];

/** What hours may depend on beside the date. */
export interface Site {
  region?: Region;
  /** Without it, the sun rises at 06:00 and sets at 18:00. */
  sky?: Coordinates & { timeZone: string };
}

/** The library's placeholder for a country. Its one public holiday is New Year's Day. */
const ANYWHERE: Region = { country: "xa" };
/** Nearer the poles than this, some summer days have no dusk. */
const LAST_DUSK_LATITUDE = 60;
/** Hours such as `18:00+` promise an opening and no end. They are trusted for this long. */
const OPEN_END_MINUTES = 180;

/** Nothing, if the library fails. It throws text, and prints a plea for a pull request when it lacks a calendar. */
function attempt<Result>(work: (library: typeof opening_hours) => Result): Result | undefined {
  if (!OpeningHours)
    throw new InputError("These places have opening hours. Await loadOpeningHours(pois) before planning.");
  const print = console.error;
  console.error = () => {};
  try {
    return work(OpeningHours);
  } catch {
    return undefined;
  } finally {
    console.error = print;
  }
}

function parsed(text: string, { country, state }: Region, at?: Coordinates): opening_hours | undefined {
  // Whatever its types say, it ignores coordinates that are not text.
  const place = { address: { country_code: country, state }, lat: at && `${at.lat}`, lon: at && `${at.lon}` };
  return attempt((library) => new library(text, place as unknown as nominatim_object));
}

/** People list dates beside holidays, as in `Dec 25,PH off`. The syntax wants a rule for each. */
const withClosuresApart = (text: string): string =>
  text.replace(/(?<=^|;)[^;":]*\s(?:off|closed)\s*(?=;|$)/gi, (rule) =>
    rule.replace(/,\s*(?=[a-z])/gi, " off; "),
  );

/** Hours in a spelling that the library reads, if there is one. */
export const readableAs = (text: string): string | undefined =>
  [text, withClosuresApart(text)].find((spelling) => parsed(spelling, ANYWHERE));

export const hasHolidays = (region: Region): boolean => parsed("PH off", region) !== undefined;

// The library reads and writes dates in this machine's time zone, whatever the city's is.
const onThisMachine = (minutes: number): Date =>
  new Date(new Date(60_000 * minutes).toISOString().slice(0, -1));
const shownBy = (date: Date): number => date.getTime() / 60_000 - date.getTimezoneOffset();

/** Where the sun keeps the same times by this machine's clock as it does by the place's. It moves a degree in 4 minutes. */
function skiesOn(midnight: number, sky: Site["sky"]): (Coordinates | undefined)[] {
  if (!sky) return [undefined];
  const noon = midnight + DAY_MINUTES / 2;
  const date = onThisMachine(noon);
  const minutesAhead = offsetsOf(sky.timeZone).whenShowing(60 * noon) + date.getTimezoneOffset();
  const lon = ((sky.lon - minutesAhead / 4 + 900) % 360) - 180;
  // The library fails on a day with no sunset or no dusk. In summer, the daylight of a place further south is safe.
  const isSummer = sky.lat > 0 === (date.getMonth() >= 3 && date.getMonth() <= 8);
  const lats = isSummer ? [sky.lat, Math.sign(sky.lat) * LAST_DUSK_LATITUDE] : [sky.lat];
  return lats.map((lat) => ({ lat, lon }));
}

/** Where no school holidays are known, the public holidays are the only days on which schools are surely shut. */
const forPublicHolidays = (text: string): string =>
  text.replace(/("[^"]*")|\bSH\b/gi, (_, remark) => remark ?? "PH");

let openEndRemark: string | undefined;

/** Joins spans that touch. They are in order. */
function joined(spans: Opening[]): Opening[] {
  const all: Opening[] = [];
  for (const [from, until] of spans) {
    const last = all.at(-1);
    if (last && last[1] >= from) last[1] = until;
    else all.push([from, until]);
  }
  return all;
}

/** Gives the times at which a place is surely open, between two midnights. What the library calls unknown is not. */
export function readerOf(
  text: string,
  { region = ANYWHERE, sky }: Site,
): (from: number, until: number) => Opening[] {
  openEndRemark ??= parsed("12:00+", ANYWHERE)?.getComment(new Date(2000, 0, 1, 13));
  const respelt = forPublicHolidays(text);
  const calendars: [string, Region][] = [
    [text, region],
    [respelt, region],
    [respelt, ANYWHERE],
  ];
  if (region === ANYWHERE) calendars.splice(0, 2);
  const readings = new Map<string, opening_hours | undefined>();

  /** By the first reading that the library can apply to the day. With none, nothing is sure. */
  function intervalsOn(midnight: number) {
    for (const at of skiesOn(midnight, sky)) {
      for (const [calendar, [spelling, holidays]] of calendars.entries()) {
        const key = `${calendar} ${at?.lat} ${at?.lon}`;
        if (!readings.has(key)) readings.set(key, parsed(spelling, holidays, at));
        const intervals = attempt(() =>
          readings.get(key)?.getOpenIntervals(onThisMachine(midnight), onThisMachine(midnight + DAY_MINUTES)),
        );
        if (intervals) return intervals;
      }
    }
    return [];
  }

  return (from, until) => {
    const [open, endless]: Opening[][] = [[], []];
    // An open end may have begun the evening before.
    const first = text.includes("+") ? from - DAY_MINUTES : from;
    for (let midnight = first; midnight < until; midnight += DAY_MINUTES) {
      for (const [opens, closes, isUnknown, remark] of intervalsOn(midnight))
        if (!isUnknown || remark === openEndRemark)
          (isUnknown ? endless : open).push([shownBy(opens), shownBy(closes)]);
    }
    // In 10:00-18:00+, the open end promises nothing more.
    const promised = joined(endless)
      .filter(([opens]) => !open.some(([, closes]) => closes === opens))
      .map(([opens, closes]): Opening => [opens, Math.min(closes, opens + OPEN_END_MINUTES)]);
    return joined([...open, ...promised].sort(([a], [b]) => a - b));
  };
}
