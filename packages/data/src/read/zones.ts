import { InputError } from "@artrip/core";
import { FixedOffsetZone, IANAZone, type Zone } from "luxon";

const DAY = 86_400;

/** Minutes east of UTC from `+09:00`, `-0400` or `+9`. */
export function minutesIn(offset: string): number {
  const [, sign, hours, minutes = 0] = /^([+-])(\d{1,2}):?(\d\d)?$/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/** A time zone's offset in minutes. */
interface Offsets {
  /** At a moment, in seconds since 1970. */
  at(seconds: number): number;
  /** When its clocks show this time. Of a time that they show twice, the first. */
  whenShowing(seconds: number): number;
}

export function offsetsOf(name: string): Offsets {
  const zone: Zone =
    FixedOffsetZone.parseSpecifier(name.replace(/^(?=[+-])/, "UTC")) ?? IANAZone.create(name);
  if (!zone.isValid)
    throw new InputError(
      `--time-zone must be a name such as Europe/London or an offset such as +09:00, but is "${name}".`,
    );
  // Asking the zone is slow, and its offset changes on two days a year.
  const byDay = new Map<number, number>();
  function atStartOf(day: number): number {
    if (!byDay.has(day)) byDay.set(day, zone.offset(day * DAY * 1000));
    return byDay.get(day) as number;
  }
  function at(seconds: number): number {
    const day = Math.floor(seconds / DAY);
    return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : zone.offset(seconds * 1000);
  }
  function whenShowing(seconds: number): number {
    const [before, after] = [at(seconds - DAY), at(seconds + DAY)];
    return before === after || at(seconds - 60 * before) === before || at(seconds - 60 * after) !== after
      ? before
      : after;
  }
  return { at, whenShowing };
}
