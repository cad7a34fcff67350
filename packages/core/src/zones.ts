import { InputError } from "./errors";

const DAY = 86_400;
const OFFSET = /^(?:UTC|GMT)?(?:([+-])(\d{1,2}):?(\d\d)?(?::\d\d)?)?$/i;

/** Minutes east of UTC from `+09:00`, `-0400`, `+9` or `GMT+1`. */
export function minutesIn(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/** A time zone's offset in minutes. */
export interface Offsets {
  /** At a moment, in seconds since 1970. */
  at(seconds: number): number;
  /** When its clocks show this time. Of a time that they show twice, the first. */
  whenShowing(seconds: number): number;
}

function askerOf(timeZone: string): (seconds: number) => number {
  if (timeZone && OFFSET.test(timeZone) && Math.abs(minutesIn(timeZone)) <= 18 * 60)
    return () => minutesIn(timeZone);
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    return (seconds) => minutesIn(format.format(1000 * seconds).replace(/.*GMT/, ""));
  } catch {
    throw new InputError(
      `The time zone must be a name such as Europe/London or an offset such as +09:00, but is "${timeZone}".`,
      { field: "timeZone" },
    );
  }
}

function offsetsFor(name: string): Offsets {
  const ask = askerOf(name);
  // Asking the zone is slow, and its offset changes on two days a year.
  const byDay = new Map<number, number>();
  function atStartOf(day: number): number {
    if (!byDay.has(day)) byDay.set(day, ask(day * DAY));
    return byDay.get(day) as number;
  }
  function at(seconds: number): number {
    const day = Math.floor(seconds / DAY);
    return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : ask(seconds);
  }
  function whenShowing(seconds: number): number {
    const [before, after] = [at(seconds - DAY), at(seconds + DAY)];
    return before === after || at(seconds - 60 * before) === before || at(seconds - 60 * after) !== after
      ? before
      : after;
  }
  return { at, whenShowing };
}

let latest: { name: string; offsets: Offsets } | undefined;

/** The offsets of a zone such as `Europe/London` or `+09:00`. */
export function offsetsOf(name: string): Offsets {
  if (latest?.name !== name) latest = { name, offsets: offsetsFor(name) };
  return latest.offsets;
}
