import { conflict, minutesIn, offsetsOf, reject } from "@artrip/core/internal";
import { type LocalClock, offsetText } from "../itinerary";
import type { Kind } from "../request/kinds";

const DAY_SECONDS = 86_400;
export const DAY_MINUTES = 1440;

/** A time as a request gave it. */
export interface GivenTime {
  /** Since 1970. For `shown`, as if the local clock were UTC. */
  seconds: number;
  /** A `moment` is a `Date` or a number, and `shown` is what a clock on the spot shows. */
  form: "moment" | "shown";
  /** Minutes east of UTC, if the text says. */
  offset?: number;
  hasDate: boolean;
}

const TIME = /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d{1,2}):(\d\d(?::\d\d(?:\.\d+)?)?)\s*(Z|[+-]\d\d(?::?\d\d)?)?$/;

function timeIn(text: string): GivenTime | undefined {
  const [isTime, date, hours, rest, zone] = TIME.exec(text.trim()) ?? [];
  if (!isTime) return undefined;
  const midnight = new Date(`${date ?? "1970-01-01"}T00:00Z`);
  const seconds = Date.parse(`${date ?? "1970-01-01"}T${hours.padStart(2, "0")}:${rest}Z`) / 1000;
  // JavaScript would take 30 February for a day in March.
  if (Number.isNaN(seconds) || (date && !midnight.toISOString().startsWith(date))) return undefined;
  const offset = zone === undefined ? undefined : minutesIn(zone);
  return { seconds, form: "shown", offset, hasDate: date !== undefined };
}

export const time: Kind<Date | string, GivenTime> = {
  type: "time",
  placeholder: "time",
  read(given, field, { caller }) {
    if (given instanceof Date && !Number.isNaN(given.getTime()))
      return { seconds: given.getTime() / 1000, form: "moment", hasDate: true };
    const expected = 'a valid Date, or text such as "09:30" or "2025-06-01T09:30"';
    return (typeof given === "string" && timeIn(given)) || reject(caller, field, expected, given);
  },
};

/** The clocks of the days that a request plans. Days are counted from 0. */
export interface Calendar {
  clock: LocalClock;
  /** False if the start is a moment in no zone, so that what local clocks show is unknown. */
  isLocal: boolean;
  /** When a day's start is left, in seconds since 1970. Every day starts at the same time by the local clock. */
  startOf(day: number): number;
  /** What the clock shows then, in minutes since it showed 1970. */
  shownAtStartOf(day: number): number;
  /** The minutes that really pass from a day's start until the clock shows `shown`. */
  minutesUntil(shown: number, day: number): number;
  /** The local hour of a moment. */
  hourAt(seconds: number): number;
}

const momentOf = ({ seconds, form, offset }: GivenTime, timeZone = "UTC"): number =>
  form === "moment" ? seconds : seconds - 60 * (offset ?? offsetsOf(timeZone).whenShowing(seconds));

export function calendarOf(start: GivenTime, zoneName?: string): Calendar {
  if (zoneName !== undefined) offsetsOf(zoneName);
  // With no date, a named zone cannot say which of its offsets holds.
  const named = start.hasDate ? zoneName : undefined;
  const timeZone = named ?? (start.offset === undefined ? undefined : offsetText(start.offset));
  const zone = offsetsOf(timeZone ?? "UTC");
  const first = momentOf(start, timeZone);
  const shownAtStartOf = (day: number) => first / 60 + zone.at(first) + day * DAY_MINUTES;
  const whenShowing = (shown: number) => 60 * (shown - zone.whenShowing(60 * shown));
  const startOf = (day: number) => (day === 0 ? first : whenShowing(shownAtStartOf(day)));
  return {
    clock: { hasDate: start.hasDate, timeZone: timeZone ?? (start.form === "moment" ? "+00:00" : undefined) },
    isLocal: start.form === "shown" || timeZone !== undefined,
    startOf,
    shownAtStartOf,
    minutesUntil: (shown, day) => (whenShowing(shown) - startOf(day)) / 60,
    hourAt: (seconds) => new Date(1000 * (seconds + 60 * zone.at(seconds))).getUTCHours(),
  };
}

/** In seconds since 1970. An end time with no date is the next such time after the start. */
export function endOf({ clock, startOf, shownAtStartOf, minutesUntil }: Calendar, end: GivenTime): number {
  const start = startOf(0);
  if (end.hasDate) {
    if (!clock.hasDate)
      throw conflict("The end time has a date and the start time has none. Give both a date.", "endTime");
    const seconds = momentOf(end, clock.timeZone);
    if (seconds < start)
      throw conflict("The end time is before the start time. Give both with their dates.", "endTime");
    return seconds;
  }
  const untilNext = (from: number, to: number) => (((to - from) % DAY_SECONDS) + DAY_SECONDS) % DAY_SECONDS;
  if (end.offset !== undefined) return start + untilNext(start, momentOf(end));
  return (
    start + 60 * minutesUntil(shownAtStartOf(0) + untilNext(60 * shownAtStartOf(0), end.seconds) / 60, 0)
  );
}
