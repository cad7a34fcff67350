import { type Calendar, DAY_MINUTES } from "./calendar";

/** A part of each day, in minutes since midnight. One that crosses midnight ends after 1,440. */
export interface Window {
  from: number;
  to: number;
}

/** The minutes from a day's start until its date ends. */
export function untilMidnight(calendar: Calendar, day: number): number {
  return calendar.minutesUntil(
    (Math.floor(calendar.shownAtStartOf(day) / DAY_MINUTES) + 1) * DAY_MINUTES,
    day,
  );
}

/** The first such window that is not over when a day starts, in minutes since that start. */
export function nextWindow(
  calendar: Calendar,
  day: number,
  { from, to }: Window,
): [from: number, to: number] {
  const midnight = Math.ceil((calendar.shownAtStartOf(day) - to) / DAY_MINUTES) * DAY_MINUTES;
  return [calendar.minutesUntil(midnight + from, day), calendar.minutesUntil(midnight + to, day)];
}

/** The same, or nothing if it is tomorrow's. */
export function windowOn(calendar: Calendar, day: number, window: Window): number[] {
  const next = nextWindow(calendar, day, window);
  return next[0] < untilMidnight(calendar, day) ? next : [];
}
